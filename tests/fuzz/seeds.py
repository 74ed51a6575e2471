#!/usr/bin/env python3
"""Write the first inputs for fuzzing a notation: seeds.py LUDEX NOTATION FOLDER."""

import json
import random
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(TESTS))

import samples  # noqa: E402


def header(options):
    words = " ".join(options).split("--")[1:]
    return "".join(f"--{option.strip()}\n" for option in words).encode()


def seeds(ludex, notation):
    listed = subprocess.run([ludex, "notations"], capture_output=True, check=True).stdout
    for line in listed.splitlines():
        if line.split()[0] == notation.encode():
            yield line.partition(b", such as ")[2]
    cases = TESTS / f"conformance/{notation}.jsonl"
    for line in cases.read_bytes().splitlines() if cases.exists() else []:
        case = json.loads(line)
        yield header(case.get("args", [])) + case["input"].encode(case.get("encoding", "utf-8"))
    rng = random.Random(1)
    for options, generate in samples.variants(notation):
        for extra in ([], [], [], ["--syntax-only"], ["--strict"], ["--max-record-size", "40"]):
            for count in (1, 1, 3):
                yield header(options + extra) + "\n".join(generate(rng) for _ in range(count)).encode()
    yield from (path.read_bytes() for path in sorted(TESTS.glob(f"fuzz/findings/{notation}-*")))


if __name__ == "__main__":
    ludex, notation, folder = sys.argv[1:]
    Path(folder).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(ludex, notation)):
        Path(folder, f"seed-{number}").write_bytes(seed)
