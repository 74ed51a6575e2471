"""Valid hands: in any order for 2025, canonical for 2026."""

import random
import string


def piece(rng: random.Random, letters: str, marks: tuple[str, ...] = ("'",)) -> str:
    sign = rng.choice("+-") if rng.random() < 0.2 else ""
    return sign + rng.choice(letters) + (rng.choice(marks) if rng.random() < 0.15 else "")


def count(rng: random.Random) -> int:
    return rng.choice([1, 1, 1, 2, 3, rng.randint(2, 18), rng.randint(2, 200)])


def item(number: int, token: str) -> str:
    return f"{number}{token}" if number > 1 else token


def canonical_order(lot: tuple[str, int]) -> tuple[int, str, bool, int, bool, bool]:
    token, number = lot
    letter = token.strip("+-^'")
    return (
        -number,
        letter.lower(),
        letter.islower(),
        {"-": 0, "+": 1}.get(token[0], 2),
        "^" in token,
        "'" in token,
    )


def half_2026(rng: random.Random) -> str:
    held = {piece(rng, string.ascii_letters, ("'", "^", "^'")): count(rng) for _ in range(rng.randint(0, 7))}
    return "".join(item(number, token) for token, number in sorted(held.items(), key=canonical_order))


def generate(rng: random.Random) -> str:
    return "/".join(
        "".join(item(count(rng), piece(rng, letters)) for _ in range(rng.randint(0, 7)))
        for letters in (string.ascii_uppercase, string.ascii_lowercase)
    )


def generate_2026(rng: random.Random) -> str:
    return f"{half_2026(rng)}/{half_2026(rng)}"


VARIANTS = [(["--dialect", "2026"], generate_2026)]
