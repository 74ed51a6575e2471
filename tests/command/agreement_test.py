"""The grammar that `ludex grammar` prints takes what the parser takes, and no more."""

import os
import random
import re

import pytest
import samples
from conftest import Command
from printed_grammar import Grammar

NAMES = Command().notations()
# More rounds search for longer.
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
    # Rule B4 of PGN asks where on its line a damaged tag stands.
    if (
        name == "pgn"
        and "no_game" in codes
        and (moved := re.sub(r"(?<=[^\n])\[", "\n[", text, count=1)) != text
    ):
        return disagreement(ludex, name, options, grammar, moved)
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


@pytest.mark.parametrize(
    "name, text, is_taken",
    [
        ("pgn", "position startpos moves e2e4", False),
        ("movetext", "position startpos moves e2e4", True),
        ("pgn", '% a line\n[Event "Open"]\n% another\n[Round 3]\n1. e4 *', True),
        ("pgn", "1. e4 e.p.", False),
        ("pgn", "1. e4 a6 2. e5 d5 3. exd6! e.p.", True),
        ("pgn", "1. e4 e5 2. N f3", False),
        ("pgn", "1. e4 e5 N 2. f3", True),
        ("kif", "1 ７ 六 歩(77)", False),
        ("piles", "-1 -7", False),
    ],
)
def test_a_case_that_only_the_tokens_or_their_order_decide(ludex, name, text, is_taken):
    grammar = Grammar(ludex("grammar", "-n", name))
    assert grammar.takes(text.encode()) == is_taken
    assert disagreement(ludex, name, [], grammar, text) == ""
