"""Valid shogi positions: a set dealt at random to the board and the hands."""

import random
import re
from collections import Counter

SET = "RRBB" + "GSNL" * 4 + "P" * 18
STUCK_RANKS = {"P": 1, "L": 1, "N": 2}


def generate(rng: random.Random) -> str:
    cells = ["."] * 81
    squares = rng.sample(range(81), len(SET) + 2)
    cells[squares.pop()], cells[squares.pop()] = rng.choice("KKK."), "k"
    held: Counter[str] = Counter()
    in_hand = rng.choice([0, 0.1, 0.3, 0.8])
    for letter, square in zip(SET, squares, strict=True):
        piece = rng.choice([letter, letter.lower()])
        if rng.random() < in_hand:
            held[piece] += 1
            continue
        ranks_ahead = square // 9 if piece == letter else 8 - square // 9
        forced = ranks_ahead < STUCK_RANKS.get(letter, 0) or (
            letter == "P" and piece in cells[square % 9 :: 9]
        )
        cells[square] = "+" + piece if forced or (letter != "G" and rng.random() < 0.1) else piece
    ranks = "/".join("".join(cells[start : start + 9]) for start in range(0, 81, 9))
    board = re.sub(r"\.+", lambda empties: str(len(empties[0])), ranks)
    hands = "".join(f"{count}{piece}" if count > 1 else piece for piece, count in held.items()) or "-"
    number = f" {rng.randint(1, 300)}" if rng.random() < 0.9 else ""
    return f"{board} {rng.choice('bw')} {hands}{number}"
