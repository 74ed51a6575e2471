core_sources += files('build.c', 'strings.c', 'values.c')
