"""An author's mistakes stop the build, with a message that points into the author's own file."""

import shutil
import subprocess
import sys

import pytest
from conftest import ROOT


def start_by_hand(folder):
    shutil.copytree(ROOT / "tests/source/by_hand", folder, dirs_exist_ok=True)


def start_with_marks(folder):
    command = [ROOT / "tools/new-notation", "--with-c", "--outside", folder, "route"]
    subprocess.run(command, check=True, capture_output=True)


@pytest.fixture
def build(tmp_path):
    """Changes a file of a project, and gives what the generator or the compiler then says."""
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
        "-Imade",
        f"-I{ROOT}/src/include",
        "made/route_grammar.c",
        "made/route_scanner.c",
    ]

    def change(name, old, new, start=start_by_hand):
        start(tmp_path)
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


SLIPS_WITH_C = [
    ("route.re", "route_pack", "route_square +", "route.re:3:"),
    ("route.re", "leaf, ", "", "route.re:3: error: only a leaf has a value"),
    (
        "route.re",
        "leaf, ",
        "leaf, fold, ",
        "route.re:3: error: the mark fold cannot stand beside the mark `with`",
    ),
    ("route.re", '">" ', '<arrow> ">" ', "route.re:3: error: other rules have states"),
    ("route.re", '">" ', '">" => far ', "route.re:4: error: no rule is in the state far"),
    ("route.re", '" "+', '" "*', "route.re:5: error: this pattern matches the empty text"),
    ("route.re", "*/", '"a1" { ARROW }\n*/', "route.re:6: error: this pattern can never win"),
    ("route.y", "//@ node", "", "route.y:4: error: the start rule makes no node"),
    ("route.y", "//@ node", "//@ node, call $$ + route_gone", "route.y:4:"),
    (
        "route.y",
        "ARROW SQUARE.",
        "ARROW SQUAR.",
        "route.y:6: error: no rule of route.re gives the token SQUAR",
    ),
    ("route.y", "//@ with route.h", "", "route.re:3: error: the mark leaf needs the mark `with`"),
]


@pytest.mark.parametrize("name, old, new, expected", SLIPS_WITH_C)
def test_a_slip_beside_the_mark_with(build, name, old, new, expected):
    said = build(name, old, new, start_with_marks)
    assert expected in said, said


def test_the_syntax_of_a_grammar_with_actions_by_hand(tmp_path):
    grammar = ROOT / "tests/source/by_hand/route.y"
    command = [
        ROOT / "generated/generate.py",
        "syntaxes",
        "--output",
        tmp_path / "made.c",
        f"route={grammar}",
    ]
    subprocess.run([sys.executable, "-B", *command], check=True)
    lines = {" ".join(line.split()) for line in (tmp_path / "made.c").read_text().splitlines()}
    assert {r'"SQUARE ::= lower [1-9]\n"', r'"between_tokens ::= \" \"+\n"'} <= lines


def test_the_reference_is_current_and_explains_every_function():
    done = subprocess.run([ROOT / "tools/list-author-api"], capture_output=True, text=True, check=True)
    assert done.stderr == ""
    assert done.stdout == (ROOT / "docs/author-reference.md").read_text(), "run tools/promise"
