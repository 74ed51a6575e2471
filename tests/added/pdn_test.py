"""Records that span lines read the same on any number of threads, and keep their value."""

import json
import random

import pytest


def line(rng, depth=0):
    words = []
    for number in range(1, rng.randint(1, 12)):
        words += [f"{number}.", f"{rng.randint(10, 50)}{rng.choice('-x')}{rng.randint(1, 50)}"]
        words += rng.choice([[], [], [], ["!"], ["$14"], ["{so\nit goes}"], ["(?)"]])
        if depth < 2 and rng.random() < 0.1:
            words += ["(", "31-27", *line(rng, depth + 1), ")"]
    return words


def game(rng):
    tags = "".join(
        f'[{name} "{rng.random()}"]\n' for name in rng.sample(["Event", "White", "Site"], rng.randint(0, 3))
    )
    return (
        tags
        + " ".join([*line(rng), rng.choice(["2-0", "1-1", "*", "0-1"])])
        + rng.choice(["\n", "\r\n\r\n", " "])
    )


def damaged(rng, text):
    at = rng.randrange(len(text))
    return rng.choice([text[:at] + "\n", text[:at] + rng.choice('{}()["-/') + text[at:]])


def values(ludex, text):
    return [record["value"] for record in ludex.json("parse", "-n", "pdn", stdin=text)]


def test_values_pass_through_fmt_and_build(ludex):
    rng = random.Random(1)
    text = "".join(game(rng) for _ in range(500))
    before = values(ludex, text)
    assert len(before) == 500
    canonical = ludex("fmt", "-n", "pdn", stdin=text)
    assert values(ludex, canonical) == before
    assert ludex("fmt", "-n", "pdn", stdin=canonical) == canonical
    assert values(ludex, ludex("build", "-n", "pdn", stdin="\n".join(map(json.dumps, before)))) == before


@pytest.mark.parametrize("seed", range(8))
def test_threads_and_pipes_read_damaged_games_alike(ludex, tmp_path, seed):
    rng = random.Random(seed)
    text = "".join(damaged(rng, game(rng)) if rng.random() < 0.1 else game(rng) for _ in range(3000))
    path = tmp_path / "games.pdn"
    path.write_bytes(text.encode())
    alone = ludex("parse", "-j", 1, path, status=1).splitlines()
    assert sum('"ok":true' in each for each in alone) > 2000
    assert ludex("parse", "-j", 3, "--piece-size", 1000, path, status=1).splitlines() == alone
    assert ludex("parse", "-n", "pdn", stdin=text, status=1).splitlines() == alone
