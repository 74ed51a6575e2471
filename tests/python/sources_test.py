"""Encodings, file objects, pipes, and what a table keeps."""

import bz2
import gzip
import io
import os
import signal
import subprocess
import sys
import threading

import ludex
import pytest
from needs import need

GAME = '[White "Таль"]\n\n1. e4 *\n\n'


def white(records):
    return [record.value["tags"]["White"] for record in records]


def test_encodings(tmp_path):
    data, path = GAME.encode("cp1251"), tmp_path / "a.pgn"
    path.write_bytes(data)
    [record] = ludex.read(path, encoding="cp1251")
    assert (record.text.decode(), record.original) == (GAME.strip(), data.strip())
    assert list(ludex.table(path, columns="White", encoding="cp1251")) == [{"White": "Таль"}]
    for text in (data, GAME):
        assert ludex.parse(text, "pgn", encoding="cp1251")["tags"]["White"] == "Таль"
    assert ludex.format(GAME, "pgn", output_encoding="koi8-r") == ludex.format(GAME, "pgn").encode("koi8-r")
    with pytest.raises(ludex.NotationError, match="cannot_express"):
        ludex.format(GAME, "pgn", output_encoding="cp1252")
    with pytest.raises(ValueError, match="no encoding"):
        ludex.read(path, encoding="nonsense")


def test_each_warning_of_a_text_is_raised():
    with pytest.warns(ludex.NotationWarning) as caught:
        ludex.parse(b"{\xd2\xe0\xeb\xfc} 1. e4 e5 7. Nf3 *", "pgn", encoding="utf-8")
    assert [each.message.diagnostic.code for each in caught] == ["doubtful_encoding", "move_number"]
    assert caught[0].filename == __file__


@pytest.mark.parametrize("given, word", [([1], "list"), ({}, "dict"), (None, "None"), (3, "int")])
def test_what_is_no_text_is_named(given, word):
    for call in (
        lambda: ludex.parse(given, "pmn"),
        lambda: ludex.apply("k/K / A/a", given),
        lambda: ludex.count(given),
    ):
        with pytest.raises(ludex.NotationError, match=f"{word}, not str or bytes") as caught:
            call()
        assert isinstance(caught.value, TypeError) and caught.value.diagnostic.code == "invalid_type"


@pytest.mark.parametrize(
    "make",
    [
        io.StringIO,
        lambda text: io.BytesIO(text.encode()),
        lambda text: io.BytesIO(gzip.compress(text.encode("utf-16"))),
        lambda text: gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(text.encode()))),
    ],
)
def test_file_objects(make):
    file = make(GAME * 9000)
    assert white(ludex.read(file)) == ["Таль"] * 9000 and not file.closed
    rows = ludex.table(make(GAME), columns="White")
    assert list(rows) == [{"White": "Таль"}]
    with pytest.raises(ValueError, match="only once"):
        list(rows)


def test_a_text_file_is_not_decoded_twice():
    assert white(ludex.read(io.StringIO(GAME), encoding="cp1251")) == ["Таль"]


def test_a_file_objects_exception_comes_after_the_records_before_it():
    class Failing(io.BytesIO):
        def read(self, size):
            return super().read(size) or (size and 1 / 0) or b""

    reader = ludex.read(Failing(GAME.encode() * 2), "pgn")
    assert white([next(reader)]) == ["Таль"]
    with pytest.raises(ZeroDivisionError):
        list(reader)


def test_bytes_after_a_bzip2_stream_are_warned_of(tmp_path):
    path = tmp_path / "a.pgn.bz2"
    path.write_bytes(bz2.compress(GAME.encode()) + b"rubbish")
    for read in (ludex.read, ludex.table):
        with pytest.warns(UserWarning, match="trailing"):
            assert len(list(read(path))) == 1


@pytest.mark.parametrize("read", [ludex.read, ludex.table])
@pytest.mark.parametrize("before", [b"", b"1. e", GAME.encode()])
def test_ctrl_c_stops_a_read_that_waits(read, before):
    reading, writing = os.pipe()
    os.write(writing, before)
    old = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        list(read(f"/dev/fd/{reading}"))
    signal.signal(signal.SIGINT, old)
    os.close(reading)
    os.close(writing)


def test_a_table_survives_a_change_of_directory(tmp_path, monkeypatch):
    (tmp_path / "a.pgn").write_text(GAME)
    monkeypatch.chdir(tmp_path)
    rows = ludex.table("a.pgn", columns="file,White")
    monkeypatch.chdir("/")
    assert list(rows) == [{"file": "a.pgn", "White": "Таль"}]


def test_a_requested_schema_is_honoured_or_refused(tmp_path, monkeypatch):
    pyarrow = need("pyarrow")
    (tmp_path / "a.pgn").write_text(GAME)
    rows = ludex.table(tmp_path / "a.pgn", columns="White,ply")
    own, other = (
        pyarrow.table(rows).schema,
        pyarrow.schema({"White": pyarrow.large_string(), "ply": pyarrow.int8()}),
    )
    for schema in (own, other):
        found = pyarrow.RecordBatchReader.from_stream(rows, schema=schema).read_all()
        assert found.schema == schema and found.to_pylist() == [{"White": "Таль", "ply": 1}]
    with pytest.raises(ValueError, match="names"):
        pyarrow.RecordBatchReader.from_stream(rows, schema=pyarrow.schema({"Black": pyarrow.string()}))
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert rows.__arrow_c_stream__(own.__arrow_c_schema__())
    with pytest.raises(NotImplementedError):
        rows.__arrow_c_stream__(other.__arrow_c_schema__())


def test_dask_partitions_an_archive_of_many_frames(tmp_path):
    need("dask.dataframe")
    import ludex.dask

    text = "".join(f'[Round "{i}"]\n[Event "{"x" * 500}"]\n\n1. e4 *\n\n' for i in range(9000)).encode()
    path = tmp_path / "a.pgn.zst"
    parts = (text[start : start + 500_000] for start in range(0, len(text), 500_000))
    path.write_bytes(b"".join(subprocess.check_output(["zstd", "-c"], input=part) for part in parts))
    frame = ludex.dask.read_pgn(path, columns="Round", blocksize=path.stat().st_size // 3)
    assert (frame.map_partitions(len).compute() > 0).sum() >= 2
    assert list(frame.Round.compute()) == [str(i) for i in range(9000)]


def test_scores_from_whites_side():
    game = "1. e4 {+2.04/33 9.6s} e5 {+1.87/28 1.5s} *"
    for scores, expected in (("mover", [2.04, -1.87]), ("white", [2.04, 1.87])):
        rows = ludex.table(io.StringIO(game), per="ply", columns="eval", notation="pgn", scores=scores)
        assert [row["eval"] for row in rows] == expected


def test_an_assumed_encoding_is_one_warning_and_a_field(tmp_path):
    path = tmp_path / "a.pgn"
    path.write_bytes(game := '[White "Müller"] 1. e4 *\n\n'.encode("cp1252"))
    with pytest.warns(UnicodeWarning, match="Windows-1252.*encoding=") as caught:
        ludex.parse(game, "pgn")
        path.write_bytes(game * 3)
        assert [each.assumed_encoding for each in ludex.read(path)] == ["Windows-1252"] * 3
        assert len(list(ludex.table([path, path]))) == 6
    assert len(caught) == 3
    assert next(ludex.read(path, encoding="cp1252")).assumed_encoding is None
