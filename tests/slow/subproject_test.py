"""ludex as a meson subproject, pulled by a local git URL."""

import shutil

import pytest
from outside import (
    EXAMPLES,
    assert_embed_works,
    assert_first_program_works,
    block,
    configure,
    needed_libraries,
    repository,
    run,
    write_first_program,
)

SECTION = "As a meson subproject"
MORE_TARGETS = """\
executable('embed', 'embed.c', 'own.c', dependencies: dependency('ludex'), install: true)
executable('by_variable', 'embed.c', dependencies: subproject('ludex').get_variable('ludex_dep'))
io = dependency('ludex-io', required: false, allow_fallback: false)
if io.found() and io.type_name() == 'internal'
  executable('threads', 'threads.c', dependencies: io)
endif
"""


@pytest.fixture(scope="module")
def parent(tmp_path_factory):
    """Built where pkg-config knows no compression library."""
    folder = tmp_path_factory.mktemp("parent")
    url = repository(tmp_path_factory.mktemp("repository")).as_uri()
    wrap = block("embedding", SECTION, "ini").replace("file:///path/to/ludex", url)
    (folder / "subprojects").mkdir()
    (folder / "subprojects/ludex.wrap").write_text(wrap)
    (folder / "meson.build").write_text(block("embedding", SECTION, "meson") + MORE_TARGETS)
    write_first_program(folder)
    (folder / "own.c").write_text(
        "/* Names that ludex also uses inside. */\nint chess_play, pgn_notation, lx_grow;\n"
    )
    for name in ("embed.c", "threads.c"):
        shutil.copy(EXAMPLES / name, folder)
    options = [
        "-Dludex:werror=true",
        f"--prefix={folder}/prefix",
        "-Ddebug=false",
    ]
    log = configure(folder, folder / "build", *options, PKG_CONFIG_LIBDIR=folder / "nowhere")
    assert not any(library in log for library in ("zstd", "zlib", "bz2", "cmocka"))
    run("meson", "install", "-C", folder / "build")
    return folder


@pytest.mark.parametrize("program", ["prefix/bin/embed", "build/by_variable"])
def test_the_parent_works(parent, tmp_path, program):
    assert_embed_works(parent / program, tmp_path)
    assert all(
        name.startswith(("libc.", "libpthread.", "ld-")) for name in needed_libraries(parent / program)
    )


def test_the_manuals_first_program_works(parent):
    assert_first_program_works(parent / "build/app")


def test_it_installs_nothing_of_its_own(parent):
    assert [path.name for path in (parent / "prefix").rglob("*") if path.is_file()] == ["embed"]


def test_io_is_there_when_asked_for(parent):
    run("meson", "setup", "--reconfigure", "-Dludex:io=enabled", parent / "build", parent)
    run("ninja", "-C", parent / "build", "threads")
    assert len(run(parent / "build/threads", EXAMPLES / "games.pgn").splitlines()) == 3
