io_sources = files(
  '../core/map.c',
  'codecs/archive.c',
  'codecs/codecs.c',
  'codecs/decoders.c',
  'codecs/frames.c',
  'memory.c',
  'reading/file.c',
  'reading/files.c',
  'reading/folder.c',
  'reading/formats.c',
  'reading/input.c',
  'reading/members.c',
  'reading/series.c',
  'writing/file_names.c',
  'writing/old_file.c',
  'writing/output.c',
  'writing/protected.c',
  'writing/staging.c',
)
# These come with any notation of games.
splitter_sources = files('writing/collection.c', 'writing/splitter.c', 'writing/template.c')
codec_sources = {'zstd': files('codecs/zstd.c'), 'gzip': files('codecs/gzip.c'), 'bzip2': files('codecs/bzip2.c')}
