"""`ludex.table` gives the rows of the command, to Python itself and to each consumer of Arrow."""

import gzip
import signal
import subprocess
import sys

import ludex
import pytest
from conftest import Command
from dump import ILLEGAL, UNREADABLE, write_dump
from needs import need

command = Command()


def through_duckdb(games):
    found = need("duckdb").sql("FROM games")
    return [dict(zip(found.columns, row, strict=True)) for row in found.fetchall()]


CONSUMERS = {
    "dicts": list,
    "pyarrow": lambda games: need("pyarrow").table(games).to_pylist(),
    "polars": lambda games: need("polars").DataFrame(games).to_dicts(),
    "duckdb": through_duckdb,
}


@pytest.fixture(params=CONSUMERS)
def rows_of(request):
    return CONSUMERS[request.param]


@pytest.fixture(scope="module")
def dump(tmp_path_factory):
    path = tmp_path_factory.mktemp("dump") / "games.pgn"
    write_dump(path)
    return path


@pytest.fixture
def mixed(tmp_path):
    path = tmp_path / "mixed.pgn"
    path.write_bytes(b'[White "=1+1"] e4 *\n' + ILLEGAL + '[White "Müller"] d4 *\n'.encode())
    return path


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"per": "ply"},
        {"columns": "default,san,uci,last_fen,tag:Result2", "rating": "2000..", "limit": 20},
        {"per": "ply", "columns": "side,eval,WhiteElo", "tag": "Opening~gambit", "date": 2020},
    ],
)
def test_the_rows_are_those_of_the_command(rows_of, dump, options):
    words = [f"--{name}={value}" for name, value in options.items()]
    expected = command.json("table", "--format", "jsonl", *words, dump)
    games = ludex.table(dump, **options)
    assert expected
    assert rows_of(games) == expected
    assert rows_of(games) == expected


def test_conditions_span_files_of_any_kind(rows_of, dump, tmp_path):
    packed, bare = tmp_path / "again.pgn.gz", tmp_path / "bare"
    packed.write_bytes(gzip.compress(dump.read_bytes()))
    bare.write_text("a3 a6\nh3 h6\n")
    expected = command.json("table", "--format", "jsonl", "--unique-moves", dump, packed, bare)
    assert rows_of(ludex.table([dump, packed, bare], unique_moves=True)) == expected
    assert {row["file"] for row in expected} == {str(dump), str(bare)}


def test_every_condition_of_a_list_holds(dump):
    found = ludex.table(dump, player=["Birch", "林"], columns=["White", "Black"])
    assert {tuple(row.values()) for row in found} == {("Birch", "林"), ("林", "Birch")}


def test_a_bad_game_is_left_out_reported_and_counted(rows_of, mixed):
    games = ludex.table(mixed, columns="White")
    with pytest.warns(ludex.NotationWarning, match="illegal_move") as caught:
        assert rows_of(games) == [{"White": "=1+1"}, {"White": "Müller"}]
    assert (len(caught), games.invalid) == (1, 1)


@pytest.mark.filterwarnings("error")
def test_skipping_is_silent_but_counted(rows_of, mixed):
    games = ludex.table([mixed, mixed], errors="skip")
    assert (len(rows_of(games)), games.invalid) == (4, 2)


def test_raising_carries_the_diagnostic_through_any_consumer(rows_of, mixed):
    with pytest.raises(Exception, match=r"mixed.pgn:5:13: error: .*\[illegal_move\].*at byte 20"):
        rows_of(ludex.table(mixed, errors="raise"))


def test_a_damaged_archive_fails_any_consumer(rows_of, dump, tmp_path):
    path = tmp_path / "cut.pgn.gz"
    path.write_bytes(gzip.compress(dump.read_bytes())[:-2000])
    with pytest.raises(Exception, match="cut.pgn.gz: the gzip archive is cut short"):
        rows_of(ludex.table(path))


def test_batches_are_sound_typed_and_bounded(dump):
    pyarrow = need("pyarrow")
    batches = list(pyarrow.RecordBatchReader.from_stream(ludex.table([dump] * 12, per="ply")))
    for batch in batches:
        batch.validate(full=True)
        assert batch.nbytes < 5 << 20
    assert len(batches) > 2
    assert sum(map(len, batches)) == 12 * command.json("count", "--json", dump)[0]["ply"]
    types = {field.name: str(field.type) for field in batches[0].schema}
    assert [types[name] for name in ("ply", "fen", "clock", "mate")] == ["int64", "string", "double", "int64"]


def test_no_rows_still_have_their_columns(dump):
    assert need("pyarrow").table(ludex.table(dump, columns="White,ply", limit=0)).shape == (0, 2)


def test_duckdb_and_pandas_infer_numbers_from_the_csv(dump, tmp_path):
    path = tmp_path / "rows.csv"
    command("table", "--columns", "WhiteElo,BlackElo,moves,result", dump, "-o", path)
    assert need("duckdb").read_csv(path).types == ["BIGINT", "BIGINT", "DOUBLE", "VARCHAR"]
    frame = need("pandas").read_csv(path, dtype_backend="numpy_nullable")
    assert [str(each) for each in frame.dtypes] == ["Int64", "Int64", "Float64", "string"]
    assert frame.WhiteElo.isna().any()


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"columns": ["Wite"]}, ValueError, "there are: file, game_offset"),
        ({"columns": []}, ValueError, "there are: file, game_offset"),
        ({"per": "move"}, ValueError, r"game\|ply"),
        ({"elo": 2000}, ValueError, "there are: player, white"),
        ({"syntax_only": True}, ValueError, "no option 'syntax_only'"),
        ({"rating": "high"}, ValueError, "LOW..HIGH"),
        ({"rating": (2000, 2400)}, TypeError, "as the command does"),
        ({"variant": "dice"}, ValueError, "variant"),
        ({"errors": "ignore"}, ValueError, "raise, warn, skip"),
        ({"notation": "fen"}, ValueError, "pgn, movetext"),
    ],
)
def test_a_wrong_option_is_refused_at_once(dump, options, error, words):
    with pytest.raises(error, match=words):
        ludex.table(dump, **options)


def test_a_missing_file_is_refused_at_once(dump):
    with pytest.raises(FileNotFoundError):
        ludex.table([dump, dump.with_name("missing.pgn")])


def test_python_can_exit_while_a_consumer_reads_ahead(mixed):
    need("duckdb")
    program = """
import duckdb, ludex, sys
games = ludex.table([sys.argv[1]] * 50_000, errors="skip", columns=[f"tag:T{n}" for n in range(300)])
print(duckdb.sql("SELECT T1 FROM games LIMIT 1").fetchall())
"""
    assert b"[(None,)]" in subprocess.check_output([sys.executable, "-c", program, mixed], timeout=120)


def test_ctrl_c_stops_a_stream_that_finds_no_rows():
    need("pyarrow")
    program = (
        "import ludex, pyarrow; pyarrow.table(ludex.table('/dev/stdin', notation='pgn', player='nobody'))"
    )
    games = (b"1. e4 {" + b"x" * 1000 + b"} *\n") * 1000
    with subprocess.Popen(
        [sys.executable, "-c", program],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(games)
        process.send_signal(signal.SIGINT)
        with pytest.raises(BrokenPipeError):
            process.stdin.writelines([games] * 200)
        assert b"KeyboardInterrupt" in process.stderr.read()


@pytest.mark.parametrize("options", [{}, {"per": "ply"}, {"unique": True, "limit": 900}, {"white": "nobody"}])
def test_threads_give_the_same_rows_and_warnings(tmp_path, options):
    pyarrow = need("pyarrow")
    path = tmp_path / "dump.pgn"
    write_dump(path, 700)
    path.write_bytes((path.read_bytes() + ILLEGAL + UNREADABLE) * 3)

    def read(threads):
        with pytest.warns(ludex.NotationWarning) as caught:
            rows = pyarrow.table(ludex.table([path, path], threads=threads, **options))
        return rows, [str(warning.message) for warning in caught]

    assert read(3) == read(1)


def test_a_stream_on_threads_may_be_dropped_or_fail_midway(tmp_path):
    pyarrow = need("pyarrow")
    path = tmp_path / "dump.pgn"
    write_dump(path, 700)
    path.write_bytes(path.read_bytes() * 8 + ILLEGAL + path.read_bytes())
    reader = pyarrow.RecordBatchReader.from_stream(ludex.table(path, per="ply", threads=2))
    assert 0 < reader.read_next_batch().num_rows < 100_000
    reader.close()
    with pytest.raises(pyarrow.ArrowInvalid, match="Ke3"):
        pyarrow.table(ludex.table(path, threads=2, errors="raise"))


AFTER_A_SUBINTERPRETER = """
import importlib, sys, ludex, pyarrow
module = importlib.import_module("_interpreters" if sys.version_info >= (3, 13) else "_xxsubinterpreters")
module.destroy(module.create())
print(pyarrow.table(ludex.table(sys.argv[1], errors="skip")).num_rows > 0)
"""
AFTER_A_FORK = """
import os, sys, ludex, pyarrow
streams = [
    pyarrow.RecordBatchReader.from_stream(ludex.table(sys.argv[1], per="ply", threads=2, errors="skip"))
    for _ in range(2)
]
assert all(stream.read_next_batch().num_rows for stream in streams)
if os.fork():
    os.wait()
    sys.exit()
streams[0].close()
try:
    streams[1].read_all()
except ValueError as error:
    print("before a fork" in str(error), flush=True)
streams.clear()
os._exit(0)
"""


@pytest.mark.parametrize("program", [AFTER_A_SUBINTERPRETER, AFTER_A_FORK])
def test_a_stream_neither_crashes_nor_hangs(program, tmp_path):
    need("pyarrow")
    path = tmp_path / "games.pgn"
    path.write_text("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n\n" * 60_000)
    assert subprocess.check_output([sys.executable, "-c", program, path], text=True, timeout=120) == "True\n"
