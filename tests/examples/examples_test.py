"""Runs the programs of examples/, from the folder that the environment variable LUDEX_EXAMPLES names."""

import gzip
import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get("LUDEX_EXAMPLES", ROOT / "build/examples"))
GAMES = ROOT / "examples/games.pgn"
BAD_GAME = '[Event "?"]\n\n1. e4 e5 2. Ke3 *\n\n'
EXIT_ALLOCATED = 42


def run(program, *arguments, status=0):
    done = subprocess.run([PROGRAMS / program, *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stderr
    return done


def sample_records(ludex):
    lines = ludex("notations").splitlines()
    return {line.split()[0]: line.split(", such as ", 1)[1] for line in lines}


def test_embed_counts_records(tmp_path):
    assert run("embed", "pgn", GAMES).stdout == "3 records, 0 invalid\n"
    (tmp_path / "hands").write_text("3P2B/p\n\n1P/\n/\n")
    done = run("embed", "hand", tmp_path / "hands", status=1)
    assert done.stdout == "3 records, 1 invalid\n"
    assert done.stderr.startswith(f"{tmp_path}/hands:3:1: ")


def test_embed_tells_a_failure_from_an_empty_file(tmp_path):
    assert run("embed", "hand", os.devnull).stdout == "0 records, 0 invalid\n"
    assert run("embed", "hand", tmp_path / "missing", status=2).stdout == ""
    assert run("embed", "hand", tmp_path, status=2).stdout == ""
    assert " pgn" in run("embed", "png", GAMES, status=2).stderr


def test_split_lists_its_files(ludex, tmp_path):
    done = run("split", GAMES, tmp_path / "{result}.pgn")
    assert done.stdout == f"{tmp_path}/1-0.pgn 2\n{tmp_path}/0-1.pgn 1\n"
    assert (tmp_path / "1-0.pgn").read_text() == ludex("filter", "--result", "1-0", GAMES)
    assert "a brace has no partner" in run("split", GAMES, "{result", status=1).stderr


def test_fixed_buffer_gives_the_values_of_the_command(ludex):
    for notation, text in sample_records(ludex).items():
        value, diagnostics, _ = run("fixed_buffer", notation, text, "\x01").stdout.splitlines()
        assert json.loads(value) == ludex.json("parse", "-n", notation, "-e", text)[0]["value"]
        assert "error" in [diagnostic["severity"] for diagnostic in json.loads(diagnostics)]


def test_fixed_buffer_does_not_fill_with_use():
    warm = run("fixed_buffer", "hand", *["3P2B/p"] * 1000).stdout.splitlines()[-1]
    assert run("fixed_buffer", "hand", *["3P2B/p"] * 5000).stdout.splitlines()[-1] == warm


def test_a_full_buffer_is_a_status():
    assert "memory" in run("fixed_buffer", "piles", "1:100000", status=1).stdout


@pytest.mark.skipif(
    not (PROGRAMS / "walk_no_malloc").exists(), reason="this build's instrumentation allocates"
)
def test_short_records_need_no_malloc(ludex):
    run("walk_no_malloc", "1. e4 *", status=EXIT_ALLOCATED)  # The trap works.
    for notation, text in sample_records(ludex).items():
        arguments = (notation, text, "\x01", text + "\x01")
        assert run("fixed_buffer_no_malloc", *arguments).stdout == run("fixed_buffer", *arguments).stdout


def test_walk_lists_moves_and_variations():
    assert run("walk", "1. e4 {[%clk 0:03:00] best} e5 (1... c5) 1-0").stdout.splitlines() == [
        "e4      e2e4  rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1 (180 s left) {best}",
        "e5      e7e5  rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
        "  c5      c7c5  rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
        "1-0",
    ]
    assert "Ke3" in run("walk", BAD_GAME, status=1).stderr


def test_threads_keep_the_order_of_a_compressed_file(ludex, tmp_path):
    path = tmp_path / "games.pgn.gz"
    path.write_bytes(gzip.compress((GAMES.read_text() + BAD_GAME).encode() * 2000, compresslevel=1))
    numbers, texts = zip(
        *(line.split(": ", 1) for line in run("threads", path).stdout.splitlines()), strict=True
    )
    assert list(map(int, numbers)) == list(range(1, 8001))
    positions = [text for text in texts if not text.startswith("line ")]
    assert positions == ludex("convert", "--to", "fen", GAMES).splitlines() * 2000


def test_the_referee_refuses_a_move_and_stops_at_the_end():
    moves = "f3\nKe7\ne7e5\ng4\nQh4\na3\n"
    lines = subprocess.check_output([PROGRAMS / "referee", "movetext"], input=moves, text=True).splitlines()
    assert lines[0] == "black to move"
    assert lines[1].startswith("refused: 1... Ke7: ")
    assert lines[-2:] == ["checkmate", "1. f3 e5 2. g4 Qh4# *"]
