"""The functions of one text give what the command gives."""

import gc
import json
import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import ludex
import pytest
import samples
from conftest import Command

command = Command()
POSITION = "k2/3/2K / A/a"


def texts_of(notation):
    rng = random.Random(4)
    texts = [generate(rng) for _, generate in samples.variants(notation)[:1] for _ in range(8)]
    assert texts
    return texts


@pytest.mark.parametrize("notation", command.written_notations())
def test_building_gives_what_the_command_gives(notation):
    for value in (ludex.parse(text, notation) for text in texts_of(notation)):
        if value != {"groups": None}:
            assert ludex.build(value, notation) + "\n" == command(
                "build", "-n", notation, "-e", json.dumps(value)
            )


def test_a_notation_that_is_only_read_is_parsed_and_not_formatted():
    for text in texts_of("gib"):
        assert ludex.parse(text, "gib") == command.json("parse", "-n", "gib", "-e", text)[0]["value"]
        with pytest.raises(ludex.NotationError, match="only read"):
            ludex.format(text, "gib")


def test_building_takes_lists_and_options_and_refuses_bad_values():
    assert ludex.build(("e2", "e4", "P", None), "pmn") == '["e2","e4","P",null]'
    assert ludex.build({"letter": "K", "terminal": True}, "pnn", dialect=2026) == "K^"
    with pytest.raises(ludex.NotationError, match="there is no piece 0"):
        ludex.build([[1, 0]], "piles")


def test_the_notations_are_those_of_the_command():
    assert ludex.notations() == command.notations()


@pytest.mark.parametrize("notation", command.written_notations())
def test_valid_text_gives_what_the_command_gives(notation):
    for text in texts_of(notation):
        given = ["-n", notation, "-e", text]
        assert ludex.is_valid(text, notation) is True
        assert ludex.parse(text.encode(), notation) == command.json("parse", *given)[0]["value"]
        assert ludex.format(text, notation) + "\n" == command("fmt", *given)
        assert ludex.explain(text, notation) + "\n" == command("explain", *given)


@pytest.mark.parametrize("notation", command.written_notations())
def test_invalid_text_raises_the_diagnostic_of_the_command(notation):
    text = texts_of(notation)[0][:3].removesuffix("：") + ")é"  # A header of KIF may have any value.
    expected = command.json("parse", "-n", notation, "-e", text, status=1)[0]["diagnostics"]
    assert ludex.is_valid(text, notation) is False
    for function in (ludex.parse, ludex.format, ludex.explain):
        with pytest.raises(ludex.NotationError) as caught:
            function(text, notation)
        found = caught.value.diagnostic
        assert {name: getattr(found, name) for name in expected[0]} in expected
        assert found.severity == "error"
        assert found.message in str(caught.value)


def test_an_error_is_a_value_error_that_can_travel():
    with pytest.raises(ValueError, match=r"^1:3: error: .*\[invalid_count\]; write a single") as caught:
        ludex.parse("2P1B/", "hand")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.diagnostic.offset, copy.diagnostic.length, copy.diagnostic.excerpt) == (2, 1, "2P1B/")
    assert (copy.record, copy.record.text, copy.record.value) == (caught.value.record, b"2P1B/", None)


@pytest.mark.parametrize("text", [None, 7, ["K"], "K\0", "\ud800", " K", ""])
def test_what_is_not_a_piece_is_invalid(text):
    assert not ludex.is_valid(text, "pnn")
    with pytest.raises(ludex.NotationError):
        ludex.parse(text, "pnn")


def test_options_are_keywords():
    assert ludex.format("1-2,2-3", "piles", merge=True) == "1:3"
    assert ludex.format("1-2,2-3", "piles", merge=None) == "1-2,2-3"
    assert not ludex.is_valid("1-9", "piles", puzzle="rect:2x2")
    assert ludex.is_valid("e5", "movetext", syntax_only=True)
    assert not ludex.is_valid("e5", "movetext", syntax_only=False)
    assert not ludex.is_valid("e4 e5", "movetext", max_record_size=4)
    horde = "4k3/8/8/8/8/8/8/PPPPPPPP w - - 0 1"
    assert ludex.convert("a3", "movetext", "uci", position=horde, variant="horde") == "a1a3"


def test_strict_raises_the_warning():
    with pytest.raises(ludex.NotationError) as caught:
        ludex.parse('[White "Ash"] 1. e4', "pgn", strict=True)
    assert caught.value.diagnostic.severity == "warning"


@pytest.mark.parametrize(
    ("to", "options"), [("fen", {"every": True}), ("feen", {}), ("pmn", {}), ("pgn", {}), ("movetext", {})]
)
def test_convert_gives_what_the_command_gives(to, options):
    flags = [f"--{name}" for name in options]
    expected = command("convert", "-n", "movetext", "--to", to, *flags, "-e", "e4 e5")
    assert ludex.convert("e4 e5", "movetext", to, **options) + "\n" == expected


def test_draw_gives_what_the_command_gives():
    assert ludex.draw(POSITION, "feen") + "\n" == command("draw", "-n", "feen", "-e", POSITION)


@pytest.mark.parametrize(
    ("squares", "labels"), [("cell", ["c1", "c2"]), ("shogi", ["13", "12"]), ("index", ["8", "5"])]
)
def test_apply_plays_a_move(squares, labels):
    assert ludex.apply(POSITION, json.dumps([*labels, "K", None]), squares=squares) == "k2/2K/3 / a/A"


@pytest.mark.parametrize(
    ("position", "move", "notation"),
    [("k2/3/2K", "[]", "feen"), (POSITION, "[", "pmn"), (POSITION, '["a1","a2","K",null]', "pmn")],
)
def test_apply_says_which_text_is_at_fault(position, move, notation):
    with pytest.raises(ludex.NotationError) as caught:
        ludex.apply(position, move)
    assert caught.value.record.notation == notation


def test_count_reads_for_syntax_only_unless_told():
    assert ludex.count("") == ludex.Counts(0, 0, 1)
    assert ludex.count('[White "Ash"] 1. e5 (1. d4 d5) e4 2. Nf3 *', "pgn") == ludex.Counts(1.5, 3, 4)
    with pytest.raises(ludex.NotationError, match="illegal_move"):
        ludex.count("e5", syntax_only=False)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ludex.is_valid("K", "pin"), "notation is one of pnn, hand"),
        (lambda: ludex.parse("K", "pnn", puzzle="hex:2"), "no option 'puzzle'; there are: dialect, strict"),
        (lambda: ludex.parse("K", "pnn", dialect=1999), r"dialect takes 2025\|2026"),
        (lambda: ludex.convert("e4", "movetext", "sfen"), "only to san, uci"),
        (lambda: ludex.draw("K", "pnn"), "pnn cannot be written in that form"),
        (lambda: ludex.count("K", "pnn"), "one of pgn, movetext"),
        (lambda: ludex.apply(POSITION, "[]", squares="hex"), "one of cell, shogi, index"),
    ],
)
def test_a_wrong_call_is_refused_with_what_is_valid(call, words):
    with pytest.raises(ValueError, match=words) as caught:
        call()
    assert not isinstance(caught.value, ludex.NotationError)


def test_threads_get_their_own_answers():
    texts = ["Nf3 Nf6 Ng1 Ng8 " * count for count in range(200)]
    with ThreadPoolExecutor(4) as pool:
        assert [value["ply"] for value in pool.map(ludex.parse, texts, ["movetext"] * 200)] == [
            *range(0, 800, 4)
        ]


def test_calls_leave_nothing_behind(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("1. e4 *\n1. e5 *\n")

    def exercise():
        for _ in range(500):
            assert not ludex.is_valid("1P/", "hand")
            assert ludex.count("e4").ply == len(list(ludex.read(path, errors="skip"))) == 1
            assert len(list(ludex.table(path, errors="skip"))) == 1
            ludex.table(path).__arrow_c_stream__()
        gc.collect()
        # It keeps the names of the methods that C has called.
        sys._clear_type_cache()
        return sys.getallocatedblocks()

    before = exercise()
    assert exercise() - before < 250


def test_a_list_is_judged_as_a_move_of_pmn():
    assert ludex.is_valid([None, "b2", "P", None], "pmn")
    assert not ludex.is_valid([None, None, "P", None], "pmn")
    assert not ludex.is_valid([object()], "pmn")
