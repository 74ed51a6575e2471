project(
  'ludex',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'buildtype=release', 'b_ndebug=if-release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(cc.get_supported_arguments('-Wconversion', '-Wshadow', '-Wstrict-prototypes'), language: 'c')
if get_option('portable')
  add_project_arguments('-DLUDEX_PORTABLE', language: 'c')
endif
unaligned_moves = '-Wa,-muse-unaligned-vector-move'
if host_machine.system() == 'windows' and cc.has_argument(unaligned_moves)
  add_project_arguments(unaligned_moves, '-DLUDEX_UNALIGNED_VECTOR_MOVES', language: 'c')
endif

# A subproject or a wheel gets only what it asks for. The tests need the command, which needs ludex-io.
wheel = get_option('python')
standalone = not meson.is_subproject() and not wheel
tests_by_default = (
  standalone and get_option('notations').length() == 0
  and get_option('command').allowed() and get_option('io').allowed()
)
with_tests = not wheel and get_option('tests').disable_auto_if(not tests_by_default).allowed()
command_by_default = with_tests or (standalone and get_option('io').allowed())
with_command = not wheel and get_option('command').disable_auto_if(not command_by_default).allowed()
with_io = get_option('io').disable_auto_if(not (with_command or standalone or wheel)).allowed()
assert(with_command or not with_tests, 'the tests need the command')
assert(with_io or not with_command, 'the command needs the option io')

# Sanitizers and coverage bring a runtime of their own, which allocates and which only a program links.
instrumented = get_option('b_sanitize') != 'none' or get_option('b_coverage')
foreach flag : get_option('c_args')
  instrumented = instrumented or flag.startswith('-fsanitize') or flag.contains('coverage')
endforeach

subdir('src')
subdir('generated')

public_include = include_directories('src/include')
private_include = include_directories('src/include', 'src', 'generated')
threads = dependency('threads')

# Each source is compiled once, here. tools/packaging/ makes the libraries that others get from the same objects.
libludex = static_library(
  'ludex',
  core_sources + notation_sources + generated_sources + generated_headers,
  include_directories: private_include,
  dependencies: threads,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
ludex_dep = declare_dependency(link_with: libludex, include_directories: public_include, dependencies: threads)

if with_io
  codecs = {
    'zstd': dependency('libzstd', required: get_option('zstd')),
    'gzip': cc.find_library('z', has_headers: 'zlib.h', required: get_option('gzip')),
    'bzip2': cc.find_library('bz2', has_headers: 'bzlib.h', required: get_option('bzip2')),
  }
  iconv = windows ? declare_dependency() : dependency('iconv', required: get_option('iconv'))
  libarchive = dependency('libarchive', required: get_option('libarchive'))
  io_dependencies = [threads, iconv, libarchive]
  io_flags = iconv.found() ? [] : ['-DLUDEX_WITHOUT_ICONV']
  io_flags += libarchive.found() ? [] : ['-DLUDEX_WITHOUT_LIBARCHIVE']
  foreach name, library : codecs
    io_dependencies += library
    io_sources += library.found() ? codec_sources[name] : []
    io_flags += library.found() ? [] : ['-DLUDEX_WITHOUT_' + name.to_upper()]
  endforeach
  libludex_io = static_library(
    'ludex-io',
    io_sources + system_io_sources + ('games' in wanted ? splitter_sources : []),
    c_args: system_flags + io_flags,
    include_directories: private_include,
    dependencies: [ludex_dep, io_dependencies],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
  ludex_io_dep = declare_dependency(link_with: libludex_io, dependencies: ludex_dep)
endif

if with_command
  ludex = executable(
    'ludex',
    cli_sources + system_command_sources,
    syntaxes,
    c_args: system_flags,
    include_directories: private_include,
    dependencies: [ludex_io_dep, io_dependencies],
    install: standalone,
  )
  # A notation whose example does not hold up stops the build.
  foreach name, folder : meson.can_run_host_binaries() ? marked : {}
    if name in notations
      custom_target(output: name + '.tried', build_by_default: true,
                    command: [generate, 'example', '--output', '@OUTPUT@', ludex, folder / name + '.y'])
    endif
  endforeach
  if not standalone
    meson.override_find_program('ludex', ludex)
  endif
endif

if with_tests
  subdir('tests')
  subdir('examples')
endif

if wheel
  subdir('bindings/python')
else
  subdir('tools/packaging')
endif

if get_option('wasm')
  subdir('bindings/js')
endif
