core_sources += files(
  'chunk.c',
  'decoded.c',
  'detect.c',
  'framing.c',
  'input.c',
  'job.c',
  'range.c',
  'read_ahead.c',
  'reader.c',
  'threads.c',
)
