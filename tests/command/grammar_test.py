"""`ludex grammar`: the printed syntax takes what the notation takes, and the manual shows today's."""

import codecs
import functools
import os
import random
import re
import sys
from xml.etree import ElementTree

import pytest
import samples
from conftest import ROOT, Command

NAMES = Command().notations()
WORD = re.compile(r"""(?:"(?:\\.|[^"])*"|'(?:\\.|[^'])*')i?|\[(?:\\.|[^\]])*\]|<[^>]*>|\w+|\S""")


def read_choice(words):
    """Nested tuples, of which the first item is the sign."""
    alternatives = [["sequence"]]
    while words and (word := words.pop(0)) != ")":
        items = alternatives[-1]
        if word == "|":
            alternatives.append(["sequence"])
        elif word in ("?", "*", "+"):
            items[-1] = (word, items[-1])
        elif word == "-":
            items[-1] = ("-", items[-1], read_choice(words) if (other := words.pop(0)) == "(" else other)
        else:
            items.append(read_choice(words) if word == "(" else word)
    return ("|", *map(tuple, alternatives))


def read_rules(text):
    _, *pieces = re.split(r"(?m)^(\w+) +::=", text)
    return {
        name: read_choice(WORD.findall(body)) for name, body in zip(pieces[::2], pieces[1::2], strict=True)
    }


@functools.cache
def pattern_of(word):
    if word[0] == "[":
        return re.compile(b"." if word == "[^]" else word.replace("[", r"\[").encode()[1:], re.DOTALL)
    if word[0] == "<":
        return re.compile(b"")
    spelt = re.sub(r"\\u(\w{4})", lambda code: chr(int(code[1], 16)), word.removesuffix("i")[1:-1])
    return re.compile(re.escape(codecs.escape_decode(spelt.encode())[0]), re.IGNORECASE * word.endswith("i"))


class Recognizer:
    """Finds every offset at which an expression can end. What is skipped may stand before any item."""

    def __init__(self, rules, text, skips=True):
        self.rules, self.text, self.known = rules, text, {}
        self.skipped = next((name for name in rules if skips and name.startswith("between_")), None)
        self.plain = Recognizer(rules, text, skips=False) if self.skipped else None

    def after_gap(self, at):
        return self.plain.ends(("*", self.skipped), at) if self.skipped else {at}

    def named(self, name, at):
        """A rule that uses itself is tried again until it finds nothing new."""
        key = (name, at)
        if key not in self.known:
            self.known[key], before = set(), set(self.known)
            while (found := self.ends(self.rules[name], at)) != self.known[key]:
                self.known[key] = found
                for stale in [
                    each for each in self.known if each[1] == at and each != key and each not in before
                ]:
                    del self.known[stale]
        return self.known[key]

    def ends(self, node, at):
        if isinstance(node, str):
            if node in self.rules:
                return self.named(node, at)
            return {
                found.end()
                for start in self.after_gap(at)
                if (found := pattern_of(node).match(self.text, start))
            }
        sign, *items = node
        if sign == "|":
            return set().union(*(self.ends(item, at) for item in items))
        if sign == "-":
            return self.ends(items[0], at) - self.ends(items[1], at)
        found = fresh = {at}
        if sign == "sequence":
            for item in items:
                found = set().union(*(self.ends(item, start) for start in found))
            return found
        found = set() if sign == "+" else {at}
        while fresh := set().union(*(self.ends(items[0], start) for start in fresh)) - found:
            found, fresh = found | fresh, set() if sign == "?" else fresh
        return found


def takes(rules, text):
    data = text.strip().encode()
    return len(data) in Recognizer(rules, data).named(next(iter(rules)), 0)


# Where the printed grammar takes more (True) or less (False) than the parser does. It does not say where
# a blank is needed or forbidden between two tokens, nor which damaged tags PGN's scanner forgives.
KNOWN_GAPS = {(name, True) for name in ("piles", "fen", "pgn", "movetext", "usi")} | {("pgn", False)}


def mutations(rng, text):
    for _ in range(4):
        at = rng.randrange(len(text) + 1)
        yield text[:at] + rng.choice(["", "%", "/", " ", "1", "a", "+", text[at:][:1] * 2]) + text[at + 1 :]


def parses(ludex, name, options, text):
    """Whether the scanner and the grammar take the text, whatever the validator then says."""
    trace = ludex.run("parse", "--trace", "-n", name, *options, "-e", text, status=None).out
    return trace.split()[-1:] == ["accept"]


@pytest.mark.parametrize(
    "name", ["pnn", "hand", "feen", "pmn", "piles", "fen", "pgn", "movetext", "sfen", "usi"]
)
def test_the_ebnf_takes_valid_records_and_refuses_others(ludex, name):
    sys.setrecursionlimit(10000)
    rules = read_rules(ludex("grammar", "-n", name))
    for options, generate in samples.variants(name):
        rng = random.Random(1)
        for text in sorted((generate(rng) for _ in range(30)), key=len)[:8]:
            assert takes(rules, text), text
            for changed in map(str.strip, mutations(rng, text)):
                printed, real = takes(rules, changed), parses(ludex, name, options, changed)
                assert printed == real or (name, printed) in KNOWN_GAPS, changed


@pytest.mark.parametrize("name", NAMES)
def test_every_name_is_defined_and_drawn(ludex, name):
    text = ludex("grammar", "-n", name)
    defined = list(read_rules(text))
    assert {word for word in WORD.findall(text) if word[0].isalpha()} == set(defined)
    picture = ElementTree.fromstring(ludex("grammar", "-n", name, "--svg"))
    assert [each.get("id") for each in picture.iter() if each.get("id")] == defined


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
