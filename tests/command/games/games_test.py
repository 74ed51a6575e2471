"""Whole games: generated ones always, and a corpus of real ones where LUDEX_SHARED names its folder."""

import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import ROOT, require
from samples import pgn

ROSTER = ("Event", "Site", "Date", "Round", "White", "Black", "Result")
CORPUS = sorted(Path(os.environ.get("LUDEX_SHARED", ROOT)).glob("corpus/bench/*.pgn.zst"))
# Real games are slow to go through under a sanitizer, and add nothing there.
SOURCES = ["generated", *([] if os.environ.get("LUDEX_SANITIZED") else CORPUS)]


@pytest.fixture(scope="module", params=SOURCES, ids=lambda source: Path(source).name)
def text(request):
    if request.param != "generated":
        return subprocess.check_output(["zstd", "-dc", request.param])
    rng = random.Random(6)
    return (ROOT / "examples/games.pgn").read_bytes() + "\n".join(
        pgn.generate(rng) for _ in range(300)
    ).encode()


def split_games(text):
    return re.split(rb"(?m)^(?=\[Event )", text)[1:]


def variant_of(game):
    found = re.search(rb'\[Variant "([^"]*)"', game)
    return found[1].decode() if found else "Standard"


def test_fmt_loses_nothing_and_is_a_fixed_point(ludex, text):
    formatted = ludex("fmt", stdin=text)
    assert ludex("fmt", "--strict", stdin=formatted) == formatted
    assert all(
        len(line) < 80 or " " not in line or line[0] == "["
        for line in formatted.split("\n")
        if "{" not in line
    )
    before, after = (ludex("parse", stdin=source).split("\n")[:-1] for source in (text, formatted))
    assert len(before) == len(after) > 100
    for one, other in zip(before, after, strict=True):
        # Wrong move numbers are warned of, and mended.
        moves = [line.partition('},"result"')[2].rpartition(',"diagnostics":')[0] for line in (one, other)]
        assert moves[0] == moves[1] != ""
        tags = [
            set(re.findall(r'"(\w+)":("(?:[^"\\]|\\.)*")', line.partition('},"result"')[0]))
            for line in (one, other)
        ]
        assert tags[0] <= tags[1] and all(name in ROSTER for name, _ in tags[1] - tags[0])


def test_pgn_extract_finds_the_same_moves_in_what_fmt_writes(ludex, text):
    extract = shutil.which("pgn-extract", path=f"{os.environ['PATH']}:/usr/games")
    require(extract, "pgn-extract")
    standard = b"".join(
        game for game in split_games(text) if variant_of(game) in ("Standard", "From Position")
    )
    options = ["-s", "--quiet", "-Wuci", "-C", "-N", "-V", "--notags", "--noresults"]
    done = subprocess.run(
        [extract, *options], input=ludex("fmt", stdin=standard).encode(), capture_output=True, check=True
    )
    assert (
        re.findall(r"[a-h][1-8]\w+", done.stdout.decode().lower())
        == ludex("convert", "--to", "uci", stdin=standard).split()
    )


def test_a_games_pmn_leads_from_its_first_feen_to_its_last(ludex, text):
    games = [game for game in split_games(text) if variant_of(game) in ("Standard", "Chess960", "Crazyhouse")]
    count = int(os.environ.get("LUDEX_GAMES", "60"))
    sample = b"".join(random.Random(7).sample(games, min(count, len(games))))
    positions = iter(ludex("convert", "--to", "feen", "--every", stdin=sample).splitlines())
    moves = iter(ludex("convert", "--to", "pmn", stdin=sample).split())
    for row in ludex.json("count", "--each", "--json", stdin=sample):
        first, *later = (next(positions) for _ in range(row["positions"]))
        played = "\n".join(next(moves) for _ in later)
        assert ludex("apply", "--position", first, stdin=played).splitlines() == later
    assert next(positions, None) is next(moves, None) is None


def test_one_wrong_move_is_found_on_its_line_and_costs_one_game(ludex, text):
    rng = random.Random(8)
    games = [game for game in split_games(text) if variant_of(game) == "Standard"][:300] or split_games(text)[
        :300
    ]
    clean = [record["value"] for record in ludex.json("parse", stdin=b"".join(games))]
    lines, line = {}, 1
    for index, game in enumerate(games):
        # Tags and comments are blanked out, so that only moves are chosen.
        bare = re.sub(rb"(?m)\{[^}]*\}|^\[.*", lambda found: b" " * len(found[0]), game)
        moves = list(re.finditer(rb"[KQRBNP]?[a-h1-8]?[x@]?[a-h][1-8](=.)?", bare))
        if moves and rng.random() < 0.2:
            move = rng.choice(moves)
            # No knight goes from a corner to the opposite one.
            games[index] = game[: move.start()] + b"Na1h8" + game[move.end() :]
            lines[index] = line + game[: move.start()].count(b"\n")
        line += game.count(b"\n")
    records = ludex.json("parse", stdin=b"".join(games), status=1)
    assert len(records) == len(games) and len(lines) > 10
    for index, record in enumerate(records):
        found = [
            (error["code"], error["line"])
            for error in record["diagnostics"]
            if error["code"] != "move_number"
        ]
        assert found == ([("illegal_move", lines[index])] if index in lines else [])
        assert record["value"] == (None if index in lines else clean[index])
