"""An author's mistakes stop the build, with a message that points into the author's own file."""

import subprocess
import sys

import pytest
from conftest import ROOT


@pytest.fixture
def build(tmp_path):
    """Changes a file of a new project, and gives what the generator or the compiler then says."""
    subprocess.run(
        [ROOT / "tools/new-notation", "--with-c", "--outside", tmp_path, "route"],
        check=True,
        capture_output=True,
    )
    (tmp_path / "made").mkdir()
    generate = [
        sys.executable,
        "-B",
        ROOT / "generated/generate.py",
        "parser",
        "--output",
        "made",
        "route.re",
    ]
    compile_all = [
        "cc",
        "-fsyntax-only",
        "-I.",
        f"-I{ROOT}/src/include",
        "made/route_grammar.c",
        "made/route_scanner.c",
    ]

    def change(name, old, new):
        text = (tmp_path / name).read_text()
        assert old in text
        (tmp_path / name).write_text(text.replace(old, new, 1))
        for command in (generate, compile_all):
            done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
            if done.returncode:
                return done.stderr
        return ""

    return change


ROOTED = "route ::= squares(S). { lx_root(record, ROUTE_ROUTE, S); }"
MISTAKES = {
    "no name": (
        '    [ROUTE_T_SQUARE] = "a square",\n',
        "",
        ["route.y:10: error: the token SQUARE has no name", 'add [ROUTE_T_SQUARE] = "..."'],
    ),
    "no name for the end": ('[LX_END_TOKEN] = "the end",', "", ['add [LX_END_TOKEN] = "the end"']),
    "misspelt token": (
        "squares(L) ARROW",
        "squares(L) AROW",
        ["route.y:11: error: the token AROW has no name", "did you mean ARROW?"],
    ),
    "misspelt rule": (
        "squares(L) A",
        "sqares(L) A",
        ["route.y:11: error: no rule makes sqares", "mean squares?"],
    ),
    "no root": (
        ROOTED,
        "route ::= squares.",
        ["route.y:8: error: the start rule `route ::= squares` makes no root"],
    ),
    "a second start without a root": (ROOTED, ROOTED + "\nroute ::= .", ["route.y:9: error: the start rule"]),
    "an empty rule without a value": (
        ROOTED,
        ROOTED + "\nsquares ::= .",
        ["route.y:9: error:", "LX_NOTHING"],
    ),
    "two readings": (
        "squares(L) ARROW SQUARE(R)",
        "squares(L) ARROW squares(R)",
        [
            "route.y:11: error: these rules clash when ARROW comes next",
            "line 11: squares ::= squares * ARROW squares  (could read on)",
            "line 11: squares ::= squares ARROW squares *  (could end here)",
        ],
    ),
    "two endings": (
        ROOTED,
        ROOTED + "\nroute ::= SQUARE ARROW SQUARE(S). { lx_root(record, ROUTE_ROUTE, S); }",
        ["clash when the end comes next", "line 9: route ::= SQUARE ARROW SQUARE *", "line 11: squares ::="],
    ),
    "a stack size": (ROOTED, "%stack_size 9\n" + ROOTED, ["route.y:8: error: remove %stack_size"]),
    "no full stop": ("squares(S).", "squares(S)", ["route.y:8: error: expected a symbol, or the full stop"]),
    "lemon's own": ("ROUTE_ROUTE, S)", "ROUTE_ROUTE, LX_NOTHING)", ["route.y:8: Label S"]),
    "the compiler's": ("ROUTE_ROUTE, S)", "ROUTE_ROOT, S)", ["route.y:8:", "ROUTE_ROOT"]),
}


@pytest.mark.parametrize("old, new, expected", MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_in_the_grammar(build, old, new, expected):
    said = build("route.y", old, new)
    assert [words for words in expected if words not in said] == [], said
    assert "route_grammar.y" not in said


def test_a_misspelt_token_in_the_scanner(build):
    said = build("route.re", "ROUTE_T_ARROW", "ROUTE_T_AROW")
    assert "route.re:15:" in said and "ROUTE_T_AROW" in said


def test_a_start_rule_may_leave_the_root_to_another(build):
    assert build("route.y", ROOTED, "text ::= route.\n" + ROOTED) == ""


def test_the_reference_is_current_and_explains_every_function():
    done = subprocess.run([ROOT / "tools/list-author-api"], capture_output=True, text=True, check=True)
    assert done.stderr == ""
    assert done.stdout == (ROOT / "docs/author-reference.md").read_text(), "run tools/promise"
