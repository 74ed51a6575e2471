io_sources = files('codecs.c', 'file.c')
