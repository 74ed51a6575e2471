"""A slip in a notation's two files stops the build, with a message that names the author's file and line."""

import subprocess
import sys

import pytest
from conftest import ROOT

EXAMPLES = ROOT / "examples/notations"
SLIPS = [
    ("dice.re", '"a sign"', "sing", "dice.re:4: error: there is no mark `sing`"),
    ("dice.re", "number 1..1000", "number 1-1000", "dice.re:2: error: write this mark as `number LOW..HIGH`"),
    ("dice.re", "number 1..1000", "number 9..1", "dice.re:2: error: no number lies in this range"),
    ("dice.re", '"a sign"', "game a b", "dice.re:4: error: the mark game stands on a line of its own"),
    ("dice.re", '"a sign"', "quoted", "dice.re:4: error: a quoted pattern starts or ends with a string"),
    ("dice.re", "*/", "//@ fold\n*/", "dice.re:6: error: the mark fold stands after the action of a token"),
    ("dice.re", "{ D }", "{ return D; }", "dice.re:3: error: an action is a token's name"),
    ("dice.re", "{ SIGN }", "{ SING }", "dice.y:7: error: no rule of dice.re gives the token SIGN"),
    ("dice.re", "*/", '"x" { X }\n*/', "dice.re:6: error: no rule of dice.y uses the token X"),
    ("dice.re", '" "+', '" "*', "dice.re:5: error: this pattern matches the empty text"),
    ("dice.re", "*/", '"7" { NUMBER }\n*/', "dice.re:6: error: this pattern can never win"),
    ("dice.re", "[+-]", "[+−]", "dice.re:4: error: a class holds bytes"),
    ("dice.re", '"a sign"', "refused", "dice.re:4: error: text that is refused is no token"),
    ("dice.re", '"a sign"', "leaf", "dice.re:4: error: the mark leaf needs the mark `with`"),
    ("dice.re", "[+-]", "<signs> [+-]", "dice.re:4: error: states need the mark `with`"),
    ("dice.re", "[+-]", "signs", "dice.re:4: error: signs is not defined"),
    ("dice.y", '//@ notation "a roll of dice" 3d6+2', "//", "dice.y:1: error: the file lacks the mark"),
    (
        "dice.y",
        "count ::= .",
        "count ::= . //@ fold",
        "dice.y:3: error: the mark fold stands after the action",
    ),
    (
        "dice.y",
        "count ::= .",
        'count ::= . //@ gap "-"',
        "dice.y:3: error: the scanner does not skip this gap",
    ),
    ("dice.y", "count ::= .", "count ::= . { f(); }", "dice.y:3: error: a rule needs no action"),
    ("dice.y", "count ::= .", "spare ::= D.", "dice.y:3: error: nothing leads from roll to the rule spare"),
    ("dice.y", "D sides", "D side", "dice.y:2: error: no rule makes side\n    did you mean sides?"),
    (
        "dice.y",
        "bonuses SIGN NUMBER",
        "SIGN NUMBER bonuses",
        "dice.y:7: error: write a list with itself on the left",
    ),
    ("dice.y", "D sides", "D sides D sides", "dice.y:2: error: the key sides occurs twice"),
    (
        "dice.y",
        "sides ::= NUMBER.",
        "sides ::= NUMBER.\nsides ::= D NUMBER.",
        "dice.y:6: error: this has the same value",
    ),
    ("dice.y", "count D sides", "count sides D", "dice.y:3: error: these rules clash when NUMBER comes next"),
    (
        "dice.y",
        "count ::= .",
        "count ::= .\n//@ starts D",
        "dice.y:4: error: nothing keeps two records apart",
    ),
    ("dice.y", "count ::= .", "count ::= .\n//@ game a b", "dice.y:1: error: a game needs a token MOVE"),
    ("pdn.y", "tagged_game", "taged_game", "pdn.y:3: error: there is no other grammar taged_game"),
    ("pdn.y", "item ::=", "items ::=", "pdn.y:7: error: the first rule must add to one of tagged_game's"),
    ("pdn.y", "MOVE|SETUP.", "MOVE|SETUP.\nitem ::= MOVE GLYPH.", "pdn.y:7: error: these rules clash"),
    ("pdn.re", "means 1-0", "means 2-0", "pdn.re:8: error: a result needs the mark `means`"),
    ("pdn.re", "  //@ means 0-1", "", "pdn.re:9: error: a result needs the mark `means`"),
]


def generate(folder, name, changes=()):
    for source in (EXAMPLES / name).iterdir():
        text = source.read_text()
        for file, old, new in changes:
            assert file != source.name or old in text
            text = text.replace(old, new, 1) if file == source.name else text
        (folder / source.name).write_text(text)
    words = [
        sys.executable,
        "-B",
        ROOT / "generated/generate.py",
        "marked",
        "--output",
        "made.c",
        f"{name}.y",
    ]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, timeout=60, check=False)


@pytest.mark.parametrize("file, old, new, message", SLIPS)
def test_a_slip_is_named(tmp_path, file, old, new, message):
    done = generate(tmp_path, file.split(".")[0], [(file, old, new)])
    assert done.returncode == 1 and message in done.stderr
    assert not (tmp_path / "made.c").exists()


def test_a_value_outside_the_parts_of_a_game_is_refused(tmp_path):
    done = generate(tmp_path, "pdn", [("pdn.re", "{ SETUP }", "{ PLACE }"), ("pdn.y", "SETUP", "PLACE")])
    assert "pdn.re:14: error: the value of PLACE would be lost" in done.stderr


GRAMMARS = sorted([*EXAMPLES.glob("*/*.y"), *ROOT.glob("grammar/*/*.y")])


@pytest.mark.parametrize("stem", [path.with_suffix("") for path in GRAMMARS], ids=lambda stem: stem.name)
def test_stock_re2c_and_lemon_take_the_files(tmp_path, stem):
    rules = stem.with_suffix(".re")
    flags = ["--tags", *["--conditions"] * ("=>" in rules.read_text())]
    subprocess.run(["re2c", *flags, "-o", tmp_path / "scanner.c", rules], check=True)
    subprocess.run(["lemon", f"-d{tmp_path}", stem.with_suffix(".y")], check=True)


def test_no_grammar_has_an_action_in_c():
    assert [path.name for path in GRAMMARS if "//@" not in path.read_text()] == []
    assert len(GRAMMARS) > 20


def test_pdn_is_short_and_has_no_c():
    files = sorted((EXAMPLES / "pdn").iterdir())
    assert [path.name for path in files] == ["pdn.re", "pdn.y"]
    assert sum(len(path.read_text().splitlines()) for path in files) <= 60
