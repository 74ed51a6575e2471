"""A release tarball, built and installed outside the checkout, and every way to use what it installs."""

import gzip
import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
import tutorial
from outside import (
    EXAMPLES,
    STRICT,
    assert_embed_works,
    assert_first_program_works,
    block,
    configure,
    defined_symbols,
    need,
    needed_libraries,
    public_functions,
    repository,
    run,
    write_first_program,
)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    configure(repository(folder / "repository"), folder / "release", "-Dtests=disabled")
    run("meson", "dist", "-C", folder / "release", "--no-tests", "--formats=gztar")
    (tarball,) = folder.glob("release/meson-dist/*.tar.gz")
    run("tar", "-xf", tarball, cwd=folder)
    source, build = folder / tarball.name.removesuffix(".tar.gz"), folder / "build"
    configure(source, build, f"--prefix={folder}/prefix", "--libdir=lib", "-Ddebug=true", "-Dtests=disabled")
    run("meson", "install", "-C", build)
    for used in (source, build, folder / "repository", folder / "release"):
        shutil.rmtree(used)
    return folder / "prefix"


def flags(prefix, *arguments):
    return shlex.split(
        run("pkg-config", "--cflags", "--libs", *arguments, PKG_CONFIG_PATH=prefix / "lib/pkgconfig")
    )


def test_the_installed_files(prefix):
    libraries = ("a", "so", "so.2", "so.2.0.0")
    files = (path for path in prefix.rglob("*") if not path.is_dir() and "kit" not in path.parts)
    assert {str(path.relative_to(prefix)) for path in files} == {
        "bin/ludex",
        "bin/ludex-new-notation",
        "include/ludex.h",
        "include/ludex_author.h",
        "lib/libludex-author.a",
        "lib/pkgconfig/ludex-author.pc",
        *(f"lib/lib{name}.{ending}" for name in ("ludex", "ludex-io") for ending in libraries),
        "lib/pkgconfig/ludex.pc",
        "lib/pkgconfig/ludex-io.pc",
        "share/bash-completion/completions/ludex",
        "share/ludex/ludex.c",
        "share/ludex/ludex.h",
        "share/man/man1/ludex.1",
    }


def test_the_tutorial_for_authors(prefix, tmp_path):
    variables = {"PATH": f"{prefix}/bin:{os.environ['PATH']}", "PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}
    start = block("extending", "Start from one that works", "sh")
    assert run("sh", "-ec", start, cwd=tmp_path, **variables).endswith("  square: c3\n")
    tutorial.follow(tmp_path / "pdn")


def test_a_project_with_c_of_its_own(prefix, tmp_path):
    tool = prefix / "bin/ludex-new-notation"
    assert "--outside DIR" in run(tool, "route", status=2)
    assert "uses the name pgn" in run(tool, "--outside", tmp_path, "pgn", status=2)
    run(tool, "--with-c", "--outside", tmp_path, "route")
    configure(tmp_path, tmp_path / "build", "-Dwarning_level=3", PKG_CONFIG_PATH=prefix / "lib/pkgconfig")
    tutorial.assert_tests_pass(tmp_path, ["example", "properties", "transcripts"])


def test_the_command_stands_alone(prefix):
    assert '"valid":3' in run(prefix / "bin/ludex", "check", "--json", EXAMPLES / "games.pgn").replace(
        " ", ""
    )
    assert not any("ludex" in name for name in needed_libraries(prefix / "bin/ludex"))


def test_the_libraries_export_the_header_and_nothing_else(prefix):
    for name, functions in zip(("libludex", "libludex-io"), public_functions(), strict=True):
        assert defined_symbols(prefix / f"lib/{name}.so", "--dynamic") == functions
        assert defined_symbols(prefix / f"lib/{name}.a") == functions
        assert f"soname: [{name}.so.2]" in run("readelf", "-d", prefix / f"lib/{name}.so")


def test_libludex_needs_libc_alone(prefix):
    assert all(
        re.match(r"libc\.|libpthread\.|ld-", name) for name in needed_libraries(prefix / "lib/libludex.so")
    )
    assert "libludex.so.2" in needed_libraries(prefix / "lib/libludex-io.so")


@pytest.mark.parametrize("static", [False, True], ids=["shared", "static"])
def test_pkg_config(prefix, tmp_path, static):
    for program, package in (("embed", "ludex"), ("threads", "ludex-io")):
        linking = ["-static", *flags(prefix, "--static", package)] if static else flags(prefix, package)
        run("cc", *STRICT, EXAMPLES / f"{program}.c", "-o", tmp_path / program, *linking)
        assert (f"lib{package}.so.2" in needed_libraries(tmp_path / program)) != static
    assert_embed_works(tmp_path / "embed", tmp_path, LD_LIBRARY_PATH=prefix / "lib")
    (tmp_path / "games.gz").write_bytes(gzip.compress((EXAMPLES / "games.pgn").read_bytes()))
    positions = run(tmp_path / "threads", tmp_path / "games.gz", LD_LIBRARY_PATH=prefix / "lib")
    assert positions.endswith("\n3: rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\n")


@pytest.mark.parametrize("setting", ["CMAKE_PREFIX_PATH={}", "LUDEX_AMALGAMATION={}/share/ludex"])
def test_cmake(prefix, tmp_path, setting):
    need("pkg-config")
    run("cmake", "-G", "Ninja", "-S", EXAMPLES / "cmake", "-B", tmp_path, "-D" + setting.format(prefix))
    run("cmake", "--build", tmp_path)
    assert_embed_works(tmp_path / "embed", tmp_path)


@pytest.mark.parametrize("section", ["With pkg-config", "From the amalgamation", "With CMake"])
def test_the_manual_builds_its_first_program(prefix, tmp_path, section):
    need("pkg-config", "cmake", "make")
    write_first_program(tmp_path)
    (tmp_path / "CMakeLists.txt").write_text(block("embedding", "With CMake", "cmake"))
    run("sh", "-ec", block("embedding", section, "sh"), cwd=tmp_path, PREFIX=prefix)
    assert_first_program_works(tmp_path / "app")


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize("standard", ["c++11", "c++20"])
def test_the_header_serves_cpp(prefix, tmp_path, compiler, standard):
    source, program = tmp_path / "main.cpp", tmp_path / "main"
    source.write_text(
        '#include <ludex.h>\nint main() { return ludex_check(ludex_notation_find("pnn"), "K+", 2); }\n'
    )
    warnings = [*STRICT, "-Wshadow", "-Wold-style-cast"]
    run(compiler, f"-std={standard}", *warnings, source, "-o", program, *flags(prefix, "ludex"))
    run(program, status=2, LD_LIBRARY_PATH=prefix / "lib")  # LUDEX_INVALID


def options_by_command(prefix):
    command = prefix / "bin/ludex"
    names = re.findall(r"^  (\w+) ", run(command, "--help"), re.MULTILINE)
    pattern = re.compile(r"^  (?:-\w,|   ) (--[\w-]+)", re.MULTILINE)
    return {name: set(pattern.findall(run(command, name, "--help"))) for name in names}


def test_the_man_page_has_every_command_and_option(prefix):
    page = run("groff", "-man", "-ww", "-Tutf8", "-P-cbou", prefix / "share/man/man1/ludex.1")
    assert page.startswith("LUDEX(1)") and "troff:" not in page
    start, *sections = re.split(r"^   ludex (?=\w)", page, flags=re.MULTILINE)
    shared = start.split("Further options")[0]
    described = {section.split()[0]: set(re.findall(r"--[\w-]+", shared + section)) for section in sections}
    for name, options in options_by_command(prefix).items():
        assert options <= described[name]
    assert "ludex check -n hand -e '3P2B/p'" in page


def complete(prefix: Path, *words):
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _ludex ludex "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
    return set(
        run("bash", "-c", script, prefix / "share/bash-completion/completions/ludex", "ludex", *words).split()
    )


def test_completion_has_every_command_and_option(prefix):
    for name, options in options_by_command(prefix).items():
        assert name in complete(prefix, name[:2])
        assert complete(prefix, name, "--") == options | {"--help"}


def test_completion_offers_values(prefix):
    assert complete(prefix, "check", "-n", "fe") == {"fen", "feen"}
    assert complete(prefix, "check", "--dialect", "") == {"2025", "2026"}
    assert complete(prefix, "convert", "--to", "=", "uc") == {"uci"}
    # With nothing offered, bash completes file names.
    assert complete(prefix, "check", "-o", "") == complete(prefix, "check", "") == set()
