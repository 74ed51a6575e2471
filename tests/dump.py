"""Games in the manner of a Lichess dump, each with the facts that went into it, to check against."""

import random
from dataclasses import dataclass

from samples.movetext import GAMES

OPENINGS = ["Philidor Defense", "King's Gambit Accepted: Bishop's Gambit, Bryan Countergambit", "St. George"]
PLAYERS = ["Ash", "ashford", "Müller, Jörg", 'The "Oak"', "林", "Birch"]
ILLEGAL = b'[Event "Illegal"]\n[White "Ash"]\n\n1. e4 e5 2. Ke3 1-0\n\n'
UNREADABLE = b'[Event "Unreadable"]\n[White "Ash"]\n\n1. e4 Sf6 1-0\n\n'


@dataclass
class Game:
    tags: dict
    moves: list
    seconds_used: list
    clocks: list
    evals: list
    offset: int = 0

    @property
    def text(self):
        values = {name: str(value).replace('"', '\\"') for name, value in self.tags.items()}
        words = []
        for ply, (move, clock, score) in enumerate(zip(self.moves, self.clocks, self.evals, strict=True)):
            evaluation = "" if score is None else f"[%eval {score}] "
            words.append(f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {move}")
            words.append(f"{{ {evaluation}[%clk 0:{clock // 60:02}:{clock % 60:02}] }}")
        header = "".join(f'[{name} "{value}"]\n' for name, value in values.items())
        return f"{header}\n{' '.join(words)} {self.tags['Result']}\n\n".encode()


def make_game(rng, number):
    line = rng.randrange(len(GAMES))
    moves = GAMES[line].split()[: rng.randint(1, 45)]
    increment, analysed = rng.choice([0, 2]), rng.random() < 0.3
    tags = {
        "Event": "Rated Blitz game",
        "Site": f"game {number}",
        "Date": f"{rng.randint(2019, 2021)}.{rng.randint(1, 12):02}.{rng.randint(1, 28):02}",
        "White": rng.choice(PLAYERS),
        "Black": rng.choice(PLAYERS),
        "Result": rng.choice(["1-0", "0-1", "1/2-1/2"]),
        "WhiteElo": rng.choice([2000, 2001, rng.randint(1000, 2800), "?"]),
        "BlackElo": rng.randint(1500, 2800),
        "Opening": OPENINGS[line],
        "TimeControl": f"300+{increment}",
    }
    # The clocks start after each side's first move.
    used, clocks = [], []
    for ply in range(len(moves)):
        used.append(None if ply < 2 else rng.randint(0, 9))
        clocks.append(300 if ply < 2 else clocks[-2] - used[-1] + increment)
    evals = [rng.randint(-900, 900) / 100 if analysed else None for _ in moves]
    return Game(tags, moves, used, clocks, evals)


def write_dump(path, count=400):
    """Writes the file and returns its games."""
    rng = random.Random(7)
    games = [make_game(rng, number) for number in range(count)]
    with path.open("wb") as out:
        for game in games:
            game.offset = out.tell()
            out.write(game.text)
    return games
