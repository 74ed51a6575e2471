# The first list goes into ludex-io, and the second into the command.
windows = host_machine.system() == 'windows'
if windows
  system_io_sources = files('temporary.c', 'windows/code_pages.c', 'windows/folders.c', 'windows/input.c',
                            'windows/output.c', 'windows/target.c')
  system_command_sources = files('windows/process.c')
  system_flags = []
else
  system_io_sources = files('posix/cores.c', 'posix/folders.c', 'posix/iconv.c', 'posix/input.c',
                            'posix/output.c', 'posix/permissions.c', 'posix/target.c', 'temporary.c')
  system_command_sources = files('posix/process.c')
  system_flags = ['-D_GNU_SOURCE', '-D_DARWIN_C_SOURCE', '-D_FILE_OFFSET_BITS=64']
endif
