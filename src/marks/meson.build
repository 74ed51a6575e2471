marks_sources = files(
  'build.c',
  'framing.c',
  'game.c',
  'game_text.c',
  'picture.c',
  'scan.c',
  'tokens.c',
  'typeset.c',
  'value.c',
)
