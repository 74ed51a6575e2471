notation = {
  'grammars': ['pnn'],
  'sources': files('pnn.c'),
  'needs': [],
}
