notation = {
  'grammars': ['csa'],
  'sources': files('csa.c', 'headers.c', 'write.c'),
  'needs': ['kifu'],
}
