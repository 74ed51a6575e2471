cli_sources = files(
  'arguments.c',
  'build.c',
  'check.c',
  'choose_notation.c',
  'commands.c',
  'destination.c',
  'files.c',
  'folder.c',
  'grammar.c',
  'guards.c',
  'help.c',
  'inputs.c',
  'main.c',
  'messages.c',
  'notations.c',
  'nothing_added.c',
  'output.c',
  'parse.c',
  'progress.c',
  'rejects.c',
  'run.c',
  'settings.c',
  'terminal.c',
  'writing.c',
)
if 'games' in wanted
  cli_sources += files('count.c', 'edit.c', 'filter.c', 'merge.c', 'picking.c', 'split.c', 'table.c')
endif
if 'pmn' in notations and 'feen' in notations
  cli_sources += files('apply.c')
endif
