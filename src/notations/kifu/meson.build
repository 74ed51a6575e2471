# No notation, but what kif, ki2, csa and usi share.
kifu_sources = files(
  'build.c',
  'endings.c',
  'forms.c',
  'handicaps.c',
  'headers.c',
  'holding.c',
  'interface.c',
  'positions.c',
  'scanning.c',
  'setup.c',
  'validate.c',
  'writing.c',
)
