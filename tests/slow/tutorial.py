"""docs/extending.md, followed to the letter."""

import json
import re
from xml.etree import ElementTree

from outside import ROOT, block, run


def side_of(hunk, marks):
    return "".join(line[1:] for line in hunk.splitlines(keepends=True) if line[0] in marks)


def edit(project, section, undo=False):
    """Applies the diff of a section."""
    for name, hunks in re.findall(r"--- (.*)\n((?:(?!---).*\n)*)", block("extending", section, "diff")):
        for hunk in hunks.split("@@\n"):
            old, new = (side_of(hunk, marks) for marks in ((" +", " -") if undo else (" -", " +")))
            text = (project / name).read_text()
            assert text.count(old) == 1, old
            (project / name).write_text(text.replace(old, new))


def assert_tests_pass(project, names=("example", "transcripts")):
    printed = run("meson", "test", "-C", "build", cwd=project)
    assert sorted(re.findall(r"(?m)^\d/\d (\w+) +OK", printed)) == sorted(names)


def follow(project):
    """From the project as the tool wrote it, with its build folder, to the end of the tutorial."""

    def commands(section):
        return run("sh", "-ec", block("extending", section, "sh"), cwd=project)

    assert_tests_pass(project)
    assert {"pgn", "pdn"} <= {
        line.split()[0] for line in run(project / "build/ludex", "notations").splitlines()
    }
    assert json.loads(run(project / "build/example", "e5>e6")) == ["e5", "e6"]
    assert block("extending", "Start from one that works", "text") == (project / "pdn.re").read_text()

    edit(project, "Tokens and rules")
    printed = commands("Tokens and rules")
    assert '"value":["32-28","16x9"]' in printed and 'MOVE 7..12 "16x 9"\n' in printed
    assert "MOVE" in [each.get("id") for each in ElementTree.parse(project / "pdn.svg").iter()]

    edit(project, "When rules clash")
    for _ in range(2):
        assert block("extending", "When rules clash", "text") in run(
            "ninja", "-C", project / "build", status=1
        )
    edit(project, "When rules clash", undo=True)

    edit(project, "A game")
    assert commands("A game").endswith("\nply,side,san\n1,white,32-28\n2,black,19-23\n")
    edit(project, "Tags, comments and variations")
    assert commands("Tags, comments and variations").endswith("\nAsh,2100,1-0,2\n,,1/2-1/2,1\n")

    run("meson", "test", "-C", "build", cwd=project, status=1)
    commands("Tests")
    assert_tests_pass(project)
    run(ROOT / "tests/run_transcripts.py", project / "build/ludex", ROOT / "tests/added/pdn.txt", cwd=project)
