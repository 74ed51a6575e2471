notation = {
  'grammars': ['piles', 'puzzle'],
  'sources': files(
    'advice.c', 'connection.c', 'explain.c', 'geometry.c', 'groups.c', 'items.c', 'layout.c', 'mentions.c',
    'misspelling.c', 'order.c', 'overlaps.c', 'parts.c', 'paths.c', 'piles.c', 'puzzle.c', 'selection.c',
    'shapes.c', 'steps.c', 'svg.c', 'syntax.c', 'validate.c', 'wording.c', 'write.c',
  ),
  'needs': [],
}
