"""Damage to one game costs no other, and never gives a move to the wrong side."""

import itertools
import random

import pytest
from samples import movetext, pgn

SEEDS = range(2)
TRIALS = 400


def cut(rng, text):
    return text[: rng.randrange(1, len(text))]


def delete_range(rng, text):
    start = rng.randrange(len(text) - 2)
    return text[:start] + text[min(start + rng.choice([1, 3, 8, 30, 200]), len(text) - 2) :]


def zero_block(rng, text):
    start = rng.randrange(len(text) - 2)
    end = min(start + rng.choice([1, 8, 64, 512]), len(text))
    return text[:start] + bytes(end - start) + text[end:]


def lose_delimiter(rng, text):
    places = [place for place, byte in enumerate(text) if byte in b'{}()[]"'] or [0]
    place = rng.choice(places)
    return text[:place] + text[place + 1 :]


DAMAGES = [cut, delete_range, zero_block, lose_delimiter]


def clocked_moves(rng):
    """As Lichess writes them, with a number for every move."""
    moves = rng.choice(movetext.GAMES).split()
    return " ".join(
        f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {move} {{ [%clk 0:0{rng.randrange(10)}:00] }}"
        for ply, move in enumerate(moves[: rng.randint(2, len(moves))])
    )


def clocked_game(rng):
    return f'[Event "Blitz"]\n[Site "?"]\n[WhiteTitle "GM"]\n[Result "*"]\n\n{clocked_moves(rng)} *\n'


def game_with_line_comments(rng):
    return '[Event "Notes"]\n[Site "?"]\n\n1. e4 ; the usual start\ne5 ; and reply\n2. Nf3 *\n'


def game_without_event(rng):
    return f'[Black "{rng.random()}"]\n[Site "?"]\n[White "Ash"]\n\n{movetext.play(rng)} *\n'


def values(ludex, notation, text, *options):
    records = ludex.json("parse", "-n", notation, *options, stdin=text, status=(0, 1))
    return [record["value"] for record in records if record["ok"]]


def is_subsequence(items, sequence):
    rest = iter(sequence)
    return all(item in rest for item in items)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("damage", DAMAGES)
def test_the_games_around_a_damaged_one_come_through_whole(ludex, damage, seed):
    rng = random.Random(seed)
    makers = [pgn.generate, pgn.generate, pgn.generate_variant, clocked_game, game_with_line_comments]
    games = [(rng.choice(makers)(rng) + "\n").encode() for _ in range(3 * TRIALS)]
    text = b"".join(damage(rng, game) if index % 3 == 1 else game for index, game in enumerate(games))
    wanted = values(ludex, "pgn", b"".join(game for index, game in enumerate(games) if index % 3 != 1))
    found = values(ludex, "pgn", text, "-j", "1")
    assert len(wanted) == 2 * TRIALS
    assert is_subsequence(wanted, found)
    assert values(ludex, "pgn", text, "-j", "3", "--piece-size", "700") == found


def test_a_cut_at_any_byte_of_a_game_that_starts_with_another_tag(ludex):
    rng = random.Random(0)
    first, second = (game_without_event(rng).encode() + b"\n" for _ in range(2))
    text = b"".join(first[:length] + second for length in range(1, len(first)))
    found = values(ludex, "pgn", text)
    # A cut right after the first tag, or after its line end, leaves no more than a repeated tag.
    assert len([game.pop("all_tags") for game in found if "all_tags" in game]) == 2
    assert found.count(*values(ludex, "pgn", second)) == len(first) - 1


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("damage", DAMAGES)
def test_no_move_goes_to_the_wrong_side(ludex, damage, seed):
    rng = random.Random(seed)
    games = [f'[Event "{index}"]\n\n'.encode() for index in range(TRIALS)]
    moves = [clocked_moves(rng).encode() + b" *\n\n" for _ in games]
    text = b"".join(tags + damage(rng, line) for tags, line in zip(games, moves, strict=True))
    whole = values(ludex, "pgn", b"".join(tags + line for tags, line in zip(games, moves, strict=True)))

    def sides(game):
        return [(ply % 2, move["uci"][2:4]) for ply, move in enumerate(game["mainline"])]

    assert len(whole) == TRIALS
    for game in values(ludex, "pgn", text):
        assert is_subsequence(sides(game), sides(whole[int(game["tags"]["Event"])]))


def plain_moves(rng):
    moves = rng.choice(movetext.GAMES).split()
    return " ".join(moves[: rng.randint(3, len(moves))])


def commented_moves(rng):
    return plain_moves(rng).replace(" ", " {a note} (d4 d5) ", 1)


LINE_CASES = [*itertools.product([plain_moves, commented_moves, movetext.generate], DAMAGES)]
# After a numbered game without a result, a line that has lost its start may look just like a continuation.
LINE_CASES += [(movetext.play, cut), (movetext.play, lose_delimiter)]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("make", "damage"), LINE_CASES)
def test_the_lines_around_a_damaged_one_come_through_whole(ludex, make, damage, seed):
    rng = random.Random(seed)
    lines = [make(rng).encode() for _ in range(3 * TRIALS)]
    text = b"\n".join(damage(rng, line) if index % 3 == 1 else line for index, line in enumerate(lines))
    wanted = values(ludex, "movetext", b"\n".join(line for index, line in enumerate(lines) if index % 3 != 1))
    found = values(ludex, "movetext", text, "-j", "1")
    assert len(wanted) == 2 * TRIALS
    assert is_subsequence(wanted, found)
    assert values(ludex, "movetext", text, "-j", "3", "--piece-size", "700") == found
