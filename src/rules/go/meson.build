go_sources = files('board.c', 'referee.c', 'table.c')
