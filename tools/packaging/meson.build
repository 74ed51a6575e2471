# What others get: the libraries for a parent project, and all that `meson install` adds to the command.
objects = {'ludex': libludex.extract_all_objects(recursive: true)}
if with_io
  objects += {'ludex-io': libludex_io.extract_all_objects(recursive: false)}
endif

# Hidden visibility means nothing to a static link, where our chess_play would clash with a program's.
# So the objects are linked into one, whose hidden symbols are then made local. That takes ELF machine code.
# The compiler knows the objcopy for its own machine, which matters in a cross build.
own_objcopy = run_command(cc.cmd_array(), '-print-prog-name=objcopy', check: false).stdout().strip()
objcopy = find_program(own_objcopy != '' ? own_objcopy : 'objcopy', 'llvm-objcopy', required: false)
can_seal = (
  objcopy.found() and cc.get_define('__ELF__') != '' and not instrumented
  and not get_option('b_lto') and not ' '.join(get_option('c_args')).contains('-flto')
)
partial_link = cc.cmd_array() + get_option('c_args') + ['-r', '-nostdlib']
if can_seal
  # A section group must be dissolved, or the final link could drop one whose symbol we made local.
  partial_link += cc.get_supported_link_arguments('-Wl,--force-group-allocation')
endif

archives = {}
foreach name, members : objects
  needs = name == 'ludex' ? [threads] : io_dependencies
  if can_seal
    joined = custom_target(input: members, output: name + '-joined.o',
                           command: partial_link + ['-o', '@OUTPUT@', '@INPUT@'])
    sealed = custom_target(input: joined, output: name + '.o',
                           command: [objcopy, '--localize-hidden', '@INPUT@', '@OUTPUT@'])
    archive = static_library(name, sealed, dependencies: needs, pic: true, install: standalone)
  else
    archive = static_library(name, objects: members, dependencies: needs, pic: true, install: standalone)
  endif
  archives += {name: archive}
endforeach

# From here on these names are the parent project's. The tests, which call internal functions, have had theirs.
ludex_dep = declare_dependency(link_with: archives['ludex'], include_directories: public_include,
                               dependencies: threads)
meson.override_dependency('ludex', ludex_dep)
if with_io
  ludex_io_dep = declare_dependency(link_with: archives['ludex-io'], dependencies: ludex_dep)
  meson.override_dependency('ludex-io', ludex_io_dep)
endif

if with_command
  subdir('author')
endif

if not standalone
  subdir_done()
endif

install_headers('../../src/include/ludex.h')
pkgconfig = import('pkgconfig')
shared_settings = {
  'version': '2.0.0', # Of the binary interface, which any release may change.
  'override_options': instrumented ? ['b_lundef=false'] : [],
  # A DLL has no hidden symbols, and would export them all.
  'link_args': windows ? ['-Wl,--version-script=' + meson.current_source_dir() / 'exports.map'] : [],
  'install': true,
}

shared = shared_library('ludex', objects: objects['ludex'], dependencies: threads, kwargs: shared_settings)
pkgconfig.generate(shared, libraries_private: threads,
                   description: 'Parsers for the notations of board games and puzzles')

if with_io
  shared_io = shared_library('ludex-io', objects: objects['ludex-io'], link_with: shared, dependencies: io_dependencies,
                             kwargs: shared_settings)
  pkgconfig.generate(shared_io, requires: shared, libraries_private: io_dependencies,
                     description: 'Plain and compressed files for ludex')
endif

subdir('amalgamation')
if with_command
  subdir('manual')
endif
