io_sources = files('archive.c', 'codecs.c', 'decoders.c', 'file.c', 'formats.c', 'frames.c', 'input.c',
                   'memory.c', 'old_file.c', 'output.c')
# These come with any notation of games.
splitter_sources = files('collection.c', 'file_names.c', '../core/map.c', 'protected.c', 'splitter.c', 'staging.c',
                         'template.c')
codec_sources = {'zstd': files('zstd.c'), 'gzip': files('gzip.c'), 'bzip2': files('bzip2.c')}
