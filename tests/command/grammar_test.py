"""`ludex grammar`: the printed syntax takes what the notation takes, and the manual shows today's."""

import os
import random
import re
from xml.etree import ElementTree

import pytest
import samples
from conftest import ROOT, Command
from printed_grammar import WORD, Grammar, read_rules

NAMES = Command().notations()
ROUNDS = int(os.environ.get("LUDEX_ROUNDS", "1"))
SIGNS = ["", "", *'%/ 1a+-.,;:()[]{}*#\n"\\']
# What scanners do beside their rules, as docs/command.md lists it.
CHECKS = {"number_out_of_range", "too_many_pieces", "headless_game", "unescaped_bracket"}


def mutations(rng, text):
    for _ in range(6):
        at, other = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        added = rng.choice([rng.choice(SIGNS), text[other : other + rng.randint(1, 5)]])
        yield text[:at] + added + text[at + rng.randrange(3) :]


def disagreement(ludex, name, options, grammar, text):
    """Between the printed grammar and the parser, whatever the validator then says. "" if there is none."""
    done = ludex.run("parse", "--trace", "-n", name, *options, "-e", text, status=None)
    codes = set(re.findall(r"(?m)\[(\w+)\]$", done.err))
    is_parsed = done.out.split()[-1:] == ["accept"] and "several_games" not in codes
    if is_parsed == grammar.takes(text.encode()) or codes & CHECKS:
        return ""
    return f"only the {'parser' if is_parsed else 'printed grammar'} takes {text!r}\n{done.err}"


@pytest.mark.parametrize("name", NAMES)
def test_the_printed_grammar_and_the_parser_agree_on_mutated_samples(ludex, name):
    grammar, found, taken = Grammar(ludex("grammar", "-n", name)), [], []
    for options, generate in samples.variants(name):
        rng = random.Random(1)
        for text in sorted((generate(rng).strip() for _ in range(60 * ROUNDS)), key=len)[: 15 * ROUNDS]:
            assert grammar.takes(text.encode()), text
            for changed in map(str.strip, mutations(rng, text)):
                found.append(disagreement(ludex, name, options, grammar, changed))
                taken.append(grammar.takes(changed.encode()))
    assert not any(found), "\n".join(sorted(filter(None, found), key=len))
    assert set(taken) == {True, False}


@pytest.mark.parametrize("name", NAMES)
def test_text_drawn_from_the_printed_grammar_parses(ludex, name):
    grammar, rng = Grammar(ludex("grammar", "-n", name)), random.Random(2)
    drawn = {grammar.draw(rng).decode(errors="ignore").strip() for _ in range(300 * ROUNDS)}
    texts = sorted(text for text in drawn if len(text) < 400 and grammar.takes(text.encode()))
    options = ["--dialect", "2026"] if name == "pnn" else []
    found = [disagreement(ludex, name, options, grammar, text) for text in texts]
    assert not any(found), "\n".join(sorted(filter(None, found), key=len))
    assert len(texts) >= 20


@pytest.mark.parametrize("name", NAMES)
def test_every_name_is_defined_and_drawn(ludex, name):
    text = ludex("grammar", "-n", name)
    defined = list(read_rules(text))
    assert {word for word in WORD.findall(text) if word[0].isalpha()} == set(defined)
    picture = ElementTree.fromstring(ludex("grammar", "-n", name, "--svg"))
    drawn = list(read_rules("\n".join(text.split("\n\n")[:2])))
    assert [each.get("id") for each in picture.iter() if each.get("id")] == drawn


@pytest.mark.parametrize("name", NAMES)
def test_the_manual_shows_the_syntax(ludex, name):
    """The console block is run as a transcript. tools/promise draws the pictures anew."""
    pages = "".join(path.read_text() for path in (ROOT / "docs/notations").glob("*.md"))
    assert re.search(rf"(?m)^\$ ludex grammar -n {name}\b", pages)
    picture = ROOT / f"docs/images/syntax/{name}.svg"
    if f"images/syntax/{name}.svg" in pages:
        drawn = ludex("grammar", "-n", name, "--svg")
        if os.environ.get("LUDEX_PROMISE"):
            picture.write_text(drawn)
        assert picture.read_text() == drawn, "run tools/promise"
