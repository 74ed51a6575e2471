subdir('core')
subdir('io')

# Code that several notations share. Each is built when a notation names it in its `needs`.
modules = {}
if import('fs').exists('board/meson.build')
  subdir('board')
  modules += {'board': {'sources': board_sources, 'needs': []}}
endif
subdir('chess')
modules += {'chess': {'sources': chess_sources, 'needs': []}}

subdir('notations')
subdir('cli')
