notation = {
  'grammars': ['hand'],
  'sources': files('build.c', 'hand.c', 'stock.c', 'syntax.c', 'validate.c'),
  'needs': ['pnn'],
}
