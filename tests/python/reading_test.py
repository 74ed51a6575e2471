"""`ludex.read`, and what it shares with tables: bad games, ranges and letting other threads run."""

import gzip
import os
import subprocess
import sys

import ludex
import pytest
from conftest import Command
from dump import ILLEGAL, write_dump
from needs import need


@pytest.fixture
def dump(tmp_path):
    path = tmp_path / "games.pgn"
    return path, write_dump(path, 60)


@pytest.fixture
def mixed(dump):
    path, games = dump
    path.write_bytes(games[0].text + ILLEGAL + games[1].text)
    return path, [games[0].text.strip(), games[1].text.strip()]


def test_records_are_those_of_the_command_and_outlive_the_reader(dump):
    path, games = dump
    records = list(ludex.read(path))
    expected = [(each["record"], each["line"], each["value"]) for each in Command().json("parse", path)]
    assert [(each.number, each.line, each.value) for each in records] == expected
    assert [(each.offset, each.text) for each in records] == [(g.offset, g.text.strip()) for g in games]
    assert {(each.notation, each.file) for each in records} == {("pgn", str(path))}


def test_the_content_tells_the_notation_or_the_caller_must(tmp_path):
    path = tmp_path / "data"
    path.write_bytes(gzip.compress(b"1-2,3-4\n\n5-6\n"))
    assert [(each.notation, each.line) for each in ludex.read(path)] == [("piles", 1), ("piles", 3)]
    path.write_text("\ufeff \n")
    assert list(ludex.read(path)) == []
    path.write_text("???\n")
    with pytest.raises(ValueError, match="cannot tell the notation; choose from: "):
        ludex.read(path)


def test_a_valid_record_carries_its_warnings(dump):
    dump[0].write_text('[White "Ash"]\n1. e4\n')
    (record,) = ludex.read(dump[0])
    assert [each.severity for each in record.diagnostics] == ["warning"]


def test_a_bad_game_warns_the_caller_and_keeps_its_bytes(mixed):
    reader = ludex.read(mixed[0])
    with pytest.warns(ludex.NotationWarning, match=r"games.pgn:\d+:13: error: .*illegal_move") as caught:
        assert [each.text for each in reader] == mixed[1]
    assert [(each.message.record.text, each.filename) for each in caught] == [(ILLEGAL.strip(), __file__)]
    assert reader.invalid == 1


def test_reading_can_go_on_after_an_error(mixed):
    reader = ludex.read(mixed[0], errors="raise")
    first = next(reader)
    with pytest.raises(ludex.NotationError, match="illegal_move"):
        next(reader)
    assert [each.text for each in (first, *reader)] == mixed[1]


@pytest.mark.filterwarnings("error")
def test_skipping_is_silent_but_counted(mixed):
    reader = ludex.read(mixed[0], errors="skip")
    assert (len(list(reader)), reader.invalid) == (2, 1)
    assert len(list(ludex.read(mixed[0], syntax_only=True))) == 3


def test_a_closed_reader_gives_no_more(dump):
    with ludex.read(dump[0]) as reader:
        next(reader)
    assert list(reader) == []


def test_a_damaged_archive_fails_after_its_whole_games(dump):
    path, games = dump
    path.write_bytes(gzip.compress(path.read_bytes())[:-2000])
    texts = []
    with pytest.raises(OSError, match="games.pgn: the gzip archive is cut short"):
        texts.extend(each.text for each in ludex.read(path))
    assert texts
    assert texts == [game.text.strip() for game in games[: len(texts)]]


def test_ranges_that_tile_a_file_give_each_game_once(dump):
    path, games = dump
    ranges = [(0, 1), (1, 9000), (9000, 9000), (9000, 30_000), (30_000, None)]
    offsets = [each.offset for part in ranges for each in ludex.read(path, byte_range=part)]
    rows = [row for part in ranges for row in ludex.table(path, byte_range=part)]
    assert offsets == [row["game_offset"] for row in rows] == [game.offset for game in games]


def test_a_wrong_call_is_refused_at_once(dump, tmp_path):
    path, _ = dump
    with pytest.raises(FileNotFoundError):
        ludex.read(tmp_path / "missing.pgn")
    with pytest.raises(ValueError, match="one of raise, warn, skip"):
        ludex.read(path, errors="ignore")
    with pytest.raises(ValueError, match="two byte offsets in order"):
        ludex.read(path, byte_range=(-1, 5))
    path.write_bytes(path.read_text().encode("utf-16"))
    with pytest.raises(ValueError, match="UTF-16 cannot be read by ranges"):
        ludex.read(path, byte_range=(0, 5))


@pytest.mark.parametrize(
    ("package", "rows"),
    [
        ("ludex", "list(ludex.read(pipe))"),
        ("ludex", "list(ludex.table(pipe))"),
        ("pyarrow", "pyarrow.table(ludex.table(pipe))"),
        ("polars", "polars.DataFrame(ludex.table(pipe))"),
    ],
)
def test_other_threads_run_while_it_reads(tmp_path, package, rows):
    """A Python thread fills the pipe, so a reader that kept the GIL would wait for ever."""
    need(package)
    os.mkfifo(tmp_path / "pipe.pgn")
    program = f"""
import threading, ludex, {package}
pipe = "pipe.pgn"
def fill():
    with open(pipe, "wb", buffering=0) as out:
        for _ in range(2000):
            out.write(b"1. e4 {{" + b"x" * 500 + b"}} *\\n")
threading.Thread(target=fill).start()
print(len({rows}))
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, timeout=60) == b"2000\n"
