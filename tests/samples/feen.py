"""Valid positions: boards of known games, and odd ones of up to four dimensions."""

import random
import re
import string

# Sizes run from the outermost group to the cells of a rank.
SHAPES = [(8, 8), (8, 8), (8, 8), (9, 9), (9, 9), (10, 9), (5, 5), (19, 19), (12,), (3, 4, 4)]
STYLES = ["CHESS", "SHOGI", "XIANGQI", "MAKRUK", "GO", "CHESS960", "A1"]


def piece(rng: random.Random, letters: str, marks: list[str]) -> str:
    if rng.random() < 0.85:
        return rng.choice(letters)
    return rng.choice(["", "+", "-"]) + rng.choice(letters) + rng.choice(marks)


def rank(rng: random.Random, width: int, density: float, marks: list[str]) -> str:
    cells = "".join(
        piece(rng, string.ascii_letters, marks) if rng.random() < density else "." for _ in range(width)
    )
    return re.sub(r"\.+", lambda empties: str(len(empties[0])), cells)


def board(rng: random.Random, shape: tuple[int, ...], density: float, marks: list[str], slack: int) -> str:
    size = shape[0] + rng.randint(0, slack)
    if len(shape) == 1:
        return rank(rng, size, density, marks)
    return ("/" * (len(shape) - 1)).join(board(rng, shape[1:], density, marks, slack) for _ in range(size))


def style_turn(rng: random.Random, names: list[str]) -> str:
    return "/".join(rng.sample([rng.choice(names), rng.choice(names).lower()], 2))


def generate(rng: random.Random) -> str:
    shape = rng.choice(SHAPES) if rng.random() < 0.97 else (2, 2, 2, 3)
    placement = board(rng, shape, rng.uniform(0.05, 0.6), ["", "'"], slack=2 if rng.random() < 0.1 else 0)
    hand = "/".join(
        "".join(
            rng.choice(["", "", "2", "11"]) + piece(rng, letters, ["", "'"])
            for _ in range(rng.choice([0, 0, 1, 4]))
        )
        for letters in (string.ascii_uppercase, string.ascii_lowercase)
    )
    return f"{placement} {hand} {style_turn(rng, STYLES)}"


def generate_2026(rng: random.Random) -> str:
    placement = board(rng, rng.choice(SHAPES), rng.uniform(0.05, 0.6), ["", "'", "^", "^'"], slack=0)
    # The hands may hold no more pieces than there are empty cells.
    room = sum(int(empties) for empties in re.findall(r"\d+", placement))
    hand = rng.choice(["/", "p/", "2pB/N", "/3P+r^"]) if room >= 4 else "/"
    return f"{placement} {hand} {style_turn(rng, list('CSWX'))}"


VARIANTS = [(["--dialect", "2026"], generate_2026)]
