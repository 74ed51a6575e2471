"""Valid moves on one line, with and without blanks and escapes."""

import json
import random

ODD_TEXTS = ["７七", "歩", "♞", "🨀", 'a"b', "a\\b", "a/b", "\t", "\0", "null", "],["]


def label(rng: random.Random) -> str:
    if rng.random() < 0.03:
        return rng.choice(ODD_TEXTS)
    return rng.choice("abcdefghi123456789") + str(rng.randint(1, 10))


def piece(rng: random.Random) -> str:
    if rng.random() < 0.03:
        return rng.choice(ODD_TEXTS)
    return (
        rng.choice(["", "", "", "+"]) + rng.choice("KQRBNPGSLkqrbnpgsl") + ("'" if rng.random() < 0.1 else "")
    )


def action(rng: random.Random) -> list[str | None]:
    return [
        label(rng) if rng.random() < 0.85 else None,
        label(rng),
        piece(rng),
        piece(rng) if rng.random() < 0.25 else None,
    ]


def generate(rng: random.Random) -> str:
    move = action(rng) if rng.random() < 0.7 else [action(rng) for _ in range(rng.choice([1, 2, 2, 3]))]
    return json.dumps(move, separators=(rng.choice([",", ",", ", "]), ":"), ensure_ascii=rng.random() < 0.5)
