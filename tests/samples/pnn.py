"""Valid pieces."""

import random
import string


def piece(rng: random.Random, terminal: str) -> str:
    return (
        rng.choice(["", "", "+", "-"])
        + rng.choice(string.ascii_letters)
        + terminal
        + rng.choice(["", "", "'"])
    )


def generate(rng: random.Random) -> str:
    return piece(rng, "")


def generate_2026(rng: random.Random) -> str:
    return piece(rng, rng.choice(["", "^"]))


VARIANTS = [(["--dialect", "2026"], generate_2026)]
