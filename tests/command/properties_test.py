"""What must hold of every notation that has a generator in tests/samples. Outside projects run these too."""

import codecs
import json
import os
import random

import pytest
import samples
from conftest import Command

VARIANTS = [
    pytest.param(name, options, generate, id=" ".join([name, *options]))
    for name in Command().written_notations()
    for options, generate in samples.variants(name)
]


def records(generate, count, seed=1):
    rng = random.Random(seed)
    return [generate(rng) for _ in range(count)]


ADDED_TAGS = {"Event", "Site", "Date", "Round", "White", "Black", "Result", "SetUp", "FEN", "手合割", "CA"}


def without_added_tags(value, original):
    """Canonical text adds the tags that its format requires, and may lose none."""
    if not (isinstance(value, dict) and "tags" in value):
        return value
    added = ADDED_TAGS - set(original["tags"])
    return {**value, "tags": {name: text for name, text in value["tags"].items() if name not in added}}


def meaning(value, unordered=False):
    """A value without the order of a hand, which canonical text may change."""
    if isinstance(value, dict):
        return {
            key: meaning(item, unordered or key in ("pieces", "hand", "held")) for key, item in value.items()
        }
    return sorted(value, key=str) if unordered and isinstance(value, list) else value


def values(ludex, arguments, text):
    return [record["value"] for record in ludex.json("parse", *arguments, stdin=text)]


@pytest.mark.parametrize("name, options, generate", VARIANTS)
def test_canonical_text_is_a_fixed_point_with_the_same_value(ludex, name, options, generate):
    arguments = ["-n", name, *options]
    text = "\n".join(records(generate, 500))
    canonical = ludex("fmt", *arguments, stdin=text)
    assert ludex("fmt", *arguments, stdin=canonical).split() == canonical.split()
    before = [meaning(value) for value in values(ludex, arguments, text) if value != {"groups": []}]
    assert len(before) > 400
    after = values(ludex, arguments, canonical)
    assert [meaning(without_added_tags(*pair)) for pair in zip(after, before, strict=True)] == before


@pytest.mark.parametrize("name, options, generate", VARIANTS)
def test_a_built_value_parses_as_that_value(ludex, name, options, generate):
    arguments = ["-n", name, *options]
    if "cannot write" in ludex.run("build", *arguments, status=None).err and os.environ.get("LUDEX_SAMPLES"):
        pytest.skip(f"{name} has no builder")
    parsed = values(ludex, arguments, "\n".join(records(generate, 500)))
    # PILES without groups has no text, and its keywords have no value without a puzzle.
    before = [value for value in parsed if value not in ({"groups": []}, {"groups": None})]
    assert len(before) > 100
    built = ludex("build", *arguments, stdin="\n".join(map(json.dumps, before)))
    after = values(ludex, arguments, built)
    assert [meaning(without_added_tags(*pair)) for pair in zip(after, before, strict=True)] == list(
        map(meaning, before)
    )
    again = ludex("build", *arguments, stdin="\n".join(json.dumps(value, indent=1) for value in after))
    assert values(ludex, arguments, again) == after


SAVED_AS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16-le": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n").encode(),
    "indented": lambda text: text.replace("\n", "\n  ").encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "ctrl-z": lambda text: text.encode() + b"\x1a",
    "two files joined": lambda text: text.replace("\n", "\n\ufeff", 1).encode(),
}


@pytest.mark.parametrize("name, options, generate", VARIANTS)
def test_files_as_people_save_them(ludex, tmp_path, name, options, generate):
    text = "\n".join(records(generate, 20)) + "\n"
    clean = values(ludex, ["-n", name, *options], text)
    assert len(clean) == 20
    path = tmp_path / f"SAVED.{name.upper()}"
    for how, save in SAVED_AS.items():
        path.write_bytes(save(text))
        assert values(ludex, [*options, path], b"") == clean, how
