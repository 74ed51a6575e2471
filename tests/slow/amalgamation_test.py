"""ludex.c and ludex.h, with a C compiler and nothing else."""

import re
import shutil

import pytest
from outside import (
    EXAMPLES,
    ROOT,
    STRICT,
    assert_embed_works,
    block,
    configure,
    defined_symbols,
    notations_with_needs,
    public_functions,
    repository,
    run,
    sample_records,
)

NOTATIONS = notations_with_needs()


def amalgamate(source, build, *options):
    configure(source, build, "-Dio=disabled", *options)
    run("ninja", "-C", build, "amalgamation")
    return build / "tools/packaging/amalgamation"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("amalgamation")
    made = amalgamate(ROOT, tmp_path_factory.mktemp("build"))
    for path in (made / "ludex.c", made / "ludex.h", EXAMPLES / "embed.c", EXAMPLES / "fixed_buffer.c"):
        shutil.copy(path, folder)
    return folder


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return repository(tmp_path_factory.mktemp("another place"))


def test_it_is_reproducible(folder, copy):
    again = amalgamate(copy, copy / "build-of-another-kind", "-Ddebug=true", "-Dportable=true")
    for name in ("ludex.c", "ludex.h"):
        assert (again / name).read_bytes() == (folder / name).read_bytes()


def assert_little_stack_is_enough(folder):
    (folder / "deep").write_text("1. e4 " + "(1. e4 " * 1000 + ")" * 1000 + " *\n\n1. e4 ) *\n")
    printed = run("sh", "-c", "ulimit -s 128 && exec ./embed pgn deep", cwd=folder, status=1)
    assert printed.endswith("\n2 records, 1 invalid\n")


# The WebAssembly build optimises it with clang.
@pytest.mark.parametrize("compiler, level", [("gcc", "-O2"), ("clang", "-O0")])
def test_it_compiles_cleanly_and_agrees_with_the_command(folder, tmp_path, ludex, compiler, level):
    assert run(compiler, *STRICT, level, "-c", folder / "ludex.c", cwd=tmp_path) == ""
    assert defined_symbols(tmp_path / "ludex.o") == public_functions()[0]
    for program in ("embed", "fixed_buffer"):
        run(compiler, *STRICT, folder / f"{program}.c", "ludex.o", "-o", program, cwd=tmp_path)
    assert_embed_works(tmp_path / "embed", tmp_path)
    assert_little_stack_is_enough(tmp_path)
    for name, text in sample_records(ludex.path).items():
        value, diagnostics, _ = run(tmp_path / "fixed_buffer", name, text, "\x01").splitlines()
        assert value in ludex("parse", "-n", name, "-e", text)
        assert diagnostics in ludex("parse", "-n", name, "-e", "\x01", status=1)


@pytest.mark.parametrize("names", [[name] for name in NOTATIONS] + [["hand", "piles"]], ids="+".join)
def test_a_define_picks_notations(folder, tmp_path, ludex, names):
    defines = [f"-DLUDEX_ONLY_{name.upper()}" for name in names]
    run("cc", *STRICT, *defines, folder / "embed.c", folder / "ludex.c", "-o", tmp_path / "embed")
    held = set(run(tmp_path / "embed", status=2).split("notations:")[1].split())
    assert held == set().union(*(NOTATIONS[name] for name in names))
    assert ("chess_play" in run("nm", tmp_path / "embed")) == ("fen" in held)
    (tmp_path / "sample").write_text(sample_records(ludex.path)[names[0]])
    assert run(tmp_path / "embed", names[0], tmp_path / "sample") == "1 records, 0 invalid\n"


def test_it_can_go_without_threads_and_vectors(folder, tmp_path):
    options = ["-std=c11", "-DLUDEX_NO_THREADS", "-DLUDEX_PORTABLE", "-DNDEBUG"]
    run("cc", *STRICT, *options, folder / "embed.c", folder / "ludex.c", "-o", tmp_path / "embed")
    assert_embed_works(tmp_path / "embed", tmp_path)
    symbols = run("nm", tmp_path / "embed")
    assert "pthread_create" not in symbols and "__cpu_model" not in symbols


def test_a_list_picks_notations(folder):
    macros = run("cc", "-E", "-dM", "-DLUDEX_ONLY=hand,piles", folder / "ludex.c")
    assert set(re.findall(r"LUDEX_WITH_(\w+) 1", macros)) == {"HAND", "PNN", "PILES"}


@pytest.mark.parametrize(
    "ending", ["=hand,nonsense", "", "_PNG", "_PILE", "_HANDS", "_SFEM=", "_pgn", "_CHESS"]
)
def test_a_misspelt_choice_is_refused(folder, ending):
    said = run("cc", "-E", f"-DLUDEX_ONLY{ending}", folder / "ludex.c", "-o", "/dev/null", status=1)
    assert "no notation. There are:" in said


def test_lemons_macros_do_not_leak(folder):
    names = re.findall(r"#define (\w+)", run("cc", "-E", "-dM", folder / "ludex.c"))
    assert [name for name in names if name.startswith(("YY", "yy", "Parse", "INTERFACE", "NDEBUG"))] == []


CLASHING = """\
#include <stddef.h>
#include "notations/pnn/{part}.h"
#ifdef STEP
#error "a macro has leaked"
#endif
#define STEP {number}
#define COUNTER(name) static int name = STEP
typedef struct cell {{ int {part}, count; int (*read)(void); }} cell;
enum {{ FIRST = {number}, lx_grow }};
COUNTER(count);
static int clock(void) {{ return count + FIRST + SIDES + twice(0); }}
static int read(void) {{ return clock() + (int)offsetof(cell, count) / (int)sizeof(int); }}
int ludex_{part}(void);
int ludex_{part}(void) {{ cell one = {{.count = lx_grow, .read = read}}; return one.read() + one.count; }}
"""
CLASHING_HEADER = """\
#ifndef {part}_H
#define {part}_H
#define SIDES {number}
static inline int twice(int n) {{ return 2 * n + {number}; }}
#endif
"""


def test_files_may_use_the_same_names(copy, tmp_path):
    """Statics, types, constants and macros that clash with each other, with libc and with the library."""
    notation = copy / "src/notations/pnn"
    for part, number in (("left", 1), ("right", 10)):
        (notation / f"{part}.c").write_text(CLASHING.format(part=part, number=number))
        (notation / f"{part}.h").write_text(CLASHING_HEADER.format(part=part, number=number))
    rules = notation / "meson.build"
    rules.write_text(rules.read_text().replace("files(", "files('left.c', 'right.c', "))
    made = amalgamate(copy, tmp_path / "build", "-Dnotations=pnn")
    (tmp_path / "main.c").write_text(
        "#include <stdio.h>\nint ludex_left(void), ludex_right(void);\n"
        'int main(void) { printf("%d %d", ludex_left(), ludex_right()); }\n'
    )
    run("cc", *STRICT, "main.c", made / "ludex.c", cwd=tmp_path)
    assert run(tmp_path / "a.out") == "7 52"
    assert "made without hand" in run(
        "cc", "-E", "-dM", "-DLUDEX_ONLY_HAND", made / "ludex.c", "-o", "-", status=1
    )


def test_the_manual_holds_a_game(folder, tmp_path):
    body = block("playing", "Holding and playing a game", "c")
    (tmp_path / "app.c").write_text(f'#include <stdio.h>\n#include "ludex.h"\nint main(void)\n{{\n{body}}}\n')
    run("cc", f"-I{folder}", tmp_path / "app.c", folder / "ludex.c", "-pthread", "-o", tmp_path / "app")
    assert run(tmp_path / "app") == "1. e4 e5 (1... c5 {Sharper}) 2. Nf3 *\n"
