"""All that programs may rely on is listed in tests/surface.txt, and none of it may go."""

import os
import random
import re
import subprocess
import sys

import samples
from conftest import ROOT

LISTED = ROOT / "tests/surface.txt"
ANNOTATED = "{a} $1 1. e4! {b [%clk 0:01:00] [%eval 0.2,9]} ({c} $2 1. d4 {[%eval #3]}) 1... e7e5 1-0 {d}"
OUTPUTS = {
    "check": ["check", "--json", "-e", ANNOTATED],
    "count": ["count", "--json", "-e", ANNOTATED],
    "count --each": ["count", "--json", "--each", "-e", ANNOTATED],
    "parse": ["parse", "-n", "movetext", "-e", "=" + " =" * 1001],
    "parse pgn": ["parse", "-n", "pgn", "-e", '[White "Ash"]' + ANNOTATED],
    "table": ["table", "--format", "jsonl", ROOT / "examples/games.pgn"],
    "table --per ply": ["table", "--format", "jsonl", "--per", "ply", ROOT / "examples/games.pgn"],
}
TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "array", dict: "object"}


def fields(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from fields(item, path + "[]")
    # Tags and EPD operations have the input's own names, and variations nest without end.
    elif (
        isinstance(value, dict)
        and not path.endswith((".tags", ".operations"))
        and path.count("variations") < 2
    ):
        for key, item in value.items():
            if item is not None:
                yield f"{path}.{key} {TYPES[type(item)]}"
                yield from fields(item, f"{path}.{key}")


def command_surface(ludex):
    for command in re.findall(r"(?m)^  (\w+)  ", ludex("--help")):
        text = ludex(command, "--help")
        yield f"command {command}"
        yield from (f"option {command} {name}" for name in re.findall(r"(?m)^  (-\w),", text))
        for name, argument in re.findall(r"(?m)^  (?:-\w,|   ) (--[\w-]+)(?: (\S+))?", text):
            choices = argument.split("|") if "|" in argument else ["VALUE" if argument else ""]
            yield from (f"option {command} {name} {choice}".strip() for choice in choices)
        yield from (f"conversion {a} {b}" for a, b in re.findall(r"(?m)^  (\w+) +to (\w+)", text))
    for per in ("game", "ply"):
        refusal = ludex.run("table", "--per", per, "--columns", "?", "-e", "e4", status=2).err
        yield from (f"column {per} {name}" for name in re.findall(r" (\w+),", refusal.partition("are:")[2]))
    for name, arguments in OUTPUTS.items():
        yield from (f"field {name} {field}" for line in ludex.json(*arguments) for field in fields(line))


def notation_surface(ludex, name):
    yield f"notation {name}"
    for options, generate in samples.variants(name):
        rng = random.Random(1)
        words, text = ["parse", "-n", name, *options], "\n".join(generate(rng) for _ in range(300))
        for record in ludex.json(*words, stdin=text):
            yield from (f"field parse {name} {field}" for field in fields(record["value"], ".value"))
        yield from (
            f"node {name} {kind}" for kind in re.findall(r"(?m)^ *(\w+)", ludex(*words, "--tree", stdin=text))
        )


def codes_page():
    return subprocess.check_output([sys.executable, ROOT / "tools/list-codes"], text=True)


def surface(ludex):
    found = {*command_surface(ludex)}
    found.update(f"code {a} {b}" for a, b in re.findall(r"(?m)^\| `(\w+)` \| (\w+)", codes_page()))
    for name in ludex.notations():
        found.update(notation_surface(ludex, name))
    return found


def test_the_surface_only_grows(ludex):
    listed, found = set(LISTED.read_text().splitlines()), surface(ludex)
    if os.environ.get("LUDEX_PROMISE"):
        listed |= found
        LISTED.write_text("".join(f"{line}\n" for line in sorted(listed)))
    assert listed - found == set(), "programs may rely on these"


def test_the_page_of_codes_matches_the_source():
    """A notation that is still being written may lack its section; CI finds that through tools/promise."""
    page, written = (ROOT / "docs/diagnostics.md").read_text(), codes_page()
    assert all(section in written.split("\n##") for section in page.split("\n##"))
    paths = [*(ROOT / "src").rglob("*.[ch]"), *(ROOT / "grammar").rglob("*.*")]
    sources = "".join(path.read_text() for path in paths)
    declared = re.findall(r'(?m)^LX_(?:ERROR|WARNING)\((\w+),\s*"(\w+)"', sources)
    assert sorted(name for _, name in declared) == sorted(re.findall(r"(?m)^\| `(\w+)`", written))
    assert [variable for variable, _ in declared if sources.count(variable) < 2] == []
