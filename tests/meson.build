python = find_program('python3')
finder = files('find.py')
cmocka = dependency('cmocka', required: get_option('tests'))
pytest = find_program('pytest-3', 'pytest', required: get_option('tests'))

# A sanitizer's report must not pass for invalid input, which also exits with 1.
test_environment = {
  'LUDEX': ludex.full_path(),
  'ASAN_OPTIONS': 'exitcode=99',
  'UBSAN_OPTIONS': 'halt_on_error=1:exitcode=99',
  'TSAN_OPTIONS': 'halt_on_error=1:exitcode=99',
  'LUDEX_SANITIZED': get_option('b_sanitize') == 'none' ? '' : '1',
  'PYTHONPATH': meson.current_source_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
}
add_test_setup('quick', exclude_suites: ['slow'], is_default: not meson.is_subproject())
add_test_setup('all')

foreach file : run_command(python, finder, 'transcripts/*.txt', '../README.md', '../docs/**/*.md', check: true).stdout().split()
  test(file.replace('../', ''), python, args: [files('run_transcripts.py'), ludex, files(file)], env: test_environment,
       suite: 'transcripts', timeout: 300)
endforeach

# A second command, with the example notations, tries all that runs a notation made from marks.
example_notations = []
foreach name, has_rules : {'dice': false, 'othello': true, 'pdn': false}
  stem = '../examples/notations' / name / name
  example_notations += has_rules ? files(stem + '.c') : []
  example_notations += custom_target(
    input: stem + '.y',
    output: name + '_example.c',
    depfile: name + '_example.d',
    depend_files: [parser_tools, syntax_tools, marks_tools],
    command: [generate, 'marked', '--re2c', re2c, '--lemon', lemon, '--output', '@OUTPUT@', '@INPUT@',
              has_rules ? '--with-rules' : []],
  )
endforeach
subdir('added')

if cmocka.found()
  support = static_library('support', 'support.c', dependencies: [ludex_dep, cmocka])
  foreach file : run_command(python, finder, '*/*_test.c', check: true).stdout().split()
    program = executable(
      file.underscorify(), file, generated_headers,
      c_args: system_flags,
      include_directories: private_include,
      link_with: support,
      dependencies: [ludex_io_dep, cmocka],
    )
    test(file, program, env: test_environment, workdir: meson.project_source_root(), suite: 'c', timeout: 300)
  endforeach
endif

if pytest.found()
  foreach file : run_command(python, finder, 'command/**/*_test.py', 'source/*_test.py', 'slow/*_test.py', check: true).stdout().split()
    test(file, pytest, args: ['-q', '-rs', '-p', 'no:cacheprovider', files(file)], depends: ludex,
         env: test_environment, suite: file.split('/')[0], timeout: 1800)
  endforeach
endif

# It compiles a library of its own, which these options would not reach.
if not instrumented and not get_option('portable')
  test('python', files('../tools/test-python'), depends: ludex, workdir: meson.project_source_root(),
       env: test_environment + {'LUDEX_WERROR': get_option('werror').to_string()},
       suite: 'python', priority: 1, timeout: 1800)
  test('javascript', files('../tools/test-javascript'), depends: ludex, workdir: meson.project_source_root(),
       env: test_environment, suite: 'javascript', priority: 1, timeout: 1800)
endif

# tools/fuzz builds this, with the library instrumented.
if cc.get_id() == 'clang'
  fuzz_sources = files('fuzz/case.c', 'fuzz/games.c', 'fuzz/readings.c', 'fuzz/records.c', 'fuzz/target.c')
  executable('fuzz-target', fuzz_sources, generated_headers, include_directories: private_include,
             dependencies: ludex_io_dep, link_args: '-fsanitize=fuzzer', build_by_default: false)
endif
