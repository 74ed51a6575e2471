# No notation, but what kif, ki2, csa and usi share.
kifu_sources = files(
  'build.c',
  'cursor.c',
  'draw.c',
  'endings.c',
  'explain.c',
  'framing.c',
  'handicaps.c',
  'headers.c',
  'interface.c',
  'position.c',
  'scanning.c',
  'setup.c',
  'validate.c',
  'value.c',
  'writing.c',
)
