notation = {
  'grammars': ['sfen'],
  'sources': files('convert.c', 'sfen.c', 'validate.c', 'write.c'),
  'needs': ['feen', 'board'],
}
