"""What --split does where files are there already, and what it leaves behind."""

import gzip
import subprocess

import pytest

GAMES = '[White "Ash"] 1. e4 *\n\n[White "Birch"] 1. d4 *\n'


def names_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


def split(ludex, folder, *options, extension="pgn", games=GAMES, status=0):
    template = folder / f"{{White}}/games.{extension}"
    return ludex.run("filter", "--split", template, *options, stdin=games, status=status)


def old_file(folder, data, extension="pgn"):
    (folder / "Birch").mkdir()
    (path := folder / f"Birch/games.{extension}").write_bytes(data)
    return path


def test_a_refusal_leaves_no_trace(ludex, tmp_path):
    path = old_file(tmp_path, b"1. c4 *")
    assert "--existing" in split(ludex, tmp_path, status=2).err
    assert names_in(tmp_path) == ["Birch", "Birch/games.pgn"] and path.read_bytes() == b"1. c4 *"


@pytest.mark.parametrize(
    "old", ["1. c4", '[White "Birch"]', "1. c4 *\n\n1. g3 {cut", "1. c4 *\n\n1. g3 (1. b3"]
)
def test_an_appended_game_stays_apart_from_one_that_is_cut_short(ludex, tmp_path, old):
    path = old_file(tmp_path, old.encode())
    before = len(ludex.json("parse", path, status=None))
    split(ludex, tmp_path, "--existing", "append")
    *others, last = ludex.json("parse", path, status=None)
    assert len(others) == before and last["value"]["mainline"] == [{"san": "d4", "uci": "d2d4"}]
    assert path.read_text().startswith(old)


def test_an_archive_is_appended_to_as_one(ludex, tmp_path):
    path = old_file(tmp_path, gzip.compress(b"1. c4 *"))
    split(ludex, tmp_path, "--existing", "append")
    assert gzip.decompress(path.read_bytes()).decode().split() == [
        "1.",
        "c4",
        "*",
        "[White",
        '"Birch"]',
        "1.",
        "d4",
        "*",
    ]


@pytest.mark.parametrize(
    "old",
    [
        "1. c4 *".encode("utf-16"),
        "{é} 1. c4 *".encode("cp1252"),
        b"(;GM[1];B[aa])",
        gzip.compress(b"e4")[:-4],
    ],
)
def test_nothing_is_appended_to_a_file_that_it_would_spoil(ludex, tmp_path, old):
    path = old_file(tmp_path, old, "txt")
    split(
        ludex,
        tmp_path,
        "--existing",
        "append",
        extension="txt",
        games=GAMES.replace("d4", "d4 {é}"),
        status=2,
    )
    assert path.read_bytes() == old and names_in(tmp_path) == ["Birch", "Birch/games.txt"]


def test_the_extension_sets_the_encoding(ludex, tmp_path):
    split(ludex, tmp_path, extension="kif", games="後手：山田\n手数----指手--\n1 ７六歩(77)\n")
    assert "後手：山田" in (tmp_path / "山田/games.kif").read_bytes().decode("cp932")


def test_a_killed_run_leaves_one_hidden_folder(ludex, tmp_path):
    command = [
        ludex.path,
        "filter",
        "-n",
        "pgn",
        "--split",
        tmp_path / "out/{White}/{n}.pgn",
        "--split-size",
        "500",
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        # More than the pipe and the reader hold, so that games have been taken by the time it is written.
        process.stdin.write(GAMES.encode() * 100_000)
        process.stdin.flush()
        process.kill()
    (left,) = tmp_path.iterdir()
    assert left.name.startswith(".ludex-") and len(list(left.rglob("*.pgn"))) > 2
