notation = {
  'grammars': ['kif', 'kifhead', 'kiflines', 'kifwords'],
  'sources': files('kif.c', 'words.c', 'write.c', 'write_common.c'),
  'needs': ['kifu'],
}
