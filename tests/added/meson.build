if added.length() == 0
  with_examples = executable('ludex', 'list.c', example_notations, objects: ludex.extract_all_objects(recursive: false),
                             include_directories: private_include, dependencies: [ludex_io_dep, io_dependencies])
  referee = executable('referee', '../../examples/referee.c', 'list.c', example_notations,
                       include_directories: private_include, dependencies: ludex_dep)
  foreach file : ['dice.txt', 'othello.txt', 'pdn.txt', 'referee.txt']
    test('added' / file, python, args: [files('../run_transcripts.py'), with_examples, files(file)],
         depends: referee, env: test_environment, suite: 'transcripts', timeout: 300)
  endforeach
  if pytest.found()
    test('added/pdn_test.py', pytest, args: ['-q', '-p', 'no:cacheprovider', files('pdn_test.py')],
         depends: with_examples, env: test_environment + {'LUDEX': with_examples.full_path()}, suite: 'command',
         timeout: 600)
  endif
endif
