"""`ludex.dask` on a cluster of two processes on loopback, against the rows of one process."""

import gzip
import os
import time

import ludex
import pytest
from dump import ILLEGAL, write_dump
from needs import need


@pytest.fixture(scope="module")
def client():
    distributed = need("distributed")
    settings = {"n_workers": 2, "threads_per_worker": 1, "processes": True, "host": "127.0.0.1"}
    with (
        distributed.LocalCluster(**settings, dashboard_address="127.0.0.1:0") as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client


@pytest.fixture
def read_pgn(client):
    return need("ludex.dask").read_pgn


@pytest.fixture
def dump(tmp_path, monkeypatch):
    """By a relative name, in a folder that is not the workers'."""
    monkeypatch.chdir(tmp_path)
    write_dump(tmp_path / "games.pgn")
    return tmp_path / "games.pgn"


def rows_of(frame):
    return need("pyarrow").Table.from_pandas(frame.compute(), preserve_index=False).to_pylist()


@pytest.mark.parametrize("options", [{}, {"per": "ply", "rating": "2000.."}])
def test_the_cluster_gives_the_rows_of_one_process(read_pgn, dump, options):
    dump.with_name("packed.pgn").write_bytes(gzip.compress(dump.read_bytes()))
    dump.with_name("wide.pgn").write_bytes(dump.read_text().encode("utf-16"))
    frame = read_pgn("*.pgn", blocksize=30_000, **options)
    assert frame.npartitions == -(-dump.stat().st_size // 30_000) + 2
    assert rows_of(frame) == list(ludex.table(["games.pgn", "packed.pgn", "wide.pgn"], **options))


def test_both_workers_read(client, read_pgn, dump):
    frame = read_pgn(dump, blocksize=10_000).persist()
    need("distributed").wait(frame)
    assert len({worker for workers in client.who_has(frame).values() for worker in workers}) == 2
    assert os.getpid() not in client.run(os.getpid).values()


def test_partitions_without_rows_keep_the_types(read_pgn, dump):
    write_dump(dump, 5)
    frame = read_pgn(dump, blocksize=300, columns="White,WhiteElo,moves")
    assert 0 in list(frame.map_partitions(len).compute())
    assert list(frame.compute().dtypes) == list(frame.dtypes) == ["string", "Int64", "float64"]


def test_columns_can_be_narrowed(read_pgn, dump):
    frame = read_pgn(dump, blocksize=100_000, columns=["default", "tag:Result", "san"])
    assert rows_of(frame[["san", "Result"]]) == list(ludex.table(dump, columns="san,tag:Result"))
    assert len(frame) == 400


def test_a_changed_file_is_read_anew(read_pgn, dump):
    kept = read_pgn(dump).persist()
    assert len(kept) == 400
    write_dump(dump, 5)
    assert len(read_pgn(dump).persist()) == 5


def test_a_bad_game_reaches_the_client(read_pgn, dump):
    size = dump.stat().st_size
    dump.write_bytes(dump.read_bytes() + ILLEGAL)
    with pytest.raises(ludex.NotationError) as caught:
        read_pgn(dump, blocksize=100_000, errors="raise").compute()
    assert (caught.value.diagnostic.code, caught.value.record.offset) == ("illegal_move", size)
    assert len(read_pgn(dump, blocksize=100_000, errors="skip").compute()) == 400

    with pytest.warns(ludex.NotationWarning, match=f"illegal_move.*at byte {size}") as warned:
        assert len(read_pgn(dump, blocksize=100_000).compute()) == 400
        # A warning travels apart from the result.
        deadline = time.monotonic() + 30
        while not warned and time.monotonic() < deadline:
            time.sleep(0.01)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"unique": True}, "drop_duplicates"),
        ({"limit": 0}, "head"),
        ({"blocksize": 0}, "from 1"),
        ({"columns": "Wite"}, "there are: file"),
    ],
)
def test_a_wrong_option_is_refused_at_once(read_pgn, dump, options, words):
    with pytest.raises(ValueError, match=words):
        read_pgn(dump, **options)


def test_a_pattern_without_files_is_refused(read_pgn, dump):
    with pytest.raises(FileNotFoundError):
        read_pgn("*.pgn.zst")


def test_the_columns_are_those_of_the_notation(read_pgn, tmp_path):
    path = tmp_path / "game.sgf"
    path.write_text("(;KM[6.5]RE[B+R];B[pd])")
    assert rows_of(read_pgn(path)) == list(ludex.table(path))


def test_offsets_in_an_archive_do_not_depend_on_the_partitions(read_pgn, tmp_path):
    pyarrow, path = need("pyarrow"), tmp_path / "games.pgn.zst"
    texts = ("".join(f'[Round "{part}.{i}"]\n\n1. e4 *\n\n' for i in range(50_000)) for part in range(4))
    path.write_bytes(b"".join(pyarrow.compress(text.encode(), "zstd", asbytes=True) for text in texts))
    frame = read_pgn(path, columns="game_offset", blocksize=path.stat().st_size // 4)
    assert frame.npartitions > 3
    assert rows_of(frame) == list(ludex.table(path, columns="game_offset"))
