# What a notation in a project of its own builds with. The archive holds the library and the command, with
# their inner names in view; a program without a main function gets the command's.
author_needs = [threads, io_dependencies]
author_archive = static_library(
  'ludex-author',
  objects: [objects['ludex'], objects['ludex-io'], ludex.extract_all_objects(recursive: false)],
  dependencies: author_needs,
  install: standalone,
)
meson.override_dependency(
  'ludex-author',
  declare_dependency(link_with: author_archive, include_directories: public_include, dependencies: author_needs,
                     variables: {'kit': meson.project_source_root()}),
)

if not standalone
  subdir_done()
endif

custom_target(
  input: ['join_header.py', '../../../src/include/ludex_author.h'],
  output: 'ludex_author.h',
  depfile: 'ludex_author.d',
  command: [python3, '-B', '@INPUT@', '@OUTPUT@'],
  install: true,
  install_dir: get_option('includedir'),
)
import('pkgconfig').generate(author_archive, variables: ['kit=${datadir}/ludex/kit'],
                             description: 'For adding notations to ludex')

# The kit's files keep their places, so that a subproject's source tree serves as a kit too.
kit = get_option('datadir') / 'ludex/kit'
install_data('../../../generated/generate.py', parser_tools, syntax_tools, install_dir: kit / 'generated')
install_data(marks_tools, install_dir: kit / 'generated/marks')
install_subdir('../../../grammar/common', install_dir: kit / 'grammar')
install_subdir('../../../grammar/tagged_game', install_dir: kit / 'grammar')
install_subdir('../../../tools/templates', install_dir: kit / 'tools')
install_data('../../../tools/new-notation', install_dir: kit / 'tools')
install_data('../../../tests/conftest.py', '../../../tests/run_transcripts.py', install_dir: kit / 'tests')
install_data('../../../tests/command/properties_test.py', install_dir: kit / 'tests/command')
install_data('../../../tests/samples/__init__.py', install_dir: kit / 'tests/samples')
install_data('../../../docs/extending.md', '../../../docs/author-reference.md', install_dir: kit / 'docs')
configure_file(input: 'names.txt.in', output: 'names.txt', install_dir: kit,
               configuration: {'names': ' '.join(parts.keys() + grammars)})

# The link is relative, so that the installed tree can move.
up = []
foreach folder : get_option('bindir').split('/')
  up += '..'
endforeach
install_symlink('ludex-new-notation', pointing_to: '/'.join(up) / kit / 'tools/new-notation',
                install_dir: get_option('bindir'))
