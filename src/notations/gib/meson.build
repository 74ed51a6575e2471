notation = {
  'grammars': ['gib'],
  'sources': files('game.c', 'gib.c', 'scanning.c', 'tags.c', 'write.c'),
  'needs': ['sgf'],
}
