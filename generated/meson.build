# Runs re2c and lemon. Their C lands in the build's generated/ and is never committed.
re2c = find_program('re2c', version: '>=3.0')
lemon = find_program('lemon')
python3 = find_program('python3')
generate = [python3, '-B', files('generate.py')]
parser_tools = files('checks.py', 'lemon_source.py', 'parser.lt', 'source.py')
syntax_tools = files('ebnf.py', 'expression.py', 'railroad.py', 're2c_source.py', 'syntax.py')
subdir('marks')
grammar_root = meson.project_source_root() / 'grammar'

registry = configuration_data()
listed = []
foreach name : all_notations
  registry.set10('LUDEX_WITH_' + name.to_upper(), name in notations)
  listed += name in notations ? ['X(@0@)'.format(name)] : []
endforeach
registry.set10('LUDEX_WITH_GAMES', 'games' in wanted)
registry.set10('LUDEX_WITH_KIFU', 'kifu' in wanted)
registry.set('LX_NOTATIONS(X)', ' '.join(listed))
generated_headers = [configure_file(output: 'notations.h', configuration: registry)]

generated_sources = []
generated_by_grammar = {}
foreach name : grammars
  if name in marked
    made = custom_target(
      input: marked[name] / name + '.y',
      output: name + '_notation.c',
      depfile: name + '_notation.d',
      depend_files: [parser_tools, syntax_tools, marks_tools],
      command: [generate, 'marked', '--re2c', re2c, '--lemon', lemon, '--output', '@OUTPUT@', '@INPUT@',
                parts[name]['sources'].length() > 0 ? '--with-rules' : []],
    )
    generated_sources += made
    generated_by_grammar += {name: [made]}
    continue
  endif
  stem = grammar_root / name / name
  nests = import('fs').exists(stem + '.y')
  made = custom_target(
    input: stem + '.re',
    output: [name + '_scanner.c'] + (nests ? [name + '_grammar.c', name + '_grammar.h'] : []),
    depfile: name + '_scanner.d',
    depend_files: [parser_tools, syntax_tools, marks_tools, nests ? stem + '.y' : []],
    command: [generate, 'parser', '--re2c', re2c, '--lemon', lemon, '--output', '@OUTDIR@', '@INPUT@'],
  )
  sources = nests ? [made[1], made[0]] : [made[0]]
  generated_headers += nests ? [made[2]] : []
  generated_sources += sources
  generated_by_grammar += {name: sources}
endforeach

shown = []
foreach name : notations
  grammar = 'syntax' in parts[name] ? parts[name]['syntax'] : parts[name]['grammars'][0]
  shown += name + '=' + marked.get(name, grammar_root / grammar) / grammar + '.y'
endforeach
syntaxes = custom_target(
  input: generated_sources,
  output: 'syntaxes.c',
  depend_files: [syntax_tools, marks_tools],
  command: [generate, 'syntaxes', '--array', 'cli_built_in_syntaxes', '--output', '@OUTPUT@', shown],
)
