"""Samples, split files and long rows, on more games than a transcript holds."""

import resource
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from conftest import Command
from dump import write_dump


@pytest.fixture
def games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_dump(Path("dump.pgn"), 600)


def sites(ludex, *arguments):
    return ludex("table", "--no-header", "--columns", "Site", *arguments).splitlines()


def test_a_sample_and_its_inverse_are_all_the_games(ludex, games):
    sample = sites(ludex, "--sample", "0.25", "-j", "1", "dump.pgn")
    assert 110 < len(sample) < 190
    assert sample == sites(ludex, "--sample", "0.25", "-j", "3", "--piece-size", "4K", "dump.pgn")
    assert sample != sites(ludex, "--sample", "0.25", "--seed", "1", "dump.pgn")
    rest = sites(ludex, "--sample", "0.25", "--invert", "dump.pgn")
    assert Counter(sample + rest) == Counter(game.tags["Site"] for game in games)


def test_a_split_has_more_values_than_open_files(ludex, games):
    # Enough copies that each file is added to more than once.
    copies = 5_000_000 // Path("dump.pgn").stat().st_size + 1
    subprocess.run(
        [Command.path, "filter", "--split", "out/{ply}/{result}.pgn.gz", *["dump.pgn"] * copies],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (16, 16)),
        check=True,
    )
    expected = Counter(
        f"out/{len(game.moves)}/{game.tags['Result'].replace('/', '_')}.pgn.gz" for game in games
    )
    assert sorted(str(path) for path in Path("out").rglob("*") if path.is_file()) == sorted(expected)
    found = Counter(ludex("table", "--no-header", "--columns", "file", *expected).splitlines())
    assert found == {name: count * copies for name, count in expected.items()}


def test_a_long_tag_is_held_once_for_all_its_rows(tmp_path):
    path = tmp_path / "long.pgn"
    path.write_text(f'[Event "{"x" * 20_000}"]\n\n{"Nf3 Nf6 Ng1 Ng8 " * 1250}*\n')
    command = [
        Command.path,
        "table",
        "--per",
        "ply",
        "--no-header",
        "--columns",
        "ply,Event",
        "-j",
        "2",
        path,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"1," + b"x" * 20_000 + b"\n"
        # The game is worked out whole by now, and the process waits for its reader.
        status = Path(f"/proc/{process.pid}/status").read_text()
        assert all(row == b"%d,%s\n" % (ply, b"x" * 20_000) for ply, row in enumerate(process.stdout, 2))
    peak_kib = int(status.split("VmHWM:")[1].split()[0])
    assert peak_kib < 64 << 10, "the rows alone are 100 MB"
