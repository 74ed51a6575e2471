"""Folders and archives, wherever a file is taken."""

import io
import zipfile

import ludex
import pytest
from needs import need

NAMES = ["g/a.pgn", "g/b.zip/x/c.pgn", "g/b.zip/e.pgn", "g/f.sgf"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    top = tmp_path / "g"
    top.mkdir()
    (top / "a.pgn").write_text("1. e4 *")
    (top / "f.sgf").write_text("(;SZ[9];B[cc])")
    (top / "notes.txt").write_text("Notes")
    with zipfile.ZipFile(top / "b.zip", "w") as archive:
        for name, text in {"x/c.pgn": "1. e4 e5 *", "d.pgn": "1. d4 {sound} *", "e.pgn": "1. e4 *"}.items():
            archive.writestr(name, text)
    (top / "b.zip").write_bytes((top / "b.zip").read_bytes().replace(b"sound", b"wrong"))
    return top


def test_a_damaged_member_costs_only_itself():
    with pytest.warns(UserWarning, match="g/b.zip/d.pgn: .*damaged"):
        assert [record.notation for record in ludex.read("g")] == ["pgn", "pgn", "pgn", "sgf"]
    with pytest.warns(UserWarning, match="g/b.zip/d.pgn: .*damaged"):
        assert [row["file"] for row in ludex.table("g/", columns="file")] == NAMES
    reader = ludex.read("g/b.zip", errors="raise")
    next(reader)
    with pytest.raises(OSError, match="d.pgn"):
        next(reader)
    assert len(list(reader)) == 1 and reader.invalid == 1


def test_conditions_see_across_files():
    assert len(list(ludex.read("g", "pgn", unique_moves=True, errors="skip"))) == 2
    assert len(list(ludex.read("g", limit=2, errors="raise"))) == 2
    assert len(ludex.merge("g", notation="pgn", errors="skip")[0].root.children) == 1


def test_a_file_object_may_hold_an_archive(folder):
    assert len(list(ludex.read(io.BytesIO((folder / "b.zip").read_bytes()), errors="skip"))) == 2


def test_splitting_spares_the_files_of_a_folder(folder):
    (folder / "a.pgn").rename(folder / "1.pgn")
    with pytest.raises(OSError, match="is an input"):
        ludex.split("g", "g/{ply}.pgn", notation="pgn", existing="replace", errors="skip")
    assert (folder / "1.pgn").read_text() == "1. e4 *"


def test_nothing_to_read_is_an_error():
    with pytest.raises(OSError, match="nothing to read"):
        list(ludex.read("g", "csa"))
    with pytest.raises(ValueError, match="a range needs"):
        ludex.read("g", byte_range=(0, 5))


@pytest.mark.parametrize("blocksize, partitions", [(1 << 20, 1), (100, 3)])
def test_small_files_share_a_partition(blocksize, partitions):
    need("dask.dataframe")
    frame = need("ludex.dask").read_pgn("g", columns="file", errors="skip", blocksize=blocksize)
    assert frame.npartitions == partitions
    assert list(frame.compute()["file"]) == NAMES
