io_sources = files('../core/map.c', 'archive.c', 'codecs.c', 'decoders.c', 'file.c', 'file_names.c', 'files.c',
                   'folder.c', 'formats.c', 'frames.c', 'input.c', 'members.c', 'memory.c', 'old_file.c',
                   'output.c', 'protected.c', 'series.c', 'staging.c')
# These come with any notation of games.
splitter_sources = files('collection.c', 'splitter.c', 'template.c')
codec_sources = {'zstd': files('zstd.c'), 'gzip': files('gzip.c'), 'bzip2': files('bzip2.c')}
