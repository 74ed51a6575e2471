"""The folders of src/ include each other in one direction only, as docs/architecture.md explains."""

import graphlib
import re

from conftest import ROOT

# A folder may include those before it. grammar/NAME counts as part of the notation that lists it.
ORDER = [
    "include",
    "core",
    "validate",
    "reader",
    "json",
    "rules",
    "board",
    "games",
    "marks",
    "notations",
    "convert",
    "system",
    "io",
    "cli",
]
SOURCES = ("*.c", "*.h", "*.re", "*.y")


def grammar_owners():
    """Each folder of grammar/, with the first notation whose meson.build names it."""
    owners = {}
    for path in sorted(ROOT.glob("src/notations/*/meson.build")):
        listed = re.search(r"'grammars': \[(.*?)\]", path.read_text(), re.DOTALL)
        for name in re.findall(r"'(\w+)'", listed[1] if listed else ""):
            owners.setdefault(name, path.parent.name)
    return owners


OWNERS = grammar_owners()


def folder_of(path):
    """Such as ("core", "") or ("notations", "pgn")."""
    top, name, *rest = path.relative_to(ROOT).parts
    if top == "grammar":
        shared = {"common": ("include", ""), "json": ("json", "")}
        return shared.get(name, ("notations", OWNERS.get(name, name)))
    if top == "bindings":
        return "cli", ""
    return name, rest[0] if name in ("notations", "rules") and len(rest) > 1 else ""


def source_files():
    found = [
        path
        for top in ("src", "grammar", "bindings")
        for name in SOURCES
        for path in (ROOT / top).rglob(name)
    ]
    return sorted(path for path in found if "node_modules" not in path.parts)


def resolve(path, name):
    """The file that an include names. For a header that lemon writes, it is the grammar."""
    if generated := re.fullmatch(r"(\w+)_grammar\.h", name):
        return ROOT / "grammar" / generated[1] / f"{generated[1]}.y"
    candidates = (
        folder / name for folder in (path.parent, ROOT / "src", ROOT / "src/include", ROOT / "grammar")
    )
    return next((found.resolve() for found in candidates if found.exists()), None)


def includes():
    """Pairs of files, of which the first includes the second."""
    for path in source_files():
        names = re.findall(r'(?:#\s*include|!include(?::re2c)?)\s*"([^"]+)"', path.read_text())
        for name in names + " ".join(re.findall(r"//@ with (.*)", path.read_text())).split():
            if included := resolve(path, name):
                yield path, included


def describe(path, included):
    return f"{path.relative_to(ROOT)} includes {included.relative_to(ROOT)}"


def test_every_folder_has_a_place_in_the_order():
    assert {folder_of(path)[0] for path in source_files()} == set(ORDER)


def test_includes_follow_the_order():
    pairs = list(includes())
    assert len(pairs) > 100
    assert not [
        describe(path, included)
        for path, included in pairs
        if ORDER.index(folder_of(included)[0]) > ORDER.index(folder_of(path)[0])
    ]


def test_notations_and_rules_form_no_circle():
    uses = {}
    for path, included in includes():
        if folder_of(path) != folder_of(included):
            uses.setdefault(folder_of(path), set()).add(folder_of(included))
    # The sorter raises CycleError, with the folders of the circle.
    assert ("notations", "pgn") in graphlib.TopologicalSorter(uses).static_order()


def test_shared_layers_know_no_game():
    shared = ("include", "core", "validate", "reader", "games", "marks", "system", "io", "cli")
    assert not [
        describe(path, included)
        for path, included in includes()
        if folder_of(path)[0] in shared and folder_of(included)[0] in ("rules", "notations", "convert")
    ]


def test_no_notation_asks_which_others_are_built():
    assert not [
        str(path.relative_to(ROOT))
        for path in source_files()
        if folder_of(path)[0] == "notations" and folder_of(path)[1] and "LUDEX_WITH_" in path.read_text()
    ]


def test_notations_use_the_authors_header_alone():
    """PGN's vector path is the one exception."""
    shared = ("include", "core", "validate", "reader", "json", "games")
    assert not [
        describe(path, included)
        for path, included in includes()
        if folder_of(path)[0] in ("notations", "rules", "board")
        and (folder_of(path)[0] != "notations" or (ROOT / "src/notations" / folder_of(path)[1]).exists())
        and folder_of(included)[0] in shared
        and included.name not in ("ludex.h", "ludex_author.h")
        and included.suffix != ".re"
        and path.parent != ROOT / "src/notations/pgn/vector"
    ]
