notation = {
  'grammars': ['fen'],
  'sources': files('convert.c', 'explain.c', 'fen.c', 'read.c', 'sashite.c', 'value.c', 'write.c'),
  'needs': ['chess', 'board'],
}
