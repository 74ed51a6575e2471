notation = {
  'grammars': ['sfen'],
  'sources': files('build.c', 'position.c', 'sfen.c', 'validate.c', 'write.c'),
  'needs': ['feen', 'board', 'shogi'],
}
