"""tools/new-notation in a copy of the tree, and for a project that takes that copy as a subproject."""

import json
import re
import shutil

import pytest
import tutorial
from outside import EXAMPLES, ROOT, STRICT, block, configure, repository, run


def changes(tree):
    return run("git", "status", "--porcelain", "--untracked-files=all", cwd=tree).splitlines()


def ludex(tree, *words, status=0):
    return run(tree / "build/ludex", *words, cwd=tree, status=status)


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    """With both kinds of notation added and built, and with the examples from a folder outside it."""
    tree = repository(tmp_path_factory.mktemp("scaffolded"))
    shutil.copytree(EXAMPLES / "notations", tree.parent / "added")
    configure(tree, tree / "build", "-Dtests=disabled", f"-Dadded_notations={tree.parent / 'added'}")
    run(tree / "tools/new-notation", "--games", "match")
    printed = run("sh", "-ec", block("extending", "Inside ludex", "sh"), cwd=tree)
    assert printed.endswith("\n  square: a1\n  square: b2\n  square: c3\n")
    return tree


def test_the_tool_changes_one_list_and_adds_only_its_own_files(tree):
    listing = "src/notations/meson.build"
    assert [line for line in changes(tree) if not re.match(r"\?\? .*(route|match)", line)] == [
        f" M {listing}"
    ]
    assert (tree / listing).read_text().replace("  'match',\n  'route',\n", "", 1) == (
        ROOT / listing
    ).read_text()


def test_the_command_knows_the_new_notation(tree, tmp_path):
    routes = tmp_path / "two.route"
    routes.write_text("a1 > b2\nc3>c9\n")
    assert "\nroute " in ludex(tree, "notations")
    assert '"valid":1,"invalid":1' in ludex(tree, "check", "--json", routes, status=1).replace(" ", "")
    assert json.loads(ludex(tree, "parse", "-e", "a1>b2"))["value"] == ["a1", "b2"]
    assert "a1>b2" in ludex(tree, "fmt", routes, status=1).splitlines()


def test_their_tests_pass_as_written(tree):
    files = [f"tests/transcripts/{name}.txt" for name in ("route", "match")]
    run(
        tree / "tests/run_transcripts.py",
        tree / "build/ludex",
        *files,
        *(path for path in ROOT.glob("tests/added/*.txt") if path.stem in ("dice", "othello", "pdn")),
        cwd=tree,
    )
    assert "\nMOVE " in ludex(tree, "grammar", "-n", "pdn")


def test_the_shared_library_knows_it_too(tree, tmp_path):
    made = tree / "build/tools/packaging"
    run("ninja", "-C", tree / "build")
    run("cc", f"-I{tree}/src/include", EXAMPLES / "embed.c", f"-L{made}", "-lludex", cwd=tmp_path)
    (tmp_path / "games").write_text("1. 32-28 2-0\n")
    assert (
        run(tmp_path / "a.out", "pdn", tmp_path / "games", LD_LIBRARY_PATH=made) == "1 records, 0 invalid\n"
    )


def test_an_example_that_is_invalid_stops_the_build(tree):
    grammar = tree.parent / "added/dice/dice.y"
    sound = grammar.read_text()
    grammar.write_text(sound.replace("3d6+2", "3d+2"))
    assert "dice.y:1: error: the example is invalid" in run("ninja", "-C", tree / "build", status=1)
    grammar.write_text(sound)


def test_the_amalgamation_knows_it_too(tree, tmp_path):
    run("ninja", "-C", tree / "build", "amalgamation")
    made = tree / "build/tools/packaging/amalgamation"
    run(
        "cc",
        *STRICT,
        "-DLUDEX_ONLY=route,match,othello",
        f"-I{made}",
        EXAMPLES / "embed.c",
        made / "ludex.c",
        cwd=tmp_path,
    )
    (tmp_path / "routes").write_text("a1>b2\nb2>c3\n")
    assert run(tmp_path / "a.out", "route", tmp_path / "routes") == "2 records, 0 invalid\n"


def test_bad_and_taken_names_change_nothing(tree):
    before = changes(tree)
    bad = ["", "x", "Route", "9x", "a-b", "a_b", "../up", "x" * 17, "other\n"]
    for name in [*bad, "route", "pnn", "chess", "core", "common", "lx", "ludex", "san", "codes"]:
        assert run(tree / "tools/new-notation", name, status=2).startswith("new-notation: ")
    assert changes(tree) == before


def test_the_tutorial_with_ludex_as_a_subproject(tree, tmp_path):
    project = tmp_path / "pdn"
    run(tree / "tools/new-notation", "--outside", project, "pdn")
    assert "exists already" in run(tree / "tools/new-notation", "--outside", project, "other", status=2)
    configure(project, project / "build", "--force-fallback-for=ludex")
    tutorial.follow(project)
