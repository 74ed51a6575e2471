"""PILES against recorded neighbours, against a plain model of its meaning, and at its limits."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

PUZZLES = json.loads((Path(__file__).parents[2] / "conformance/puzzles.json").read_text())


def parse(ludex, lines, *options):
    records = ludex.json("parse", "-n", "piles", *options, stdin="\n".join(lines), status=(0, 1))
    assert len(records) == len(lines)
    return records


def codes(record):
    return [found["code"] for found in record["diagnostics"]]


def touching(puzzle):
    return {int(a): {b for side in sides.values() for b in side} for a, sides in puzzle["neighbours"].items()}


def adjacency_list(puzzle):
    pairs = [f"{a} {b}" for a, others in touching(puzzle).items() for b in others if a > b]
    return "\n".join([str(puzzle["pieces"]), *pairs, *(f"{a} -1" for a in puzzle["boundary"])])


@pytest.mark.parametrize("name", PUZZLES)
def test_every_side_has_its_recorded_neighbours(ludex, name):
    neighbours = PUZZLES[name]["neighbours"]
    cases = [(a, side, b) for a in neighbours for side in neighbours["2"] for b in neighbours if a != b]
    records = parse(ludex, [f"{a}[{side}]-{b}" for a, side, b in cases], "--puzzle", name)
    touches = touching(PUZZLES[name])
    for (a, side, b), record in zip(cases, records, strict=True):
        assert ("untrue_hint" not in codes(record)) == (int(b) in neighbours[a].get(side, [])), (a, side, b)
        assert ("disconnected_group" not in codes(record)) == (int(b) in touches[int(a)]), (a, b)


def random_groups(rng, keywords, pieces, offset):
    """Each group as its text, its pieces, and whether its closure strays."""
    for _ in range(rng.randint(1, 4)):
        words, members = [], []
        for _ in range(rng.choice((1, 2, 3, 5, 30))):
            first = last = rng.randint(1, pieces)
            if rng.random() < 0.3:
                last = max(1, min(pieces, first + rng.randint(-5, 5)))
            step = 1 if first <= last else -1
            word = f"{first + offset}:{last + offset}" if first != last else str(first + offset)
            run = range(first + offset, last + offset + step, step)
            if keywords and rng.random() < 0.1:
                word, run = rng.choice(list(keywords.items()))
            words.append(rng.choice(("-{}", "-{}", "(-{})", " - {}")).format(word) if words else word)
            members += run
        target = rng.randint(1, pieces) + offset if rng.random() < 0.2 else members[0]
        text = "".join(words) + ("" if target == members[0] else f"@{target}")
        yield text, list(dict.fromkeys([*members, target])), target not in members


def united(sets):
    result = []
    for new in map(set, sets):
        result = [old for old in result if not old & new] + [new.union(*(old for old in result if old & new))]
    return sorted(map(sorted, result))


def check_against_model(ludex, options, pieces, keywords=None, touches=None, offset=0):
    rng = random.Random(pieces)
    cases = [list(random_groups(rng, keywords, pieces, offset)) for _ in range(400)]
    records = parse(ludex, [",".join(text for text, _, _ in case) for case in cases], *options)
    for case, record in zip(cases, records, strict=True):
        groups = [members for _, members, _ in case]
        wanted = ["stray_closure" for _, _, strays in case if strays]
        if "--merge" in options:
            wanted += ["dropped_group" for group in united(groups) if len(group) == 1]
            groups = [group for group in united(groups) if len(group) > 1]
        for index, group in enumerate(groups):
            if any(set(group) & set(earlier) for earlier in groups[:index]):
                wanted.append("overlapping_groups")
            if touches and len(united({a} | touches[a] & set(group) for a in group)) > 1:
                wanted.append("disconnected_group")
        assert (record["value"]["groups"], sorted(codes(record))) == (groups, sorted(wanted)), case


@pytest.mark.parametrize("options", [[], ["--merge"]])
@pytest.mark.parametrize(
    ("pieces", "offset"), [(12, 0), (300, 0), (300, 8000), (20000, 0), (200, 2**31 - 201)]
)
def test_groups_and_warnings_follow_the_model(ludex, options, pieces, offset):
    check_against_model(ludex, options, pieces, offset=offset)


@pytest.mark.parametrize("options", [[], ["--merge"]])
@pytest.mark.parametrize("listed", [False, True])
@pytest.mark.parametrize("name", ["rect:3x4", "hex:4", "concentric:5"])
def test_groups_on_a_puzzle_follow_the_model(ludex, name, listed, options):
    puzzle = PUZZLES[name]
    inner = [piece for piece in range(1, puzzle["pieces"] + 1) if piece not in puzzle["boundary"]]
    keywords = {"boundary": puzzle["boundary"], "inner": inner}
    options = [*options, "--puzzle", adjacency_list(puzzle) if listed else name]
    check_against_model(ludex, options, puzzle["pieces"], keywords, touching(puzzle))


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 5), (5, 1), (2, 4), (4, 2), (3, 3), (5, 6)])
def test_keywords_on_narrow_rectangles(ludex, rows, columns):
    cells = [(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)]
    tests = {
        "boundary": lambda row, column: row in (1, rows) or column in (1, columns),
        "inner": lambda row, column: 1 < row < rows and 1 < column < columns,
        f"R{rows}": lambda row, _: row == rows,
        "C1": lambda _, column: column == 1,
        f"C{columns}": lambda _, column: column == columns,
    }
    records = parse(ludex, list(tests), "--puzzle", f"rect:{rows}x{columns}")
    for selects, record in zip(tests.values(), records, strict=True):
        pieces = [number for number, cell in enumerate(cells, 1) if selects(*cell)]
        assert record["value"] == ({"groups": [pieces]} if pieces else None)


@pytest.mark.parametrize(
    ("text", "options", "wanted"),
    [
        ("1" + "(-2" * 1000 + "[N]" + ")" * 1000, [], set()),
        ("1" + "[E](-2" * 1000 + ")" * 1000, ["--puzzle", "rect:2x2"], {"untrue_hint"}),
        ("1" + "(-2" * 1001 + ")" * 1001, [], {"nesting_too_deep"}),
        ("1" + "(-2" * 100000, [], {"nesting_too_deep"}),
        ("1" + "(-2" * 1000 + "(-3)" + ")" * 1000, [], {"nesting_too_deep"}),
        (",".join(map(str, range(9000, 0, -1))) + ",4500", [], {"overlapping_groups"}),
        ("1" + "(-2)" * 100000, [], set()),
        ("[" * 100000, [], {"invalid_list"}),
        ("1" + "-1" * 1000000, [], {"too_many_pieces"}),
        ("1:600000,1:600000", [], {"too_many_pieces"}),
        ("1:1000000@1000001", [], {"too_many_pieces"}),
        ("1" + ",1" * 100000, [], {"overlapping_groups"}),
        ("1" + ",1" * 100000, ["--merge"], {"dropped_group"}),
        ("boundary" + "[E]@40002" * 50000, ["--puzzle", "rect:40000x40000"], {"stray_closure"}),
        ("all", ["--puzzle", "rect:40000x40000"], {"too_many_pieces"}),
        ("!1," * 100000 + "!1", ["--puzzle", "hex:200"], {"too_many_pieces"}),
        ("boundary-ring26753", ["--puzzle", "hex:26755"], set()),
        ("boundary[I]-ring26753", ["--puzzle", "concentric:26755"], set()),
        ("C2147483647[W]-2147483646", ["--puzzle", "rect:1x2147483647"], set()),
    ],
    ids=lambda value: str(value)[:30],
)
def test_large_records_are_read_or_refused_by_name(ludex, text, options, wanted):
    first, second = parse(ludex, [text, "1-2"], *options)
    assert set(codes(first)) == wanted
    assert second["value"] == {"groups": [[1, 2]]}


@pytest.mark.parametrize("listed", [False, True])
@pytest.mark.parametrize("name", ["rect:3x4", "hex:3", "concentric:3"])
def test_a_picture_numbers_every_piece_and_colours_every_group(ludex, name, listed):
    puzzle = adjacency_list(PUZZLES[name]) if listed else name
    picture = ElementTree.fromstring(ludex("draw", "-n", "piles", "--puzzle", puzzle, "-e", "2-3,1-12,6-7"))
    (numbers,) = picture.findall(".//*[@class='numbers']")
    assert [int(number.text) for number in numbers] == list(range(1, PUZZLES[name]["pieces"] + 1))
    assert len({(number.get("x"), number.get("y")) for number in numbers}) == len(numbers)
    colours = {group.get("fill") for group in picture.findall(".//*[@class='group']")}
    assert len(colours) == 3
    assert all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in colours)
    assert len(picture.findall(".//*[@class='apart']")) == 1
