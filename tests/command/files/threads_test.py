"""Threads, ranges and the fast paths never change a byte of what the command prints."""

import gzip
import json
import os
import random

import pytest
import samples
from conftest import ROOT, Command, cases

PORTABLE = {"env": {**os.environ, "LUDEX_PORTABLE": "1"}}


def mixed_input(name):
    """All the cases of a notation, good and bad, among generated records."""
    rng = random.Random(2)
    texts = [generate(rng).encode() for _, generate in samples.variants(name) for _ in range(150)]
    if (ROOT / f"tests/conformance/{name}.jsonl").exists():
        texts += [
            case["input"].encode(case.get("encoding", "utf-8"))
            for case in cases(name)
            if case.get("encoding") != "utf-16"
        ]
    rng.shuffle(texts)
    return b"".join(text + rng.choice([b"\n", b"\r\n", b"\n\n"]) for text in texts)


def everything(done):
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    "name, command",
    [(name, command) for name in Command().notations() for command in ("parse", "check --strict")]
    + [(name, "fmt") for name in Command().written_notations()],
)
def test_tiny_pieces_give_what_one_thread_gives(ludex, tmp_path, name, command):
    text, rejects = mixed_input(name), tmp_path / "rejects"
    arguments = [*command.split(), "-n", name, "--rejects", rejects]
    alone = everything(ludex.run(*arguments, "-j", 1, stdin=text, status=(0, 1))), rejects.read_bytes()
    assert alone[0][1]
    for threads, size in ((2, 1), (3, 97), (8, 4000)):
        done = ludex.run(*arguments, "-j", threads, "--piece-size", size, stdin=text, status=(0, 1))
        assert (everything(done), rejects.read_bytes()) == alone


@pytest.mark.parametrize("name", ["pgn", "movetext"])
def test_vector_and_portable_paths_give_the_same_trees(ludex, name):
    text = mixed_input(name)
    for command in (["parse"], ["parse", "--tree"], ["count", "--each"]):
        arguments = [*command, "-n", name]
        fast = ludex.run(*arguments, stdin=text, status=1)
        assert everything(ludex.run(*arguments, stdin=text, status=1, **PORTABLE)) == everything(fast)


@pytest.mark.parametrize("name", ["pgn", "movetext"])
def test_runs_agree_with_the_rules_wherever_a_block_ends(ludex, name):
    """Long runs of plain words, with one thing now and then that the masks could get wrong."""
    rng = random.Random(2)
    plain = ["e4", "Nf3", "Qxd8+", "O-O-O", "Nbxd7+", "21.", "111.e5", "1...", "{}", "{a. 1. (b)}", "e2e4"]
    odd = [
        "1.",
        "1.e4",
        "1",
        "12 .",
        "1.2",
        "1-0",
        "{",
        "}",
        '{"}',
        "{a{b}",
        "exd8=Q+",
        "Qa1xb2",
        "e4!?",
        "$1",
    ]
    odd += ["(d4)", "*", "e4\0", ";c\n", "\n%e\n", "e.p.", "0-0", "é", "{" + "x" * 1100 + "}", "9" * 70 + "."]
    names = ["Event", "Site", "White", "Black", "Result", "ECO", "Odd", "Odder", "A" * 29, "A" * 30, "Fen"]
    values = ["", "v", "1-0", "x" * 63, "x" * 64, "x" * 65, 'a\\"b', 'a"b', "a]", "a\nb"]
    gaps = [" "] * 40 + ["", "\n", "\r\n", "\n\n", "\t", "  ", "."]

    def game():
        tags = [
            f'[{tag} "{rng.choice(values[:3] * 9 + values)}"]' + rng.choice(["\n"] * 20 + gaps[-7:-1])
            for tag in names
            if name == "pgn" and rng.random() < 0.7
        ]
        words = (rng.choice(odd if rng.random() < 0.02 else plain) for _ in range(rng.randrange(150)))
        return "".join(tags) + "1. " + "".join(word + rng.choice(gaps) for word in words) + " *\n\n"

    text = "".join(game() for _ in range(2000))
    for form in (["--tree"], []):
        words = ["parse", *form, "--syntax-only", "-n", name]
        fast, portable = (ludex.run(*words, stdin=text, status=1, **path) for path in ({}, PORTABLE))
        assert everything(fast) == everything(portable)
    assert fast.out.count('"ok":true') > 400


def test_a_cut_is_safe_whatever_damage_stands_around_it(ludex):
    rng = random.Random(3)
    parts = [
        '[Event "e"]',
        '[Site "s"]',
        "[Site x]",
        "[Event y]",
        '[A "',
        "[A",
        "[",
        '"',
        '"]',
        "]",
        "x",
        "1.",
        "2.",
    ]
    parts += [
        "e4",
        "e5",
        "Nf3",
        "1-0",
        "*",
        "*",
        "0-0",
        '[Result "0-0"]',
        "{",
        "}",
        "(",
        ")",
        ";",
        "%",
        "1...",
        "\0",
    ]
    cut = '*\n\n[Event "e"]\n'
    gaps = ["", " ", " ", "\n", "\n", "\n\n", "\r"]
    text = "".join(cut if rng.random() < 0.1 else rng.choice(parts) + rng.choice(gaps) for _ in range(50_000))
    alone, together = (
        ludex.run("parse", "-n", "pgn", "--piece-size", "1", "-j", threads, stdin=text, status=1)
        for threads in (1, 2)
    )
    for one, other in zip(alone.out.split("\n"), together.out.split("\n"), strict=True):
        assert one == other


def test_output_that_outgrows_a_piece_stays_in_order(ludex):
    text = "".join(f"{60000 + i}P/\n1P/\n" for i in range(80))
    alone = ludex.run("parse", "-n", "hand", "-j", 1, stdin=text, status=1)
    done = ludex.run("parse", "-n", "hand", "-j", 2, "--piece-size", 400, stdin=text, status=1)
    assert everything(done) == everything(alone)


@pytest.mark.parametrize("command", [["count", "--each"], ["explain"], ["filter", "--limit", "2000"]])
@pytest.mark.parametrize("missing", [0, 1000])
def test_an_archive_is_read_ahead_to_the_same_end(ludex, command, missing):
    """Light work keeps to one parsing thread, heavy work starts more, and a limit stops them all early."""
    archive = gzip.compress((ROOT / "examples/games.pgn").read_bytes() * 3000, 1)
    options = {"stdin": archive[: len(archive) - missing], "status": (0, 2)}
    alone = ludex.run(*command, "-j", "1", **options)
    assert alone.out.count("\n") > 8000
    for threads in ("2", "3"):
        together = ludex.run(*command, "-j", threads, "--piece-size", "80K", **options)
        assert everything(together) == everything(alone)


def test_a_stretch_without_cuts_is_read_by_one_thread(ludex):
    tagged = '[Event "a"]\n\n1. e4 e5 *\n\n' * 500
    text = tagged + "1. d4 d5 2. c4 Kd5 *\n" * 8000 + tagged + '[Event "b"]\n\n1. e5 *\n'
    alone = ludex.run("parse", "-n", "pgn", "-j", 1, stdin=text, status=1)
    done = ludex.run("parse", "-n", "pgn", "-j", 3, "--piece-size", 1000, stdin=text, status=1)
    assert everything(done) == everything(alone)


@pytest.mark.parametrize("name", Command().notations())
def test_ranges_that_tile_a_file_give_each_record_once(ludex, tmp_path, name):
    path = tmp_path / f"all.{name}"
    size = path.write_bytes(mixed_input(name))

    def read(*options):
        return [json.dumps(record["value"]) for record in ludex.json("parse", path, *options, status=(0, 1))]

    edges = [0, 1, *sorted(random.Random(3).sample(range(2, size), 12)), size]
    parts = [read("--range", f"{start}:{end}") for start, end in zip(edges, edges[1:], strict=False)]
    assert [value for part in parts for value in part] == read()
    assert sum(map(bool, parts)) > 6


def test_a_range_needs_a_plain_file(ludex, tmp_path):
    path = tmp_path / "wide.pgn"
    path.write_text("1. e4 *\n", encoding="utf-16")
    assert "UTF-16" in ludex.run("count", "--range", "0:5", path, status=2).err
    assert "plain file" in ludex.run("count", "--range", "0:5", stdin="1. e4 *\n", status=2).err
    assert "START:END" in ludex.run("count", "--range", "9:5", path, status=2).err
