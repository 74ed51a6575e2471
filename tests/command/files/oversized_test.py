"""A record past --max-record-size costs itself alone, whether or not its end is in view."""

import pytest

GOOD = b'[Event "good"]\n[Round "1"]\n\n1. d4 d5 *\n\n'
SHAPES = {
    "comment": lambda n: b'[Event "big"]\n\n1. e4 {' + b"some words\n" * n + b"} *\n\n",
    "moves": lambda n: b'[Event "big"]\n\n' + b"Nf3 Nf6 Ng1 Ng8\n" * n + b"*\n\n",
    "tags": lambda n: b'[Event "big"]\n' + b"".join(b'[T%d "v"]\n' % i for i in range(n)) + b"\n*\n\n",
    "one tag": lambda n: b'[Event "' + b"0123456789" * n + b'"]\n\n*\n\n',
}


@pytest.mark.parametrize("size", [200, 50_000])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("after", [GOOD, b'[White "Ash"]\n1. c4 *\n'])
def test_the_games_around_it_are_read_and_its_bytes_kept(ludex, tmp_path, shape, size, after):
    big, rejects = SHAPES[shape](size), tmp_path / "rejects"
    words = ["parse", "-n", "pgn", "--max-record-size", "1K", "--rejects", rejects]
    first, refused, last = ludex.json(*words, stdin=GOOD + big + after, status=1)
    assert first["ok"] and last["ok"]
    assert [(found["code"], found["line"]) for found in refused["diagnostics"]] == [("record_too_large", 6)]
    assert last["line"] == 1 + (GOOD + big).count(b"\n")
    assert rejects.read_bytes().strip() == big.strip()


def test_a_game_without_tags_may_follow(ludex):
    text = SHAPES["moves"](50_000) + b"1. c4 *\n"
    records = ludex.json("parse", "-n", "pgn", "--max-record-size", "1K", stdin=text, status=1)
    assert [record["ok"] for record in records] == [False, True]
