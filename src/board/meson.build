board_sources = files('diagram.c', 'layers.c', 'shapes.c', 'svg.c')
