cli_sources = files(
  'arguments.c',
  'commands/build.c',
  'commands/check.c',
  'commands/commands.c',
  'commands/grammar.c',
  'commands/notations.c',
  'commands/parse.c',
  'commands/writing.c',
  'help.c',
  'input/choose_notation.c',
  'input/files.c',
  'input/inputs.c',
  'input/settings.c',
  'main.c',
  'nothing_added.c',
  'output/destination.c',
  'output/folder.c',
  'output/guards.c',
  'output/messages.c',
  'output/output.c',
  'output/progress.c',
  'output/rejects.c',
  'output/terminal.c',
  'run.c',
)
if 'games' in wanted
  cli_sources += files(
    'commands/count.c',
    'commands/edit.c',
    'commands/filter.c',
    'commands/merge.c',
    'commands/picking.c',
    'commands/split.c',
    'commands/table.c',
  )
endif
if 'pmn' in notations and 'feen' in notations
  cli_sources += files('commands/apply.c')
endif
