notation = {
  'grammars': ['gib'],
  'sources': files('game.c', 'gib.c', 'tags.c', 'write.c'),
  'needs': ['sgf'],
}
