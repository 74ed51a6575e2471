"""`table` against the facts that went into its input, and read back by Python's own csv and json."""

import csv
import gzip
import io
import json
import random
import re

import pytest
import samples
from dump import ILLEGAL, write_dump


@pytest.fixture(scope="module")
def dump(tmp_path_factory):
    path = tmp_path_factory.mktemp("dump") / "games.pgn"
    return path, write_dump(path)


@pytest.fixture(scope="module")
def annotated():
    rng = random.Random(3)
    return "\n".join(generate(rng) for _, generate in samples.variants("pgn") for _ in range(100))


def rows(ludex, *arguments, **options):
    return ludex.json("table", "--format", "jsonl", *arguments, **options)


def fields(text, delimiter=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))


def test_a_row_per_game_holds_its_tags_and_counts(ludex, dump):
    path, games = dump
    tags = ["Event", "Site", "Date", "Round", "White", "Black", "WhiteElo", "BlackElo", "ECO", "Opening"]
    expected = [
        {"file": str(path), "game_offset": game.offset}
        | {name: None if game.tags.get(name) == "?" else game.tags.get(name) for name in tags}
        | {"TimeControl": game.tags["TimeControl"], "result": game.tags["Result"], "ply": len(game.moves)}
        | {"moves": len(game.moves) / 2, "positions": len(game.moves) + 1}
        for game in games
    ]
    assert rows(ludex, path) == expected


def test_a_row_per_ply_holds_its_move_clock_and_evaluation(ludex, dump):
    path, games = dump
    columns = "game_offset,Black,ply,move_number,side,san,clock,eval"
    expected = [
        [game.offset, game.tags["Black"], ply + 1, ply // 2 + 1, ["white", "black"][ply % 2], *facts]
        for game in games
        for ply, facts in enumerate(zip(game.moves, game.clocks, game.evals, strict=True))
    ]
    assert [list(row.values()) for row in rows(ludex, "--per", "ply", "--columns", columns, path)] == expected


def test_moves_and_positions_are_those_of_convert(ludex, annotated):
    def converted(*options):
        return ludex("convert", "--to", *options, stdin=annotated)

    games = rows(ludex, "--columns", "san,uci,last_fen", stdin=annotated)
    plies = rows(ludex, "--per", "ply", stdin=annotated)
    assert [game["uci"] for game in games] == converted("uci").splitlines()
    assert [game["last_fen"] for game in games] == converted("fen").splitlines()
    assert [ply["uci"] for ply in plies] == converted("uci").split()
    assert [ply["san"] for ply in plies] == " ".join(game["san"] for game in games).split()
    after_moves = [fen for fen in converted("fen", "--every").splitlines() if not re.search(" w .* 1$", fen)]
    assert [ply["fen"] for ply in plies] == after_moves


def test_notes_are_split_into_their_columns(ludex):
    text = "e4 {[%eval #-3] so [%clk 1:05:03.4]} {on} (d4 {no}) e5 {+0.31/14 0.5s} Nf3 {[%eval 0]}"
    found = rows(ludex, "--per", "ply", "--columns", "clock,eval,mate,comment", "-e", text)
    assert list(found[0].values()) == [3903.4, None, -3, "so on"]
    assert [(row["eval"], row["mate"]) for row in found[1:]] == [(-0.31, None), (0, None)]


@pytest.mark.parametrize("per", ["game", "ply"])
@pytest.mark.parametrize(("name", "delimiter"), [("csv", ","), ("tsv", "\t")])
def test_the_formats_hold_the_same_cells(ludex, annotated, per, name, delimiter):
    text = annotated + '[White "a\tb, \\"c\\""] 1. e4 {one\ntwo, "three"} *'
    expected = rows(ludex, "--per", per, stdin=text)
    header, *found = fields(
        ludex("table", "--per", per, "--format", name, "--verbatim", stdin=text), delimiter
    )
    assert header == list(expected[0])
    assert found == [["" if cell is None else str(cell) for cell in row.values()] for row in expected]


@pytest.mark.parametrize("name", ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", " =A1", '=HYPERLINK(\\"x\\",1)'])
def test_a_formula_stays_text(ludex, name):
    game, value = f'[White "{name}"] e4 *', name.replace("\\", "")
    assert fields(ludex("table", "--columns", "White", stdin=game))[1] == [f"'{value}"]
    assert fields(ludex("table", "--columns", "White", "--verbatim", stdin=game))[1] == [value]
    assert rows(ludex, "--columns", "White", stdin=game) == [{"White": value}]


def test_numbers_and_results_are_not_taken_for_formulas(ludex):
    game = '[WhiteRatingDiff "-5"] [BlackRatingDiff "+5"] [Round "-"] [X "-0.5"] -- {[%eval -1]} 1-0'
    columns = "WhiteRatingDiff,BlackRatingDiff,Round,tag:X,result,san,eval"
    found = ludex("table", "--per", "ply", "--no-header", "--columns", columns, stdin=game)
    assert found == "-5,5,-,-0.5,1-0,--,-1.0\n"


@pytest.mark.parametrize("rating", ["?", "", "-", "0", "unrated", "2100.5", "9" * 30])
def test_an_unknown_rating_is_empty_but_its_row_is_not_lost(ludex, rating):
    game = f'[WhiteElo "{rating}"] e4 *'
    assert fields(ludex("table", "--columns", "WhiteElo", stdin=game)) == [["WhiteElo"], [""]]
    assert rows(ludex, "--columns", "tag:WhiteElo", stdin=game) == [{"WhiteElo": rating or None}]


def test_output_is_utf8_whatever_came_in(ludex, tmp_path):
    path = tmp_path / "caf\udce9.pgn"
    path.write_bytes(b'[White "M\xfcller"] e4 {\x93so\x94} *')
    found = rows(ludex, "--per", "ply", "--columns", "file,White,comment", path)
    assert found == [{"file": f"{tmp_path}/café.pgn", "White": "Müller", "comment": "“so”"}]


def test_it_takes_the_options_of_filter(ludex, dump):
    options = ["--rating", "2000..", "--tag", "Opening~gambit", "--unique-moves", "--limit", 9]
    picked = ludex("filter", *options, dump[0])
    found = rows(ludex, "--columns", "Site", *options, dump[0])
    assert len(found) == 9
    assert found == rows(ludex, "--columns", "Site", stdin=picked)


def test_a_bad_game_is_left_out_reported_and_kept(ludex, dump, tmp_path):
    good, rejects = dump[1][0].text, tmp_path / "rejects"
    done = ludex.run(
        "table", "--columns", "game_offset", "--rejects", rejects, stdin=ILLEGAL + good, status=1
    )
    assert done.out == f"game_offset\n{len(ILLEGAL)}\n"
    assert "[illegal_move]" in done.err
    assert "left out 1 invalid record of 2" in done.err
    assert rejects.read_bytes() == ILLEGAL


def test_no_games_still_give_a_header(ludex):
    assert ludex("table", "--columns", "White,ply") == "White,ply\n"
    assert ludex("table", "--format", "jsonl") == ""


@pytest.mark.parametrize(
    "options", ["--per game --columns default,san", "--per ply --unique-moves --limit 60"]
)
def test_threads_change_no_byte(ludex, dump, options):
    text = ILLEGAL.join(game.text for game in dump[1])
    results = [
        ludex.run("table", *options.split(), "-j", threads, "--piece-size", size, stdin=text, status=1)
        for threads, size in ((1, 1 << 20), (2, 1), (5, 9000))
    ]
    assert results[0].out.count("\n") > 60
    assert len({(done.stdout, done.stderr) for done in results}) == 1


def test_ranges_that_tile_a_file_give_its_rows_with_their_offsets(ludex, dump):
    path, _ = dump
    starts = range(0, path.stat().st_size, 50_021)
    parts = [ludex("table", "--no-header", "--range", f"{start}:{start + 50_021}", path) for start in starts]
    assert "".join(parts) == ludex("table", "--no-header", path)


def test_the_name_of_the_output_chooses_format_and_compression(ludex, dump, tmp_path):
    packed = tmp_path / "in.pgn.gz"
    packed.write_bytes(gzip.compress(dump[0].read_bytes()))
    for name in ("rows.jsonl.gz", "rows.TSV"):
        ludex("table", "--columns", "game_offset,ply", packed, "-o", tmp_path / name)
    expected = [{"game_offset": game.offset, "ply": len(game.moves)} for game in dump[1]]
    lines = gzip.decompress((tmp_path / "rows.jsonl.gz").read_bytes()).splitlines()
    assert [json.loads(line) for line in lines] == expected
    assert (tmp_path / "rows.TSV").read_text().startswith("game_offset\tply\n0\t")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--columns White,Wite", 'no column "Wite"; there are: file, game_offset, Event'),
        ("--columns clock", "though a row per ply has"),
        ("--columns White,White", "chosen twice"),
        ("--columns default,default", "chosen twice"),
        ("--columns=", "there are:"),
        ('--columns tag:a"b', "there are:"),
        ("--per move", "game|ply"),
        ("--format xml", "csv|tsv|jsonl"),
        ("--rating high", "LOW..HIGH"),
        ("--syntax-only", "always plays the moves"),
        ("-o rows.parquet", "ludex.table in Python"),
    ],
)
def test_a_malformed_option_is_refused_with_the_valid_ones(ludex, dump, tmp_path, options, words):
    done = ludex.run("table", *options.split(), dump[0], status=2, cwd=tmp_path)
    assert words in done.err
    assert not done.stdout
    assert not list(tmp_path.iterdir())
