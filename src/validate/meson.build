core_sources += files('counts.c', 'grid.c')
# These come with any notation of games.
game_check_sources = files('claims.c', 'replay.c')
