notation = {
  'grammars': ['pmn'],
  'sources': files('actions.c', 'apply.c', 'framing.c', 'pmn.c', 'syntax.c'),
  'needs': [],
}
