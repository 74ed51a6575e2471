"""Rows, conditions, lines and merged trees agree with each other, in every notation that has variations."""

import random
from collections import Counter

import pytest
import samples
from conftest import capped

NOTATIONS = ["pgn", "kif", "ki2", "sgf"]


def games(name, count, seed=1):
    rng = random.Random(seed)
    return [samples.variants(name)[0][1](rng) for _ in range(count)]


def rows(ludex, name, text, columns, *flags):
    found = ludex.json("table", "-n", name, "--format", "jsonl", "--columns", columns, *flags, stdin=text)
    return [tuple(row.values()) for row in found]


def moves(ludex, name, text, columns="line,fen"):
    return rows(ludex, name, text, columns, "--per", "ply", "--variations")


@pytest.mark.parametrize("name", NOTATIONS)
def test_the_lines_of_a_game_hold_all_its_moves_and_no_others(ludex, name):
    for text in games(name, 25):
        lines = ludex("edit", "-n", name, "--lines", stdin=text)
        assert set(moves(ludex, name, lines, "line,fen_before")) == set(
            moves(ludex, name, text, "line,fen_before")
        )
        assert moves(ludex, name, lines) == rows(ludex, name, lines, "line,fen", "--per", "ply")
        first, *others = rows(ludex, name, lines, "san,result,ending")
        assert [first] == rows(ludex, name, text, "san,result,ending")
        assert all(result == "*" or ending for _, result, ending in others)


@pytest.mark.parametrize("name", NOTATIONS)
def test_a_merged_tree_counts_each_line_once_for_each_game(ludex, name):
    texts = games(name, 30)
    wanted = Counter(row for text in texts for row in set(moves(ludex, name, text, "line,fen_before")))
    merged = ludex("merge", "-n", name, "--counts", "-j", "1", stdin="\n".join(texts))
    found = Counter()
    for line, before, comment in moves(ludex, name, merged, "line,fen_before,comment"):
        found[line, before] += int(comment.rsplit(" game", 1)[0].split()[-1])
    assert found == wanted
    assert merged == ludex(
        "merge", "-n", name, "--counts", "-j", "3", "--piece-size", "500", stdin="\n".join(texts)
    )


@pytest.mark.parametrize("name", NOTATIONS)
def test_any_position_of_a_tree_is_found_and_drawn(ludex, name):
    rng = random.Random(2)
    for text in games(name, 10):
        for line, position in rng.choices(moves(ludex, name, text) or [("", "")], k=2):
            if line:
                assert rows(ludex, name, text, "ply", "--variations", "--reaches", position)
                assert ludex("draw", "-n", name, "--at", line, stdin=text).startswith("<svg")


def test_merging_needs_memory_for_the_tree_and_not_for_the_games(ludex):
    text = "".join(
        f'[Round "{number}"] 1. e4 {{+{number // 100}.{number % 100:02}/9 '
        f"[%clk 0:00:{number % 60:02}]}} e5 *\n\n"
        for number in range(300_000)
    )
    assert ludex("merge", "-n", "pgn", "-j", "1", stdin=text, **capped(16)).endswith("\n1. e4 e5 *\n\n")


def test_a_long_comb_of_variations_takes_linear_time(ludex):
    text = "Nf3 (Nc3) Nf6 (Nc6) Ng1 (Nd4) Ng8 (Nd5) " * 25_000 + "*"
    limits = capped(512, 20)
    assert (
        ludex(
            "table", "-n", "pgn", "--per", "ply", "--variations", "--columns", "fen", stdin=text, **limits
        ).count("\n")
        == 200_001
    )
    for condition in [("--ends", "checkmate"), ("--material", "KvK")]:
        assert ludex("filter", "-n", "pgn", "--variations", *condition, stdin=text, **limits) == ""
