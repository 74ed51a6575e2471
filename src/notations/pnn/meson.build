notation = {
  'grammars': ['pnn'],
  'sources': files('dialect.c', 'piece.c', 'pnn.c'),
  'needs': [],
}
