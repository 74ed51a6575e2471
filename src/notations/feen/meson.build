notation = {
  'grammars': ['feen'],
  'sources': files('build.c', 'feen.c', 'labels.c', 'position.c', 'show.c', 'syntax.c', 'validate.c'),
  'needs': ['pnn', 'hand', 'board'],
}
