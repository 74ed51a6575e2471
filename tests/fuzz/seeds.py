#!/usr/bin/env python3
"""Write the first inputs for a fuzz target: seeds.py LUDEX TARGET FOLDER."""

import json
import random
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(TESTS))

import samples  # noqa: E402

LONGEST_SEED = 1000
CONDITIONS = [
    ["--player ash", "--white É", "--any"],
    ["--rating 1500..2800", "--result 1-0,*", "--date 1990..2024.06"],
    ["--tag ECO=B20..C99", "--tag Opening!~gambit", "--tag WhiteElo>=2500"],
    ["--tag TimeControl=60..600", "--tag Date<2024.05.01", "--tag Round==1"],
    ["--material KQR2B+N*P8vKQ?R*B*N*P*", "--ply 1..", "--limit 1"],
    ["--reaches 1. e4 e5", "--ends checkmate,repetition", "--underpromotion"],
    ["--reaches rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -", "--syntax-only"],
    ["--reaches lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2"],
    ["--sample 0.5", "--seed 7", "--unique-by moves,surnames,year"],
]
EDITS = [
    ["--strip comments,variations,glyphs", "--max-ply 3"],
    ["--strip clocks,evals,tags", "--fix-results"],
    ['--set-tag Event=The "Open"', "--drop-tag White", "--set-tag Result=0-1"],
]
OPENINGS = [
    "eco\tname\tpgn\nC20\tKing's Pawn Game\t1. e4 e5\nD06\tQueen's Gambit\t1. d4 d5 2. c4\n",
    '{ECO}\n[ECO "C44"]\n[Opening "Open"]\n[Variation "Knights"]\n'
    '\n1. e4 e5 2. Nf3 Nc6 *\n\n[ECO "A40"] 1. d4 *\n',
]
TAGGED_GAME = (
    '[White "Ash, É."] [Black "T. Birch"] [WhiteElo "2600"] [BlackElo "1900"] [Date "2020.01.??"]\n'
    '[ECO "C20"] [TimeControl "180+2"]\n'
    "1. f3 {Odd [%clk 0:03:00] [%eval -0.5]} (1. e4) e5 $1 2. g4 Qh4# 0-1\n\n"
)
GAME_NOTATIONS = ("pgn", "movetext", "kif", "ki2", "csa", "usi", "sgf")


def header(options):
    words = " ".join(options).split("--")[1:]
    return "".join(f"--{option.strip()}\n" for option in words).encode()


def examples(ludex):
    listed = subprocess.run([ludex, "notations"], capture_output=True, check=True).stdout
    return {line.split()[0].decode(): line.partition(b", such as ")[2] for line in listed.splitlines()}


def notation_seeds(ludex, notation):
    yield examples(ludex)[notation]
    cases = TESTS / f"conformance/{notation}.jsonl"
    for line in cases.read_bytes().splitlines() if cases.exists() else []:
        case = json.loads(line)
        yield header(case.get("args", [])) + case["input"].encode(case.get("encoding", "utf-8"))
    rng = random.Random(1)
    for options, generate in samples.variants(notation):
        for extra in ([], [], [], ["--syntax-only"], ["--strict"], ["--max-record-size", "40"]):
            for count in (1, 1, 3):
                yield header(options + extra) + "\n".join(generate(rng) for _ in range(count)).encode()


def short_samples(notation):
    rng = random.Random(1)
    for _, generate in samples.variants(notation)[:1]:
        yield from sorted((generate(rng).encode() for _ in range(40)), key=len)[:20:4]


def json_seeds(ludex):
    for notation, example in examples(ludex).items():
        start = header(["--notation", notation])
        for text in [example, *short_samples(notation), *[TAGGED_GAME.encode()] * (notation == "pgn")]:
            done = subprocess.run(
                [ludex, "parse", "-n", notation], input=text, capture_output=True, check=False
            )
            for line in done.stdout.splitlines():
                value = json.loads(line).get("value")
                forms = [
                    line,
                    json.dumps(value, separators=",:").encode(),
                    json.dumps(value, indent=1).encode(),
                ]
                yield from (start + form for form in forms if len(form) < LONGEST_SEED)


def game_seeds(ludex, option_sets):
    for notation, example in examples(ludex).items():
        for options in option_sets if notation in GAME_NOTATIONS else []:
            for text in [
                example,
                *short_samples(notation),
                *[TAGGED_GAME.encode() * 2] * (notation == "pgn"),
            ]:
                yield header(["--notation", notation, *options]) + text


def seeds(ludex, target):
    others = {
        "json": json_seeds(ludex),
        "conditions": game_seeds(ludex, CONDITIONS),
        "edits": game_seeds(ludex, EDITS),
        "openings": map(str.encode, OPENINGS),
    }
    yield from others.get(target, notation_seeds(ludex, target))
    yield from (path.read_bytes() for path in sorted(TESTS.glob(f"fuzz/findings/{target}-*")))


if __name__ == "__main__":
    ludex, target, folder = sys.argv[1:]
    Path(folder).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(ludex, target)):
        Path(folder, f"seed-{number}").write_bytes(seed)
