# ludex.c and ludex.h: the library as one source file, from the lists that the build itself compiles.
arguments = ['--core', core_sources, generated_by_grammar['values'], generated_by_grammar['json'], notation_sources]
foreach name, part : parts
  kind = name in all_notations ? '--notation' : '--module'
  sources = []
  if name in wanted
    sources += part['sources']
    foreach grammar : part.get('grammars', [])
      sources += generated_by_grammar[grammar]
    endforeach
  endif
  arguments += [kind, ':'.join([name] + part['needs']), sources]
endforeach

amalgamation = custom_target(
  input: ['amalgamate.py', generated_sources, generated_headers],
  output: ['ludex.c', 'ludex.h'],
  depfile: 'ludex.d',
  command: [
    python3, '-B', '@INPUT0@', '--version', meson.project_version(), '--root', meson.project_source_root(),
    '--generated', meson.project_build_root() / 'generated', '--output', '@OUTPUT0@', '--depfile', '@DEPFILE@',
    arguments,
  ],
  depend_files: ['declarations.py', 'linkage.py', 'selection.py', 'sources.py', 'tokens.py'],
  install: true,
  install_dir: get_option('datadir') / 'ludex',
)
alias_target('amalgamation', amalgamation)
