"""`filter` against a model of each condition, and on the edges of its input."""

import gzip
import itertools

import pytest
from conftest import capped, cases
from dump import ILLEGAL, UNREADABLE, write_dump

KINGS_GAMBIT = "rnbqkbnr/pppp1ppp/8/4p3/4PP2/8/PPPP2PP/RNBQKBNR b KQkq"


@pytest.fixture(scope="module")
def dump(tmp_path_factory):
    path = tmp_path_factory.mktemp("dump") / "games.pgn"
    return path, write_dump(path)


def ratings(game):
    return [game.tags["WhiteElo"], game.tags["BlackElo"]]


MODELS = {
    "--player ASH": lambda g: "ash" in (g.tags["White"] + g.tags["Black"]).lower(),
    "--player ash --player Birch": lambda g: (
        {g.tags["White"], g.tags["Black"]} in ({"Ash", "Birch"}, {"ashford", "Birch"})
    ),
    "--white Jörg": lambda g: "Jörg" in g.tags["White"],
    '--black "Oak"': lambda g: "Oak" in g.tags["Black"],
    "--rating 2001..": lambda g: all(r != "?" and r > 2000 for r in ratings(g)),
    "--rating ..2000": lambda g: all(r != "?" and r <= 2000 for r in ratings(g)),
    "--result 1-0,1/2-1/2": lambda g: g.tags["Result"] != "0-1",
    "--date 2020": lambda g: g.tags["Date"].startswith("2020"),
    "--date 2019-06-15..2020.02": lambda g: "2019.06.15" <= g.tags["Date"] < "2020.03",
    "--ply 10..20": lambda g: 10 <= len(g.moves) <= 20,
    "--ply 33": lambda g: len(g.moves) == 33,
    "--tag White=Ash": lambda g: g.tags["White"] == "Ash",
    "--tag white!=Ash": lambda g: g.tags["White"] != "Ash",
    "--tag Opening~gambit": lambda g: "Gambit" in g.tags["Opening"],
    "--tag Opening!~gambit": lambda g: "Gambit" not in g.tags["Opening"],
    "--tag WhiteElo>2000": lambda g: g.tags["WhiteElo"] != "?" and g.tags["WhiteElo"] > 2000,
    "--tag WhiteElo<=2000": lambda g: g.tags["WhiteElo"] != "?" and g.tags["WhiteElo"] <= 2000,
    "--tag BlackElo=1800..2200": lambda g: 1800 <= g.tags["BlackElo"] <= 2200,
    "--tag Date<2020.05": lambda g: g.tags["Date"] < "2020.05",
    "--tag Date=2020..2020.06": lambda g: "2020" <= g.tags["Date"] < "2020.07",
    "--result 0-1 --ply ..9": lambda g: g.tags["Result"] == "0-1" and len(g.moves) <= 9,
}


@pytest.mark.parametrize("options", MODELS)
def test_a_condition_picks_the_original_bytes_of_what_its_model_picks(ludex, dump, options):
    path, games = dump
    expected = [game.text for game in games if MODELS[options](game)]
    assert 0 < len(expected) < len(games)
    assert ludex.run("filter", *options.split(), path).stdout == b"".join(expected)


@pytest.mark.parametrize("rest", ["- 0 2", "f3", "- 7 30"])
def test_a_position_is_reached_whatever_its_counters_and_idle_en_passant_square(ludex, dump, rest):
    path, games = dump
    expected = b"".join(game.text for game in games if game.moves[:3] == ["e4", "e5", "f4"])
    assert ludex.run("filter", "--reaches", f"{KINGS_GAMBIT} {rest}", path).stdout == expected


def test_a_position_is_reached_by_transposition_but_not_in_a_variation_or_with_other_rights(ludex):
    lines = ["1. f4 e5 2. e4 *", "1. e4 e5 2. d4 (2. f4) *", "1. e4 e5 2. f4 Ke7 3. Ke2 Ke8 4. Ke1 *"]
    lines.append("1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. f4 *")
    picked = ludex("filter", "-n", "pgn", "--reaches", f"{KINGS_GAMBIT} -", stdin="\n".join(lines))
    assert picked == f"{lines[0]}\n\n{lines[2]}\n\n"


@pytest.mark.parametrize(
    ("test", "picked"),
    [
        ("Round=", [3]),
        ("Round=1..3", [0]),
        ("Round==1..3", [1]),
        ("Round!=1..3", [1, 2, 3]),
        ("Round>2.5", [2]),
    ],
)
def test_a_tag_may_be_missing_or_look_like_a_range(ludex, test, picked):
    games = [f"[{tag}] 1. e4 *\n\n" for tag in ('Round "2.5"', 'Round "1..3"', 'Round "10"', 'Site "2"')]
    assert ludex("filter", "--tag", test, stdin="".join(games)) == "".join(games[at] for at in picked)


def test_a_partly_known_date_must_lie_wholly_in_the_range(ludex):
    games = [f'[Date "{date}"] 1. e4 *\n\n' for date in ("2020.??.??", "2020.03.??", "????.??.??")]
    games.append('[Date "????.??.??"] [UTCDate "2020.03.04"] 1. e4 *\n\n')
    assert ludex("filter", "--date", "2020.03", stdin="".join(games)) == games[1] + games[3]
    assert ludex("filter", "--date", "2020", stdin="".join(games)) == games[0] + games[1] + games[3]


@pytest.mark.parametrize("validation", [[], ["--validate"]])
def test_unique_sees_through_spelling_and_annotation(ludex, validation):
    first = '[White "A"] [Black "B"] [Date "2020.01.02"] 1. e4 e5 2. Nf3 *\n\n'
    repeat = '[Event "x"] [White "A"] [Black "B"] [Date "2020-01-02"] e2e4 {hm} e5 (c5) Ngf3! 1-0\n\n'
    same_moves = [first.replace(*change) for change in (('"A"', '"C"'), ('"B"', '"C"'), ("01.02", "01.03"))]
    no_rights = '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"] '
    others = [first.replace("Nf3", "Nc3"), first.replace(" 2. Nf3", ""), no_rights + first]
    text = "".join([first, repeat, *same_moves, *others, first])
    assert ludex("filter", "--unique", *validation, stdin=text) == "".join([first, *same_moves, *others])
    assert ludex("filter", "--unique-moves", *validation, stdin=text) == "".join([first, *others])


def test_unique_and_limit_span_files(ludex, dump):
    path, _ = dump
    once = ludex("filter", "--unique", path)
    assert ludex("filter", "--unique", path, path) == once
    assert ludex.json("count", "--json", stdin=ludex("filter", "--limit", 405, path, path))[0]["games"] == 405


def test_unique_holds_many_games_in_little_memory(ludex):
    text = "".join(f'[White "{number}"] e4 *\n' for number in range(500_000))
    done = ludex.run("filter", "-j", 1, "--unique", stdin=text * 2, **capped(28))
    assert done.stdout.count(b"[") == 500_000


@pytest.mark.parametrize("limit", [0, 1, 7])
def test_limit_counts_matches_and_stops_reading(ludex, dump, limit):
    path, games = dump
    draws = [game.text for game in games if game.tags["Result"] == "1/2-1/2"]
    done = ludex.run("filter", "--result", "1/2-1/2", "--limit", limit, stdin=path.read_bytes() + UNREADABLE)
    assert (done.stdout, done.err) == (b"".join(draws[:limit]), "")


def test_moves_are_played_only_when_asked_and_bad_games_are_kept_aside(ludex, dump, tmp_path):
    good, rejects = dump[1][0].text, tmp_path / "rejects"
    text = UNREADABLE + ILLEGAL + good
    done = ludex.run("filter", "--rejects", rejects, stdin=text, status=1)
    assert (done.stdout, rejects.read_bytes()) == (ILLEGAL + good, UNREADABLE)
    assert "left out 1 invalid record of 3" in done.err
    start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
    for options in (["--validate"], ["--reaches", start]):
        done = ludex.run("filter", *options, "--rejects", rejects, stdin=text, status=1)
        assert (done.stdout, rejects.read_bytes()) == (good, UNREADABLE + ILLEGAL)
        assert "[illegal_move]" in done.err


def test_bytes_stay_as_they_are_and_match_as_text(ludex):
    latin = '[White "Müller"]\r\n\r\n1.e4   e5 {é}\r\n1-0\r\n\r\n'.encode("cp1252")
    assert ludex.run("filter", "--white", "Müller", stdin=latin + ILLEGAL).stdout == latin


def test_games_that_become_neighbours_stay_apart(ludex):
    kept = ['[White "A"]\n\n1. e4\n', '[Black "B"]\n', "1. d4 d5 *\n", '{before}\n[Site "C"] 1. c4 ; note\n']
    dropped = '[Event "drop"] 1. a3 *\n'
    rows = ["table", "-n", "pgn", "--columns", "White,Black,Site,san"]
    for pair in itertools.product(kept, repeat=2):
        text = f"{pair[0]}{dropped}{pair[1]}"
        picked = ludex("filter", "-n", "pgn", "--tag", "Event!=drop", stdin=text)
        assert ludex(*rows, stdin=picked) == ludex(*rows, "--tag", "Event!=drop", stdin=text)


def test_every_valid_case_reads_back_as_the_same_games(ludex):
    texts = [case["input"].encode(case.get("encoding", "utf-8")) for case in cases("pgn")]
    text = b"\n".join(text for text in texts if not text.startswith((b"\xff\xfe", b"\xfe\xff")))
    rows = ["table", "-n", "pgn", "--columns", "Event,White,Black,result,uci"]
    picked = ludex.run("filter", "-n", "pgn", "--validate", stdin=text, status=1).stdout
    assert ludex(*rows, stdin=picked) == ludex(*rows, stdin=text, status=1)


@pytest.mark.parametrize("options", ["--result 1-0", "--unique-moves", "--validate --unique --limit 150"])
def test_threads_change_no_byte(ludex, dump, tmp_path, options):
    text, rejects = ILLEGAL + UNREADABLE.join(game.text for game in dump[1] * 2), tmp_path / "rejects"
    results = []
    for threads, size in ((1, 1 << 20), (2, 1), (5, 9000)):
        arguments = [*options.split(), "--rejects", rejects, "-j", threads, "--piece-size", size]
        done = ludex.run("filter", *arguments, stdin=text, status=1)
        results.append((done.stdout, done.stderr, rejects.read_bytes()))
    assert results[0][0]
    assert results[0] == results[1] == results[2]


def test_ranges_that_tile_a_file_give_each_game_once(ludex, dump):
    path, _ = dump
    starts = range(0, path.stat().st_size, 50_021)
    parts = [ludex.run("filter", "--range", f"{start}:{start + 50_021}", path).stdout for start in starts]
    assert b"".join(parts) == path.read_bytes()


def test_archives_are_read_and_written(ludex, dump, tmp_path):
    packed, out = tmp_path / "in.pgn.gz", tmp_path / "out.pgn.gz"
    packed.write_bytes(gzip.compress(dump[0].read_bytes()))
    assert ludex("filter", "--result", "0-1", packed, "-o", out) == ""
    assert gzip.decompress(out.read_bytes()) == ludex.run("filter", "--result", "0-1", dump[0]).stdout


def test_the_input_is_never_replaced_by_a_part_of_it(ludex, tmp_path):
    path = tmp_path / "games.pgn"
    path.write_bytes(ILLEGAL)
    assert "is an input" in ludex.run("filter", "--result", "0-1", path, "-o", path, status=2).err
    assert path.read_bytes() == ILLEGAL


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--rating high", "N, LOW..HIGH, LOW.. or ..HIGH"),
        ("--rating 2400..2000", "a rising range"),
        ("--ply ..", "a rising range"),
        ("--date 2020.02.30", "a date or a rising range"),
        ("--result win", "1-0, 0-1, 1/2-1/2, * or 0-0"),
        ("--tag ECO", "NAME=TEXT, NAME!=TEXT"),
        ("--tag =B20", "NAME=TEXT, NAME!=TEXT"),
        ("--tag WhiteElo>high", "a number or a date"),
        ("--tag Round=3..x", "any text after =="),
        ("--player=", "a name or a part of one"),
        ("--limit -1", "a whole number from 0"),
        ("--reaches 8/8", "reaches takes a FEN"),
        ("--validate --syntax-only", "needs the moves to be played"),
        ("--per ply", "filter has no option --per"),
        ("-n fen", "filter reads pgn, movetext"),
    ],
)
def test_a_malformed_option_is_refused_with_the_valid_forms(ludex, dump, options, words):
    done = ludex.run("filter", *options.split(), dump[0], status=2)
    assert words in done.err
    assert not done.stdout
