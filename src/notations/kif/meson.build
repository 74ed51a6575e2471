notation = {
  'grammars': ['kif', 'kifhead', 'kiflines', 'kifwords'],
  'sources': files('advice.c', 'kif.c', 'words.c', 'write.c', 'write_common.c'),
  'needs': ['kifu'],
}
