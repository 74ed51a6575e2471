"""Editing, walking, legal moves, and reading with conditions and from file objects."""

import gzip
import io

import ludex
import pytest
from conftest import ROOT, Command

GAMES = ROOT / "examples/games.pgn"


def test_an_editor_writes_what_the_command_does(tmp_path):
    table = tmp_path / "names.tsv"
    table.write_text("C20\tOpen Game\t1. e4 e5\n")
    editor = ludex.Editor(strip="clocks,tags", set_tag={"Round": 3}, max_ply=6, openings=table)
    written = "".join(editor.edit(game) + "\n" for game in ludex.read(GAMES))
    flags = ["--strip", "clocks,tags", "--set-tag", "Round=3", "--max-ply", "6", "--openings", str(table)]
    assert written == Command()("edit", *flags, str(GAMES))
    assert written.count("Open Game") == 2


def test_bad_edits_and_bad_games_are_refused():
    with pytest.raises(ValueError, match="strip takes"):
        ludex.Editor(strip=["moves"])
    with pytest.raises(ValueError, match="does not apply to movetext"):
        ludex.Editor(set_tag={"Event": "Open"}).edit("1. e4", "movetext")
    with pytest.raises(ludex.NotationError):
        ludex.Editor().edit("1. e5 *")


def test_a_walk_has_the_position_after_each_move():
    first, other, reply = ludex.walk("1. e4! {Best [%clk 0:01:00]} (1. d4) e5 {[%eval #-3]} *")
    assert (first.uci, first.comment, first.nags, first.clock, first.eval) == ("e2e4", "Best", (1,), 60, None)
    assert (other.depth, other.ply, other.fen) == (1, 1, ludex.convert("1. d4", "movetext", "fen"))
    assert (reply.side, reply.mate, reply.fen) == ("second", -3, ludex.convert("e4 e5", "movetext", "fen"))
    assert len(ludex.walk("1. e4 (1. d4) e5 *", variations=False)) == 2


def test_legal_moves():
    assert len(ludex.legal_moves("1. e4", "movetext")) == 20
    assert ludex.legal_moves("1. f3 e5 2. g4 Qh4#", "movetext") == {}
    assert ludex.legal_moves("7k/8/8/8/8/8/r7/K7 w - - 0 1", variant="antichess") == {"Kxa2": "a1a2"}
    with pytest.raises(ValueError, match="no rules .* in pnn"):
        ludex.legal_moves("K", "pnn")
    with pytest.raises(ValueError, match="syntax_only"):
        ludex.legal_moves("1. e5", "movetext", syntax_only=True)


def test_legal_moves_of_shogi():
    start = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
    assert len(ludex.legal_moves(start, "sfen")) == 30
    # The published position with the most moves. No two may have one spelling, or the dict would lose one.
    most = ludex.legal_moves("R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", "sfen")
    assert len(most) == len(set(most.values())) == 593
    game = "position startpos moves 7g7f 3c3d"
    moves = ludex.legal_moves(game, "usi")
    assert {"8h2b", "8h2b+"} <= set(moves.values())
    for notation in ("kif", "ki2", "csa", "sfen"):
        assert ludex.legal_moves(ludex.convert(game, "usi", notation), notation) == moves
    for spelling, move in moves.items():
        assert ludex.walk(f"{game} {move}", "usi")[-1].san == spelling
    assert ludex.legal_moves("4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1", "sfen") == {}


def test_a_decoded_game_is_not_decoded_again():
    text = '[White "Таль"] 1. e4 {Ход} *'
    (record,) = ludex.read(io.BytesIO(text.encode("cp1251")), "pgn", encoding="cp1251")
    for game in (record, text, text.encode("cp1251")):
        assert ludex.walk(game, encoding="cp1251")[0].comment == "Ход"
        assert "Таль" in ludex.Editor().edit(game, encoding="cp1251")


def test_read_keeps_repeats_aside():
    text, repeats = b"1. e4 *\n1. d4 *\n1. e4 1-0\n1. e4 0-1\n", []
    games = ludex.read(io.BytesIO(text), "pgn", unique_by="moves", result="*,1-0", duplicates=repeats.append)
    assert [game.number for game in games] == [1, 2]
    assert [game.text for game in repeats] == [b"1. e4 1-0"]
    with pytest.raises(ValueError, match="duplicates needs unique"):
        ludex.read(GAMES, duplicates=repeats.append)


def test_read_takes_conditions():
    assert [game.number for game in ludex.read(GAMES, player=["Morphy", "Anderssen"], any=True)] == [1, 2]
    assert [game.number for game in ludex.read(GAMES, ends=["checkmate", "fifty"], limit=1)] == [1]
    assert [game.number for game in ludex.read(GAMES, sample=0.0, invert=True)] == [1, 2, 3]
    many = io.BytesIO(b"1. e4 *\n" * 25_000 + b"1. d4 1-0\n")
    assert [game.number for game in ludex.read(many, "pgn", result="1-0")] == [25_001]


def test_read_takes_file_objects():
    expected = [game.text for game in ludex.read(GAMES)]
    data = GAMES.read_bytes()
    for file in (
        io.BytesIO(data),
        io.StringIO(data.decode()),
        gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(data))),
    ):
        assert [game.text for game in ludex.read(file)] == expected


def test_the_failure_of_a_file_object_is_raised():
    class Broken:
        def read(self, size):
            raise ZeroDivisionError

    for notation in (None, "pgn"):
        with pytest.raises(ZeroDivisionError):
            list(ludex.read(Broken(), notation))


@pytest.mark.filterwarnings("error")
def test_go_games_are_read_in_their_own_encoding_and_walked(tmp_path):
    path = tmp_path / "game.sgf"
    path.write_bytes("(;CA[Shift_JIS]PB[申眞ソ];B[pd](;W[dp])(;W[]))".encode("cp932"))
    (game,) = ludex.read(path)
    assert game.value["tags"]["PB"] == "申眞ソ"
    assert [(move.san, move.uci) for move in ludex.walk(game)] == [
        ("B[pd]", "Q16"),
        ("W[dp]", "D4"),
        ("W[]", "pass"),
    ]
    assert ludex.Editor(strip="variations").edit(game) == "(;CA[UTF-8]PB[申眞ソ]\n;B[pd];W[dp])"
