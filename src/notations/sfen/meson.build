notation = {
  'grammars': ['sfen'],
  'sources': files('position.c', 'sfen.c', 'validate.c', 'write.c'),
  'needs': ['feen', 'board', 'shogi'],
}
