"""The build with each notation alone, and for another machine."""

import pytest
from outside import ROOT, configure, notations_with_needs, run, sample_records

NOTATIONS = notations_with_needs()
GAMES = {"pgn", "kif", "ki2", "csa", "usi", "sgf", "gib"}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """One folder for all, so that the core is compiled once."""
    folder = tmp_path_factory.mktemp("subsets")
    configure(ROOT, folder, "-Dnotations=pnn")
    return folder


@pytest.mark.parametrize("name", NOTATIONS)
def test_a_notation_alone(build, name):
    run("meson", "configure", build, f"-Dnotations={name}")
    run("ninja", "-C", build, "ludex", "tools/packaging/manual/ludex.1")
    samples = sample_records(build / "ludex")
    assert set(samples) == NOTATIONS[name]
    assert run(build / "ludex", "explain", "-n", name, "-e", samples[name])
    run(build / "ludex", "check", "-n", name, "-e", "\x01", status=1)
    assert ("chess_play" in run("nm", build / "ludex")) == ("fen" in samples)
    assert ("ludex count" in (build / "tools/packaging/manual/ludex.1").read_text()) == bool(
        GAMES & set(samples)
    )


def cross_build(folder, binaries):
    """This machine's compiler, for a host whose programs the build may not run."""
    machine = "system = 'linux'\ncpu_family = 'x86_64'\ncpu = 'x86_64'\nendian = 'little'"
    (folder / "cross.ini").write_text(
        f"[binaries]\nc = 'cc'\nar = 'ar'\nstrip = 'strip'\npkgconfig = 'pkg-config'\n{binaries}\n"
        f"[properties]\nneeds_exe_wrapper = true\n[host_machine]\n{machine}\n"
    )
    return configure(ROOT, folder / "build", "--cross-file", folder / "cross.ini", "-Dnotations=pnn")


def test_a_cross_build_makes_the_man_page_through_its_wrapper(tmp_path):
    wrapper = tmp_path / "wrapper"
    wrapper.write_text(f'#!/bin/sh\necho "$@" >>{tmp_path}/calls\nexec "$@"\n')
    wrapper.chmod(0o755)
    cross_build(tmp_path, f"exe_wrapper = '{wrapper}'")
    run("ninja", "-C", tmp_path / "build", "tools/packaging/manual/ludex.1")
    assert "ludex check --help" in (tmp_path / "calls").read_text()


def test_a_cross_build_without_a_wrapper_goes_without_the_man_page(tmp_path):
    log = cross_build(tmp_path, "")
    installed = run("meson", "introspect", "--installed", tmp_path / "build")
    assert "share/ludex/ludex.c" in installed
    assert ("man1/ludex.1" in installed) == ("Program ludex found: YES" in log) != ("No man page" in log)
