"""What holds for the records of every notation of games: damage stays local, building loses nothing that
`fmt` keeps, and a condition on a column finds the rows that show its value."""

import json
import random
import re

import pytest
import samples
from conftest import Command

NAMES = re.findall(r"\w+", Command().run("count", "-n", "hand", "-e", "/", status=2).err.split("reads")[1])
GAMES = [name for name in NAMES[: NAMES.index("not")] if name != "or"]
WRITTEN = [name for name in GAMES if name in Command().written_notations()]

# How a record starts so that nothing before it can claim it.
STARTS = {
    "pgn": r'\[Event "',
    "movetext": r"1\. ",
    "kif": "#KIF version",
    "ki2": "#KI2 version",
    "csa": r"('CSA encoding.*\n)?V\d",
    "usi": "",
    "sgf": r"\(;(CA\[UTF-8\])?(GM|FF|SZ)\[\d",
    "gib": r"\\HS",
}
# Records with what the generators leave out.
ODD = {
    "pgn": [
        '[Site "a"] [White "Ash"] [Site "b"] 1. e4 {Best [%clk 0:03:00]} $1 '
        "(1. d4 {}) {after} () e5 {+0.31/14 0.5s} *",
        '[Round "1"] {one} $3 {two} 1. e4 {[%clk 0:3:0] [%eval 0.20]} '
        "($2 {first} 1. d4) ({no move} $4) 1-0 {}",
    ],
    "kif": [
        "# by hand\n先手：Ann\n備考：a\n備考：b\n"
        "1 ７六歩(77) (0:01/00:09:00)\n&mark\n#aside\n*note\n2 投了\nまで1手でAnnの勝ち",
        "1 ７六歩(77)\n2 パス\n3 昼食休憩",
        "1 ７六歩(77)\n*時間切れにて終局",
    ],
    "csa": ["$NOTE:a\n$NOTE:b\nPI\n+\n'plain\n+7776FU\n'*shown\n'#aside\n'plain\n%TORYO"],
    "usi": ["# first\nposition startpos moves 7g7f"],
    "sgf": [
        "(;CA[UTF-8]FF[4]AP[a\\:b:1]AW[aa]IL[bb]AP[c]PB[x];C[one]B[cc]C[two\\\nlines];PB[y]W[dd](;B[ee]RE[B+])(;GC[z]))",
        "(;SZ[9]B[aa]PB[Ash\nBirch]AB[cc]AB[dd];W[bb]C[ash [3d]: hi])",
    ],
}


def generated(name, seed, count):
    rng = random.Random(seed)
    return [samples.variants(name)[0][1](rng) for _ in range(count)]


def with_clear_starts(ludex, name, count):
    texts = generated(name, 2, 4 * count)
    if name in WRITTEN:
        texts = [ludex("fmt", "-n", name, "-e", text) for text in texts]
    texts = [text.strip() for text in texts if re.match(STARTS[name], text.strip())][:count]
    assert len(texts) > 3
    return [text.encode() for text in texts]


def values(ludex, name, records):
    lines = ludex.json("parse", "-n", name, stdin=b"\n\n".join(records) + b"\n", status=(0, 1))
    return [line["value"] for line in lines]


@pytest.mark.parametrize("name", GAMES)
def test_damage_to_a_record_costs_no_other(ludex, name):
    rng = random.Random(3)
    records = with_clear_starts(ludex, name, 8)
    whole = values(ludex, name, records)
    assert len(whole) == len(records)
    for _ in range(150):
        index = rng.randrange(len(records))
        record = records[index]
        start = rng.randrange(max(1, re.match(STARTS[name].encode(), record).end()), len(record))
        size = min(rng.choice([1, 16, 512]), len(record) - start)
        damaged = rng.choice([record[:start], record[:start] + bytes(size) + record[start + size :]])
        found = values(ludex, name, [*records[:index], damaged, *records[index + 1 :]])
        later = len(records) - index - 1
        assert found[:index] == whole[:index], damaged
        assert found[len(found) - later :] == whole[index + 1 :], damaged
        if 0 in damaged:
            assert None in found, damaged


@pytest.mark.parametrize("name", WRITTEN)
def test_building_a_value_gives_the_canonical_text(ludex, name):
    for text in [*ODD.get(name, []), *generated(name, 4, 60)]:
        value = ludex("parse", "-n", name, "-e", text)
        assert ludex("build", "-n", name, stdin=value) == ludex("fmt", "-n", name, "-e", text), text


@pytest.mark.parametrize(
    ("name", "change", "wanted"),
    [
        ("pgn", lambda game: game["mainline"][0].update(clock=60), "[%clk 0:01:00]"),
        ("pgn", lambda game: game["tags"].update(Site="c"), '[Site "a"]\n[Site "c"]'),
        ("kif", lambda game: game["mainline"][0].update(comments=["new"]), "#aside\n*new"),
        ("sgf", lambda game: game["tags"].update(AP="d", PB="e"), "AP[a\\:b:1]AW[aa]IL[bb]AP[d]PB[x]"),
    ],
)
def test_a_changed_member_wins_over_the_layout(ludex, name, change, wanted):
    game = ludex.json("parse", "-n", name, "-e", ODD[name][0])[0]["value"]
    change(game)
    assert wanted in ludex("build", "-n", name, stdin=json.dumps(game))


@pytest.mark.parametrize("name", GAMES)
def test_a_condition_finds_the_rows_that_show_its_value(ludex, name):
    text = b"\n\n".join(with_clear_starts(ludex, name, 12))
    listed = ludex.run("table", "-n", name, "--columns", "nope", status=2).err
    columns = listed.split("there are: ")[1].split(", tag:")[0].split(", ")
    table = ["table", "-n", name, "--format", "jsonl", "--columns"]
    rows = ludex.json(*table, ",".join(columns), stdin=text)
    refused = set()
    for column in columns:
        for value in {
            row[column] for row in rows if row[column] and str(row[column]).strip() == str(row[column])
        }:
            done = ludex.run(*table, "game_offset", "--tag", f"{column}=={value}", stdin=text, status=(0, 2))
            if done.returncode:
                refused.add(column)
            else:
                wanted = [{"game_offset": row["game_offset"]} for row in rows if row[column] == value]
                assert [json.loads(line) for line in done.out.splitlines()] == wanted, (column, value)
    assert refused == {"file", "ply", "moves"}
