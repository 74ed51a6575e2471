notation = {
  'grammars': ['fen'],
  'sources': files('explain.c', 'fen.c', 'read.c', 'sashite.c', 'value.c', 'write.c'),
  'needs': ['chess'],
}
