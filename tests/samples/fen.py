"""Random FEN and EPD lines."""

from __future__ import annotations

import re
from random import Random


def _board(rng: Random) -> str:
    """Each king stands behind its own pawns, and no enemy knight or pawn is near enough to check."""
    middle = [
        "".join(rng.choice(pieces) if rng.random() < 0.25 else "." for _ in range(8))
        for pieces in ("pnbrqBRQ", "pnbrqPNBRQ", "pnbrqPNBRQ", "PNBRQbrq")
    ]
    black, white = ("".join(rng.sample("rnbqkbnr", 8)) for _ in range(2))
    ranks = "/".join([black, "p" * 8, *middle, "P" * 8, white.upper()])
    return re.sub(r"\.+", lambda run: str(len(run.group())), ranks)


def generate(rng: Random) -> str:
    pocket = "[" + "".join(rng.choices("QRBNPqrbnp", k=rng.randrange(5))) + "]" if rng.random() < 0.2 else ""
    fields = f"{_board(rng)}{pocket} {rng.choice('wb')} - -"
    if rng.random() < 0.2:
        return f'{fields} acd {rng.randrange(40)}; id "sample; {rng.randrange(1000)}";'
    return f"{fields} {rng.randrange(100)} {rng.randrange(1, 200)}"
