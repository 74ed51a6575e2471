subdir('core')
subdir('validate')
subdir('reader')
subdir('json')
subdir('system')
subdir('io')

# Code that several notations share. Each is built when a notation names it in its `needs`.
modules = {}
subdir('board')
modules += {'board': {'sources': board_sources, 'needs': []}}
subdir('rules/chess')
modules += {'chess': {'sources': chess_sources, 'needs': []}}
subdir('rules/go')
modules += {'go': {'sources': go_sources + goban_sources, 'needs': []}}
subdir('games')
modules += {'games': {'sources': games_sources + game_check_sources, 'grammars': ['conditions'], 'needs': []}}
subdir('marks')
modules += {'marks': {'sources': marks_sources, 'needs': ['games', 'board']}}
subdir('rules/shogi')
modules += {'shogi': {'sources': shogi_sources, 'needs': []}}
subdir('notations/kifu')
modules += {'kifu': {'sources': kifu_sources, 'grammars': ['kifu'], 'needs': ['sfen', 'games']}}

subdir('notations')
subdir('convert')
notation_sources += convert_sources
subdir('cli')
