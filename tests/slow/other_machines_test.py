"""The vector code for ARM and WebAssembly gives the same trees and diagnostics as the portable code."""

import random

import pytest
from outside import ROOT, STRICT, configure, need, run
from samples import pgn

# The machine's compiler, and what runs its programs.
MACHINES = {
    "aarch64": (["aarch64-linux-gnu-gcc", "-static"], ["qemu-aarch64"]),
    "wasm": (
        ["clang", "--target=wasm32-wasi", "-msimd128", "-DLUDEX_NO_THREADS"],
        ["node", "--no-warnings", ROOT / "tests/slow/wasi.cjs"],
    ),
}


@pytest.fixture(scope="module")
def amalgamation(tmp_path_factory):
    build = tmp_path_factory.mktemp("build")
    configure(ROOT, build, "-Dio=disabled", "-Dnotations=pgn")
    run("ninja", "-C", build, "amalgamation")
    return build / "tools/packaging/amalgamation"


def games():
    """Some have a byte changed to one that the masks must tell from its neighbours."""
    rng = random.Random(0)
    texts = [bytearray(pgn.generate(rng).encode()) for _ in range(1500)]
    for text in texts[::3]:
        text[rng.randrange(len(text))] = rng.choice(b'\0\t\n\r "(.019\\{}\xa0\xb1\xfb')
    return b"\n".join(texts)


@pytest.mark.parametrize("machine", MACHINES)
def test_the_trees_are_those_of_the_portable_code(amalgamation, tmp_path, machine):
    compiler, runner = MACHINES[machine]
    need(runner[0])
    sources = [amalgamation / "ludex.c", ROOT / "tests/slow/trees.c"]
    run(*compiler, *STRICT, "-O1", "-I", amalgamation, *sources, "-o", "trees", cwd=tmp_path)
    (tmp_path / "games.pgn").write_bytes(games())
    printed = run("sh", "-c", '"$@" trees < games.pgn', "sh", *runner, cwd=tmp_path)

    run("cc", "-DLUDEX_PORTABLE", "-I", amalgamation, *sources, "-o", "portable", cwd=tmp_path)
    wanted = run("sh", "-c", "./portable < games.pgn", cwd=tmp_path)
    assert wanted.count(" mainline ") > 1000
    assert wanted.endswith("\nwithout the cache\n")
    assert printed == wanted.replace("\nwithout the cache\n", "\nwith the cache\n")
