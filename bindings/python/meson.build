assert('pgn' in notations and 'pmn' in notations and 'feen' in notations, 'the Python module needs pgn, pmn and feen')
python = import('python').find_installation(pure: false)

python.extension_module(
  '_native',
  files(
    'native/editor.c',
    'native/game.c',
    'native/games.c',
    'native/merger.c',
    'native/module.c',
    'native/parsers.c',
    'native/producer.c',
    'native/reader.c',
    'native/source.c',
    'native/splitter.c',
    'native/stream.c',
    'native/texts.c',
    'native/visits.c',
  ),
  include_directories: private_include,
  dependencies: [ludex_io_dep, python.dependency(include_type: 'system')],
  # Our copy of the library must not stand in for another in the process, nor the other way round.
  link_args: cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL'),
  gnu_symbol_visibility: 'hidden',
  subdir: 'ludex',
  install: true,
)

python.install_sources(
  'ludex/__init__.py',
  'ludex/_game.py',
  'ludex/_games.py',
  'ludex/_merging.py',
  'ludex/_native.pyi',
  'ludex/_options.py',
  'ludex/_passes.py',
  'ludex/_reading.py',
  'ludex/_records.py',
  'ludex/_sources.py',
  'ludex/_splitting.py',
  'ludex/_tables.py',
  'ludex/_texts.py',
  'ludex/dask.py',
  'ludex/py.typed',
  subdir: 'ludex',
)
