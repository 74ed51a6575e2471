"""zstd files of many frames: they are decoded on several threads, and can be read by ranges."""

import itertools
import random
import struct
import subprocess

import pytest
from samples import pgn

RNG = random.Random(18)
SOME_GAMES = [pgn.generate(RNG) for _ in range(300)]
GAMES = "\n".join(f'[Number "{i}"]\n{SOME_GAMES[i % 300]}' for i in range(9000)).encode()
NUMBERS = ["table", "--no-header", "--columns", "tag:Number"]


def frame(data):
    return subprocess.run(["zstd", "-qc1"], input=data, capture_output=True, check=True).stdout


def frames_of(size):
    return [frame(GAMES[start : start + size]) for start in range(0, len(GAMES), size)]


def as_pzstd_writes(frames):
    return b"".join(struct.pack("<III", 0x184D2A50, 4, len(each)) + each for each in frames)


FRAMES = frames_of(300_000)
ARCHIVES = {
    "joined": b"".join(FRAMES),
    "pzstd": as_pzstd_writes(FRAMES),
    "large frames": as_pzstd_writes(frames_of(1_500_000)),
    "padded": b"\0\0\0".join([*FRAMES, frame(b""), b""]),
}


@pytest.fixture(params=ARCHIVES)
def archive(request, tmp_path):
    path = tmp_path / "games.pgn.zst"
    path.write_bytes(ARCHIVES[request.param])
    return path


@pytest.fixture(scope="module")
def plain(ludex):
    return ludex("count", "--each", stdin=GAMES)


def test_threads_give_the_same_text(ludex, archive, plain):
    assert len(GAMES) > 3 << 20
    assert ludex("count", "--each", "-j", 3, archive) == plain


def test_a_frame_too_large_for_the_threads_is_streamed(ludex, tmp_path):
    path = tmp_path / "games.pgn.zst"
    game = b"1. e4 *\n\n"
    path.write_bytes(as_pzstd_writes([frame(game), frame(game + b"\n" * (40 << 20) + game), frame(game)]))
    assert ludex.json("count", "--json", "-j", 2, path)[0]["games"] == 4


@pytest.mark.parametrize("seed", range(12))
def test_threads_meet_damage_as_one_does(ludex, tmp_path, seed):
    rng, path = random.Random(seed), tmp_path / "games.pgn.zst"
    data = bytearray(ARCHIVES["pzstd" if seed % 2 else "joined"])
    at = rng.randrange(len(data) // 5, len(data) // 2)
    data[at : [at + 3, at + 2000, len(data)][seed % 3]] = b"\xff\x00\x55"
    path.write_bytes(data)
    one, three = (ludex.run("count", "--each", "-j", count, path, status=2) for count in (1, 3))
    assert (one.out, one.err) == (three.out, three.err)
    assert one.out.count("\n") > 1000 and "zstd archive is" in one.err


@pytest.mark.parametrize("parts", [2, 7])
def test_ranges_that_tile_an_archive_give_each_game_once(ludex, archive, parts):
    size = archive.stat().st_size
    bounds = [size * i // parts for i in range(parts + 1)]
    found = [ludex(*NUMBERS, "--range", f"{a}:{b}", archive) for a, b in itertools.pairwise(bounds)]
    assert "".join(found).split() == [str(i) for i in range(9000)]
    assert parts == 2 or sum(map(bool, found)) > 1


def test_a_range_may_be_open_or_empty(ludex, archive):
    assert ludex(*NUMBERS, "--range", "0:0", archive) == ""
    assert ludex(*NUMBERS, "--range", "9999999999:", archive) == ""
    assert ludex(*NUMBERS, "--range", ":5", archive) + ludex(*NUMBERS, "--range", "5:", archive) == ludex(
        *NUMBERS, archive
    )


def test_a_range_of_a_cut_archive_gives_its_games_and_says_so(ludex, tmp_path):
    path = tmp_path / "games.pgn.zst"
    path.write_bytes(ARCHIVES["pzstd"][:-1000])
    done = ludex.run(*NUMBERS, "--range", f"1:{path.stat().st_size - 1}", path, status=2)
    assert "cut short" in done.err and done.out.count("\n") > 1000


def test_one_frame_is_refused_with_the_way_to_repack_it(ludex, tmp_path):
    path = tmp_path / "games.pgn.zst"
    path.write_bytes(frame(GAMES))
    assert "pzstd -o" in ludex.run("count", "--range", "0:100", path, status=2).err


def test_offsets_and_samples_do_not_depend_on_the_ranges(ludex, archive):
    table = ["table", "--no-header", "--columns", "game_offset,tag:Number", "--sample", "0.1", archive]
    middle = archive.stat().st_size // 3
    parts = [ludex(*table, "--range", each) for each in (f":{middle}", f"{middle}:")]
    assert all(parts) and "".join(parts) == ludex(*table)


def test_a_frame_that_needs_a_dictionary_says_so(ludex):
    # A header that names dictionary 7, and an empty last block.
    needy = bytes.fromhex("28b52ffd 01 58 07 010000")
    assert "needs the dictionary" in ludex.run("count", "-n", "pgn", stdin=needy, status=2).err
