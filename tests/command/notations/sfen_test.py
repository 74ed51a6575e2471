"""sfen beside Fairy-Stockfish, a shogi engine that shares no code with it."""

import os
import random
import re
import shutil
import subprocess
from collections import Counter

import pytest
from conftest import require
from samples.sfen import generate


class Engine:
    def __init__(self, process):
        self.process = process
        self.ask("usi", until="usiok")

    def ask(self, commands, until):
        print(commands, file=self.process.stdin, flush=True)
        answer = ""
        for line in self.process.stdout:
            answer += line
            if line.startswith(until):
                return answer
        pytest.fail(f"the engine ended after {commands}")

    def show(self, position):
        """The position as the engine writes it, and whether the side to move is in check."""
        answer = self.ask(f"position {position}\nd", until="Checkers:")
        return re.search(r"^Sfen: (.*)", answer, re.MULTILINE)[1], bool(answer.split("Checkers:")[1].strip())

    def moves(self):
        return re.findall(r"^(\S+): 1$", self.ask("go perft 1", until="Nodes searched"), re.MULTILINE)


@pytest.fixture(scope="module")
def engine():
    path = shutil.which("fairy-stockfish", path=f"{os.environ['PATH']}:/usr/games")
    require(path, "fairy-stockfish")
    with subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield Engine(process)


@pytest.fixture(scope="module")
def played(engine):
    """The positions of random games, each with its legal moves and whether it is check."""
    rng, positions = random.Random(1), []
    for _ in range(10):
        step = "startpos"
        for _ in range(200):
            sfen, check = engine.show(step)
            moves = engine.moves()
            positions.append((sfen, moves, check))
            if not moves:
                break
            step = f"sfen {sfen} moves {rng.choice(moves)}"
    return positions


def cells_of(sfen):
    return re.findall(r"\+?[^/]", re.sub(r"\d", lambda digit: "." * int(digit[0]), sfen.split()[0]))


def hands_of(sfen):
    return Counter(
        {piece: int(count or 1) for count, piece in re.findall(r"(\d*)([A-Za-z])", sfen.split()[2])}
    )


def test_both_read_the_same_position(ludex, engine, played):
    rng = random.Random(2)
    dealt = [sfen for sfen in (generate(rng) for _ in range(1000)) if "K" in sfen]
    positions = [sfen for sfen, _, _ in played] + dealt
    assert len(positions) > 2000
    text = "\n".join(positions)
    records = ludex.json("parse", "-n", "sfen", stdin=text)
    canonical = ludex("fmt", "-n", "sfen", stdin=text).splitlines()
    for sfen, record, rewritten in zip(positions, records, canonical, strict=True):
        theirs, value = engine.show(f"sfen {sfen}")[0], record["value"]
        assert [cell or "." for rank in value["board"] for cell in rank] == cells_of(theirs)
        assert (value["turn"][0], value["hands"]) == (theirs.split()[1], hands_of(theirs))
        assert engine.show(f"sfen {rewritten}")[0] == theirs


@pytest.mark.parametrize("dialect", ["2025", "2026"])
def test_a_position_comes_back_from_feen(ludex, engine, played, dialect):
    positions = [sfen for sfen, _, _ in played]
    feens = ludex("convert", "-n", "sfen", "--to", "feen", "--dialect", dialect, stdin="\n".join(positions))
    back = ludex("convert", "-n", "feen", "--to", "sfen", "--dialect", dialect, stdin=feens).splitlines()
    for sfen, again in zip(positions, back, strict=True):
        assert engine.show(f"sfen {again}")[0].split()[:3] == sfen.split()[:3]


def drops(sfen):
    """Each drop on an empty square, legal or not, with the board that it leaves."""
    cells = cells_of(sfen)
    for piece in hands_of(sfen):
        for square, cell in enumerate(cells):
            if cell == "." and piece.isupper() == (sfen.split()[1] == "b"):
                after = [*cells[:square], piece, *cells[square + 1 :]]
                board = "/".join("".join(after[start : start + 9]) for start in range(0, 81, 9))
                yield f"{piece.upper()}*{9 - square % 9}{'abcdefghi'[square // 9]}", board.replace(".", "1")


def test_a_drop_gives_a_valid_position_just_if_it_is_legal(ludex, played):
    quiet = [(sfen, moves) for sfen, moves, check in played[::3] if not check]
    trials = [(f"{board} b -", drop in moves) for sfen, moves in quiet for drop, board in drops(sfen)]
    records = ludex.json("parse", "-n", "sfen", stdin="\n".join(sfen for sfen, _ in trials), status=1)
    assert [
        sfen for (sfen, legal), record in zip(trials, records, strict=True) if record["ok"] != legal
    ] == []
    codes = Counter(diagnostic["code"] for record in records for diagnostic in record["diagnostics"])
    assert set(codes) == {"two_pawns", "stuck_piece"}
    assert min(codes.values()) > 100
