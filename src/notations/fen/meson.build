notation = {
  'grammars': ['fen'],
  'sources': files('build.c', 'castling.c', 'explain.c', 'fen.c', 'framing.c', 'operations.c', 'validate.c', 'value.c', 'variants.c', 'write.c'),
  'needs': ['chess', 'board'],
}
