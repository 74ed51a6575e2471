# The amalgamation and native/ as one WebAssembly module. tools/build-npm makes the package around it.
flags = [
  '--target=wasm32-wasi', '-std=c11', '-O' + get_option('optimization'), '-msimd128', '-mbulk-memory',
  '-DNDEBUG', '-DLUDEX_NO_THREADS', '-DLUDEX_API=', '-fvisibility=hidden',
  '-Wall', '-Wextra', '-Wconversion', get_option('werror') ? '-Werror' : [],
  '-I' + meson.project_source_root() / 'src/include',
  '-nostartfiles', '-Wl,--no-entry,--export-dynamic,--strip-all',
  # With the stack first, an overflow traps. Below 2 GiB, no pointer reaches JavaScript as a negative number.
  '-Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147483648',
]
foreach name : [
  'malloc', 'free', 'ludex_version', 'ludex_status_text', 'ludex_parser_set', 'ludex_parser_error', 'ludex_parser_free',
  'ludex_reader_close', 'ludex_node_root', 'ludex_node_child', 'ludex_node_next', 'ludex_node_kind',
  'ludex_game_free', 'ludex_game_set', 'ludex_game_read', 'ludex_game_advice', 'ludex_game_set_tag',
  'ludex_game_set_result', 'ludex_game_root', 'ludex_game_end', 'ludex_game_has', 'ludex_game_parent',
  'ludex_game_child', 'ludex_game_sibling', 'ludex_game_ply', 'ludex_game_promote', 'ludex_game_remove',
  'ludex_game_set_comment', 'ludex_game_set_nags',
]
  flags += '-Wl,--export=' + name
endforeach

wasm = custom_target(
  input: [amalgamation[0], 'native/game.c', 'native/notations.c', 'native/reader.c', 'native/records.c'],
  output: 'ludex.wasm',
  depend_files: 'native/host.h',
  command: [find_program('clang'), flags, '-o', '@OUTPUT@', '@INPUT@'],
)
alias_target('wasm', wasm)
