"""tools/new-notation, run in a copy of the tree, gives a notation that the unchanged command knows."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PARTS = ["docs", "examples", "generated", "grammar", "src", "tests", "tools"]


def run(tree, *words, status=0):
    done = subprocess.run(words, cwd=tree, capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stdout[-3000:] + done.stderr
    return done


def snapshot(tree):
    paths = (path for part in PARTS for path in (tree / part).rglob("*") if path.is_file())
    return {str(path.relative_to(tree)): path.read_bytes() for path in paths}


@pytest.fixture
def tree(tmp_path):
    builds = [path.parent.name for path in ROOT.glob("*/meson-private")]
    ignored = shutil.ignore_patterns(".*", "__pycache__", *builds)
    return shutil.copytree(ROOT, tmp_path / "ludex", ignore=ignored)


def test_a_new_notation_works_after_a_rebuild(tree):
    run(tree, "meson", "setup", "build", "--optimization=0", "-Dwerror=true", "-Dtests=disabled")
    before = snapshot(tree)
    run(tree, "tools/new-notation", "route")
    run(tree, "ninja", "-C", "build", "ludex")

    def ludex(*words, status=0):
        return run(tree, "build/ludex", *words, status=status).stdout

    (tree / "two.route").write_text("a1 > b2\nc3>c3\n")
    assert any(line.startswith("route ") for line in ludex("notations").splitlines())
    counts = json.loads(ludex("check", "--json", "two.route", status=1))
    assert (counts["valid"], counts["invalid"]) == (1, 1)
    assert json.loads(ludex("parse", "-e", "a1>b2"))["value"] == {"squares": ["a1", "b2"]}
    assert ludex("fmt", "two.route", status=1) == "a1>b2\n"
    assert ludex("explain", "-n", "route", "-e", "a1>b2") == "A route from a1 to b2.\n"
    run(tree, "tests/transcripts.py", "build/ludex", "tests/corpus/route.txt", "docs/notations/route.md")

    # Of all that was there, src/core and src/cli included, only the list has changed, by one line.
    after = snapshot(tree)
    listing = "src/notations/meson.build"
    assert [path for path in before if before[path] != after[path]] == [listing]
    assert after[listing].replace(b"  'route',\n", b"", 1) == before[listing]
    assert all("route" in path for path in after.keys() - before.keys())


def test_bad_and_taken_names_change_nothing(tree):
    before = snapshot(tree)
    bad = ["", "x", "Route", "9x", "a-b", "a_b", "../up", "x" * 17, "route\n"]
    for name in [*bad, "pnn", "chess", "core", "common", "lx", "ludex", "san", "codes"]:
        assert run(tree, "tools/new-notation", name, status=2).stderr.startswith("new-notation: ")
    assert snapshot(tree) == before

    run(tree, "tools/new-notation", "route")
    assert "already" in run(tree, "tools/new-notation", "route", status=2).stderr
