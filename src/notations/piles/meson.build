notation = {
  'grammars': ['piles', 'puzzle'],
  'sources': files(
    'checks/connection.c', 'checks/overlaps.c', 'checks/parts.c', 'checks/validate.c', 'geometry.c',
    'groups.c', 'items.c', 'mentions.c', 'order.c', 'picture/layout.c', 'picture/paths.c', 'picture/shapes.c',
    'picture/svg.c', 'piles.c', 'puzzle.c', 'selection.c', 'steps.c', 'syntax.c', 'words/advice.c',
    'words/explain.c', 'words/misspelling.c', 'words/wording.c', 'write.c',
  ),
  'needs': [],
}
