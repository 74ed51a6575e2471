core_sources += files(
  'chunk.c',
  'commented_lines.c',
  'decoded.c',
  'detect.c',
  'framing.c',
  'input.c',
  'job.c',
  'line_roles.c',
  'range.c',
  'read_ahead.c',
  'reader.c',
  'threads.c',
)
