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

subdir('src')
subdir('generated')

public_include = include_directories('src/include')
private_include = include_directories('src/include', 'src', 'generated')
threads = dependency('threads')

libludex = static_library(
  'ludex',
  core_sources + notation_sources + generated_headers,
  objects: generated_objects,
  include_directories: private_include,
  dependencies: threads,
  gnu_symbol_visibility: 'hidden',
)
ludex_dep = declare_dependency(link_with: libludex, include_directories: public_include, dependencies: threads)

compression = [dependency('libzstd'), dependency('zlib'), cc.find_library('bz2', has_headers: 'bzlib.h')]
posix = ['-D_XOPEN_SOURCE=700', '-D_FILE_OFFSET_BITS=64']
libludex_io = static_library(
  'ludex-io',
  io_sources,
  c_args: posix,
  include_directories: private_include,
  dependencies: [ludex_dep, compression],
  gnu_symbol_visibility: 'hidden',
)
ludex_io_dep = declare_dependency(link_with: libludex_io, dependencies: ludex_dep)

ludex = executable(
  'ludex',
  cli_sources,
  c_args: posix + ['-D_GNU_SOURCE'],
  include_directories: private_include,
  dependencies: [ludex_io_dep, compression],
)

if get_option('python')
  subdir('bindings/python')
endif

if get_option('tests').disable_auto_if(meson.is_subproject()).allowed()
  subdir('tests')
endif
