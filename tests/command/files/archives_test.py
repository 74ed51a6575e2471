"""Compressed input and output."""

import bz2
import gzip
import random
import struct
import subprocess

import pytest
from samples import pgn

RNG = random.Random(4)
GAMES = "\n".join(pgn.generate(RNG) for _ in range(4000)).encode()


def zstd(data, *options):
    return subprocess.run(["zstd", "-qc", *options], input=data, capture_output=True, check=True).stdout


PACKERS = {"zst": zstd, "gz": gzip.compress, "bz2": lambda data: bz2.compress(data, 1)}
UNPACKERS = {"zst": lambda data: zstd(data, "-d"), "gz": gzip.decompress, "bz2": bz2.decompress}


@pytest.fixture(scope="module")
def plain(ludex):
    return ludex("count", "--each", stdin=GAMES)


@pytest.mark.parametrize("kind", PACKERS)
def test_an_archive_is_known_by_its_bytes(ludex, tmp_path, plain, kind):
    pack, path = PACKERS[kind], tmp_path / "misnamed.pgn"
    path.write_bytes(pack(GAMES))
    assert ludex("count", "--each", path) == plain
    members = pack(GAMES[:1001]) + pack(b"") + pack(GAMES[1001:]) + bytes(512)
    assert ludex("count", "--each", stdin=members) == plain
    assert ludex("count", "--each", stdin=pack(GAMES.decode().encode("utf-16"))) == plain


def test_long_windows_and_skippable_frames(ludex, plain):
    skippable = struct.pack("<III", 0x184D2A50, 4, 0)
    archive = skippable + zstd(GAMES[:5000], "--long=30") + skippable + zstd(GAMES[5000:])
    assert ludex("count", "--each", stdin=archive) == plain


@pytest.mark.parametrize("kind", PACKERS)
@pytest.mark.parametrize("threads", [1, 3])
def test_a_cut_archive_gives_the_games_before_the_cut(ludex, plain, kind, threads):
    archive = PACKERS[kind](GAMES)
    arguments = ["count", "--each", "-j", threads, "--piece-size", "10K"]
    done = ludex.run(*arguments, stdin=archive[: len(archive) * 2 // 3], status=2)
    assert "cut short" in done.err and done.err.count("\n") == 1
    assert plain.startswith(done.out) and len(plain) / 3 < len(done.out) < len(plain)


@pytest.mark.parametrize("kind", ["zst", "gz"])
def test_damage_after_a_whole_member_costs_none_of_its_games(ludex, plain, kind):
    done = ludex.run("count", "--each", stdin=PACKERS[kind](GAMES) + b"not an archive", status=2)
    assert "corrupt" in done.err
    assert done.out == plain


@pytest.mark.parametrize("trailer", [b"not an archive", b"\n", b"\0\0x", b"BZ!"])
def test_bytes_after_a_bzip2_stream_are_a_warning(ludex, tmp_path, plain, trailer):
    path = tmp_path / "games.pgn.bz2"
    archive = PACKERS["bz2"](GAMES) + trailer
    path.write_bytes(archive)
    done = ludex.run("count", "--each", path)
    assert done.out == plain and "warning" in done.err and "trailing" in done.err
    assert "unchanged" in ludex.run("fmt", path, "-o", path, status=1).err
    assert path.read_bytes() == archive


def test_a_second_bzip2_stream_that_is_cut_is_an_error(ludex, plain):
    done = ludex.run("count", "--each", stdin=PACKERS["bz2"](GAMES) + b"BZh9", status=2)
    assert done.out == plain and "cut short" in done.err


@pytest.mark.parametrize("kind", PACKERS)
def test_an_empty_file_is_no_archive(ludex, tmp_path, kind):
    path = tmp_path / f"games.pgn.{kind}"
    path.touch()
    assert "is empty" in ludex.run("count", path, status=2).err
    ludex("fmt", "-n", "pgn", "-o", path)
    assert ludex.json("count", "--json", path)[0]["games"] == 0


@pytest.mark.parametrize("kind", PACKERS)
def test_output_is_packed_as_its_name_says(ludex, tmp_path, kind):
    path = tmp_path / f"games.pgn.{kind}"
    assert ludex("fmt", "-o", path, stdin=GAMES) == ""
    assert UNPACKERS[kind](path.read_bytes()).decode() == ludex("fmt", stdin=GAMES)


@pytest.mark.parametrize(
    "word, make",
    [
        ("rar", lambda data: b"Rar!\x1a" + data),
        ("archive within", lambda data: gzip.compress(gzip.compress(data))),
        ("binary", lambda data: random.Random(5).randbytes(4000)),
        ("binary", lambda data: gzip.compress(random.Random(5).randbytes(4000))),
        ("UTF-16", lambda data: data.decode().encode("utf-16-le")),
    ],
)
def test_other_files_are_named_in_one_line(ludex, word, make):
    done = ludex.run("check", "-n", "pgn", stdin=make(GAMES[: GAMES.index(b"\n[Event", 2000)]), status=2)
    assert word in done.err and done.err.count("\n") == 1
    assert done.out == ""
