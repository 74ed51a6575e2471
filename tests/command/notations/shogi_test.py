"""Shogi games through every notation, against the moves and the spellings of the generators."""

import json
import random

import pytest
from samples import csa, ki2, kif, kifu, usi

SPELLINGS = {"kif": kif.spell, "ki2": ki2.spell, "csa": csa.spell, "usi": usi.spell}
GAMES = [kifu.play(seed) for seed in range(24)]


def spelt(name, moves):
    return [SPELLINGS[name](moves, index) for index in range(len(moves))]


@pytest.mark.parametrize("name", SPELLINGS)
def test_moves_are_written_and_read_as_the_generators_spell_them(ludex, name):
    lines = "".join(f"position startpos moves {' '.join(spelt('usi', moves))}\n" for moves in GAMES)
    text = ludex("convert", "--strict", "-n", "usi", "--to", name, stdin=lines)
    rows = ludex.json(
        "table", "-n", name, "--format", "jsonl", "--per", "ply", "--columns", "san", stdin=text
    )
    wanted = [move.replace("　", "") for moves in GAMES for move in spelt(name, moves)]
    assert [row["san"].replace("　", "") for row in rows] == wanted
    assert ludex("convert", "--strict", "-n", name, "--to", "usi", stdin=text) == lines


def test_kif_keeps_all_of_ki2(ludex):
    rng = random.Random(1)
    text = "".join(ki2.generate(rng) for _ in range(100))
    through = ludex("convert", "-n", "kif", "--to", "ki2", stdin=ludex("convert", "--to", "kif", stdin=text))
    assert through == ludex("fmt", stdin=text)


@pytest.mark.parametrize(
    "name, generate", [("kif", kif.generate), ("ki2", ki2.generate), ("csa", csa.generate)]
)
def test_threads_and_ranges_read_what_one_thread_does(ludex, tmp_path, name, generate):
    rng = random.Random(2)
    openings = ["", "", "'CSA encoding=UTF-8\n'c\n" if name == "csa" else "# A program\n\n"]
    games = [
        rng.choice(openings) + generate(rng).removesuffix(rng.choice(["/", ""])) + "\n" for _ in range(60)
    ]
    path = tmp_path / f"games.{name}"
    path.write_bytes(b"".join(game.encode(rng.choice(["utf-8", "cp932"])) for game in games))
    whole = ludex("fmt", "-j", 1, path)
    assert whole.count("encoding=") == len(games) and "\ufffd" not in whole
    assert ludex("fmt", "-j", 2, "--piece-size", 500, path) == whole
    ends = [*range(0, path.stat().st_size, 4999), path.stat().st_size]
    parts = [
        ludex("convert", "--to", "usi", "--range", f"{a}:{b}", path)
        for a, b in zip(ends, ends[1:], strict=False)
    ]
    assert all(parts[:-1]) and "".join(parts) == ludex("convert", "--to", "usi", path)


REASONS = [
    "resignation",
    "checkmate",
    "timeout",
    "foul",
    "default",
    "declaration",
    "try",
    "repetition",
    "impasse",
    "move limit",
    "draw",
    "interruption",
    "sealed move",
    "no mate",
    "takeback",
    "error",
]


@pytest.mark.parametrize("name", ["kif", "ki2", "csa"])
def test_every_result_survives_writing_whatever_its_reason(ludex, name):
    endings = [{"reason": why, "result": result} for why in REASONS for result in ("1-0", "0-1", "1/2-1/2")]
    values = "".join(json.dumps({"mainline": [{"usi": "7g7f"}], "ending": end}) + "\n" for end in endings)
    text = ludex("build", "-n", name, stdin=values)
    read = [game["value"]["ending"] for game in ludex.json("parse", "-n", name, stdin=text)]
    # Only CSA's summary can join any reason to any result.
    for field in ("result", "reason") if name == "csa" else ("result",):
        assert [ending[field] for ending in read] == [ending[field] for ending in endings]
