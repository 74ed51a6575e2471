chess_sources = files(
  'describe.c',
  'endings.c',
  'generate.c',
  'play.c',
  'position.c',
  'refusal.c',
  'resolve.c',
  'run.c',
  'table.c',
  'tables.c',
  'variant.c',
  'write.c',
)
