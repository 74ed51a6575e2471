# The man page and the bash completion are made from what the command says of itself.
run_ludex = [ludex]
if meson.is_cross_build()
  wrapper = find_program('exe_wrapper', required: false)
  if wrapper.found()
    run_ludex = [wrapper, ludex]
  elif not meson.can_run_host_binaries()
    native = find_program('ludex', native: true, version: meson.project_version(), required: false)
    if not native.found()
      message('No man page or completion: they need an exe_wrapper, or a native ludex of this version')
      subdir_done()
    endif
    run_ludex = [native]
  endif
endif

foreach script, product : {
  'man_page.py': ['ludex.1', get_option('mandir') / 'man1'],
  'completion.py': ['ludex', get_option('datadir') / 'bash-completion/completions'],
}
  custom_target(
    input: script,
    output: product[0],
    command: [python3, '-B', '@INPUT@', '@OUTPUT@', run_ludex],
    depend_files: 'help_text.py',
    install: true,
    install_dir: product[1],
  )
endforeach
