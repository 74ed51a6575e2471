notation = {
  'grammars': ['hand'],
  'sources': files('hand.c', 'shortcut.c', 'stock.c', 'syntax.c', 'validate.c', 'words.c'),
  'needs': ['pnn'],
}
