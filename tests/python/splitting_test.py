"""Splitting games into files."""

import io
from pathlib import Path

import ludex
import pytest
from conftest import ROOT, Command

GAMES = ROOT / "examples/games.pgn"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_file_that_is_there_already_is_refused_replaced_or_appended_to(tmp_path):
    source, template = tmp_path / "a.pgn", tmp_path / "out-{White}.pgn"
    source.write_text('[White "Ash"] 1. e4 *')
    (old := tmp_path / "out-Ash.pgn").write_text("1. d4 *")
    with pytest.raises(OSError, match="there already"):
        ludex.split(source, template)
    ludex.split(source, template, existing="append")
    assert [game.value["mainline"][0]["san"] for game in ludex.read(old)] == ["d4", "e4"]
    ludex.split(source, template, existing="replace")
    assert old.read_text().strip() == source.read_text()


def test_it_writes_what_the_command_does():
    assert ludex.split(GAMES, "ours/{result}.pgn.gz") == {"ours/1-0.pgn.gz": 2, "ours/0-1.pgn.gz": 1}
    Command()("filter", "--split", "theirs/{result}.pgn.gz", str(GAMES))
    assert contents("ours") == contents("theirs")


def test_it_takes_an_editor_and_conditions_across_files():
    editor = ludex.Editor(max_ply=2)
    written = ludex.split([GAMES, GAMES], Path("ours/{n}.pgn"), size=2, editor=editor, unique=True)
    assert written == {"ours/1.pgn": 2, "ours/2.pgn": 1}
    flags = ["--split", "theirs/{n}.pgn", "--split-size", "2", "--max-ply", "2", "--unique"]
    Command()("edit", *flags, str(GAMES), str(GAMES))
    assert contents("ours") == contents("theirs")
    assert ludex.split(GAMES, "{n}.pgn", size=9, limit=2) == {"1.pgn": 2}


def test_a_bad_game_is_left_out_or_leaves_no_file():
    text = "1. e4 1-0\n1. e5 0-1\n1. d4 1-0\n"
    with pytest.raises(ludex.NotationError):
        ludex.split(io.StringIO(text), "{result}.san", errors="raise")
    assert contents(".") == {}
    with pytest.warns(ludex.NotationWarning):
        assert ludex.split(io.StringIO(text), "{result}.san") == {"1-0.san": 2}


def test_an_input_is_not_replaced():
    Path("2.pgn").write_bytes(GAMES.read_bytes())
    with pytest.raises(OSError, match="2.pgn: it is an input"):
        ludex.split("2.pgn", "{n}.pgn", size=1)
    assert contents(".") == {"2.pgn": GAMES.read_bytes()}


def test_mistakes_are_refused():
    with pytest.raises(ValueError, match="at character 2, a brace"):
        ludex.split(GAMES, "a{White")
    with pytest.raises(ValueError, match="size takes"):
        ludex.split(GAMES, "{n}", size=0)
    with pytest.raises(ValueError, match="split has no option 'colour'"):
        ludex.split(GAMES, "{White}", colour="red")
    with pytest.raises(ValueError, match="does not apply to movetext"):
        ludex.split(
            io.StringIO("e4"), "{ply}", notation="movetext", editor=ludex.Editor(set_tag={"Site": "Here"})
        )
    Path("a.sgf").write_text("(;B[aa])")
    with pytest.raises(ValueError, match="one file cannot hold both"):
        ludex.split([GAMES, "a.sgf"], "{n}", size=9)
    assert list(contents(".")) == ["a.sgf"]
