# One line a notation, each after those it needs. Its folder's meson.build sets `notation` to
#   grammars  folders of grammar/, each with NAME.re and, if its tokens nest, NAME.y
#   sources   its C files
#   needs     other notations, and the shared modules of src/meson.build
# `ludex grammar` shows the first of its grammars; a notation that has none names one as `syntax`.
all_notations = [
  'pnn',
  'hand',
  'feen',
  'pmn',
  'piles',
  'fen',
  'pgn',
  'movetext',
  'sfen',
  'kif',
  'ki2',
  'csa',
  'usi',
  'sgf',
  'gib',
]

# A notation that is made from marks alone has no folder here, but NAME.re, NAME.y and perhaps NAME.c in one of its own.
fs = import('fs')
marked = {}
parts = modules
foreach name : all_notations
  if fs.is_dir(name)
    subdir(name)
    parts += {name: notation}
  else
    marked += {name: meson.project_source_root() / 'grammar' / name}
  endif
endforeach

added = []
if get_option('added_notations') != ''
  folder = meson.project_source_root() / fs.expanduser(get_option('added_notations'))
  added = run_command(find_program('python3'), '-B', files('../../generated/list_added.py'), folder, check: true).stdout().split()
  assert(added.length() > 0, 'added_notations: @0@ holds no NAME/NAME.y'.format(folder))
  foreach name : added
    is_taken = name in parts or name in marked or fs.is_dir('../../grammar' / name) or name in ['san', 'uci', 'epd']
    assert(not is_taken, '@0@/@1@/@1@.y:1: ludex uses the name @1@ already'.format(folder, name))
    marked += {name: folder / name}
  endforeach
  all_notations += added
endif
foreach name, folder : marked
  rules = folder / name + '.c'
  parts += {name: {'grammars': [name], 'sources': fs.exists(rules) ? files(rules) : [], 'needs': ['marks']}}
endforeach

wanted = get_option('notations').length() > 0 ? get_option('notations') + added : all_notations + ['marks']
foreach name : wanted
  assert(name in all_notations + ['marks'], 'no notation "@0@"; there are: @1@'.format(name, ', '.join(all_notations)))
endforeach
# Meson has no while loop; no chain of needs is longer than the list.
foreach step : all_notations
  foreach name : wanted
    foreach need : parts[name]['needs']
      wanted += need in wanted ? [] : [need]
    endforeach
  endforeach
endforeach

notations = []
grammars = ['values', 'json']
notation_sources = files('nothing_added.c', 'registry.c')
foreach name : modules.keys() + all_notations
  if name in wanted
    notations += name in all_notations ? [name] : []
    grammars += parts[name].get('grammars', [])
    notation_sources += parts[name]['sources']
  endif
endforeach
