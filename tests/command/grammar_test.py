"""`ludex grammar`: every name is defined and drawn, and the manual shows today's."""

import os
import re
from xml.etree import ElementTree

import pytest
from conftest import ROOT, Command
from printed_grammar import WORD, read_rules

NAMES = Command().notations()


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
