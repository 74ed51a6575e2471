"""Varied valid PILES records: chains, ranges, branches, hints, keywords and both list forms."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Puzzle:
    """What a record may mention."""

    pieces: int
    sides: str
    keywords: Sequence[str]


ANYWHERE = ("boundary", "inner", "Border", "EDGE")
ROUND = (*ANYWHERE, "center", "ring0", "ring1", "ring2", "Ring3")
STRAIGHT = (*ANYWHERE, "R1", "R4", "row2", "C3", "c7", "col12")


class Writer:
    """Writes one record, in which a piece seldom appears twice."""

    def __init__(self, rng: random.Random, puzzle: Puzzle) -> None:
        self.rng = rng
        self.puzzle = puzzle
        self.used: set[int] = set()
        self.blank = " " if rng.random() < 0.08 else ""

    def take(self, size: int) -> int:
        """The first of that many consecutive pieces."""
        for _ in range(20):
            first = self.rng.randint(1, self.puzzle.pieces - size + 1)
            if self.used.isdisjoint(range(first, first + size)) or self.rng.random() < 0.05:
                break
        self.used.update(range(first, first + size))
        return first

    def item(self) -> str:
        kind = self.rng.random()
        if kind < 0.83:
            return str(self.take(1))
        if kind < 0.98:
            size = self.rng.randint(2, 9)
            first = self.take(size)
            last = first + size - 1
            return f"{first}:{last}" if self.rng.random() < 0.9 else f"{last}:{first}"
        return self.rng.choice(self.puzzle.keywords)

    def chain(self, depth: int = 0) -> str:
        first = text = self.item()
        for _ in range(self.rng.randint(0, 2) if depth else self.rng.randint(1, 5)):
            if self.rng.random() < 0.03:
                text += f"[{self.rng.choice(self.puzzle.sides)}]"
            if depth < 3 and self.rng.random() < 0.06:
                text += f"(-{self.chain(depth + 1)})"
            else:
                text += f"{self.blank}-{self.blank}{self.item()}"
        if first.isdigit() and self.rng.random() < 0.05:
            text += f"@{first}"
        return text

    def group(self) -> str:
        kind = self.rng.random()
        if kind < 0.86:
            return self.chain()
        if kind < 0.95:
            return self.item()
        if kind < 0.98:
            return self.rng.choice((*self.puzzle.keywords, "all"))
        start, mark = self.rng.choice((("ALL", "-"), ("", "-"), ("", "!")))
        return start + "".join(f"{mark}{self.take(1)}" for _ in range(self.rng.randint(1, 4)))

    def record(self) -> str:
        count = self.rng.randint(1, 5)
        comma = "," + self.blank
        form = self.rng.random()
        if form < 0.86:
            return (comma if self.rng.random() < 0.95 else ".").join(self.group() for _ in range(count))
        lists = [comma.join(str(self.take(1)) for _ in range(self.rng.randint(1, 5))) for _ in range(count)]
        if form < 0.93:
            return comma.join(f"({numbers})" for numbers in lists)
        return "[" + comma.join(f"[{numbers}]" for numbers in lists) + "]"


def generate(rng: random.Random) -> str:
    pieces = rng.choice((60, 100, 300, 500, 1000, 5000))
    return Writer(rng, Puzzle(pieces, "NESWIROLne012345", ROUND + STRAIGHT)).record()


def on(puzzle: Puzzle) -> Callable[[random.Random], str]:
    return lambda rng: Writer(rng, puzzle).record()


def merging(rng: random.Random) -> str:
    """Few pieces, so that groups meet; the pair keeps the merged text from being empty."""
    text = Writer(rng, Puzzle(12, "NESW", STRAIGHT)).record()
    if text[0] == "[":
        return text[:-1] + ",[13,14]]"
    return text + (",(13,14)" if text[0] == "(" else ",13-14")


VARIANTS: list[tuple[list[str], Callable[[random.Random], str]]] = [
    (["--merge"], merging),
    (["--puzzle", "rect:8x12"], on(Puzzle(96, "NESW", STRAIGHT))),
    (["--puzzle", "hex:5"], on(Puzzle(61, "012345", ROUND))),
    (["--puzzle", "concentric:6"], on(Puzzle(91, "IROL", ROUND))),
]
