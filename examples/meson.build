# The examples see the public header alone.
examples = []
libraries = {'embed': ludex_dep, 'fixed_buffer': ludex_dep, 'referee': ludex_dep, 'walk': ludex_dep,
             'split': ludex_io_dep, 'threads': ludex_io_dep}
foreach name, library : libraries
  examples += executable(name, name + '.c', dependencies: library)
endforeach

# fixed_buffer once more, with an allocator that ends the program. walk shows that it would.
if not instrumented
  examples += executable('fixed_buffer_no_malloc', 'fixed_buffer.c', '../tests/examples/no_malloc.c',
                         dependencies: ludex_dep)
  examples += executable('walk_no_malloc', 'walk.c', '../tests/examples/no_malloc.c', dependencies: ludex_dep)
endif

if pytest.found()
  test('examples', pytest, args: ['-q', '-rs', '-p', 'no:cacheprovider', files('../tests/examples/examples_test.py')],
       depends: examples + [ludex], env: test_environment + {'LUDEX_EXAMPLES': meson.current_build_dir()},
       suite: 'examples', timeout: 300)
endif

executable('time-playing', '../tools/time-playing.c', dependencies: ludex_dep, build_by_default: false)
