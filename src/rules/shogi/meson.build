shogi_sources = files('endings.c', 'generate.c', 'play.c', 'position.c', 'refusal.c', 'resolve.c', 'table.c')
