"""Folders and archives as inputs, and a folder as the output."""

import gzip
import io
import lzma
import random
import tarfile
import zipfile

import pytest
from conftest import capped

ROWS = ("table", "--no-header", "--columns", "file,san")


def write(top, files):
    for name, data in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_bytes(data.encode() if isinstance(data, str) else data)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def tarred(files, mode="w"):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode=mode) as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
    return file.getvalue()


def tree(top):
    return {str(path.relative_to(top)): path.read_bytes() for path in top.rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


TWO = {"a.pgn": "1. e4", "b/棋譜.pgn": "1. d4"}
ARCHIVES = {
    "g.zip": zipped(TWO),
    "g.tar": tarred(TWO),
    "g.tgz": tarred(TWO, "w:gz"),
    "g.TAR.BZ2": tarred(TWO, "w:bz2"),
    "g.tar.xz": tarred(TWO, "w:xz"),
}


@pytest.mark.parametrize("name", ARCHIVES)
def test_an_archive_is_read_by_name_in_a_folder_and_from_a_pipe(ludex, here, name):
    write(here, {f"f/{name}": ARCHIVES[name]})
    expected = "{0}/a.pgn,e4\n{0}/b/棋譜.pgn,d4\n"
    assert ludex(*ROWS, f"f/{name}") == ludex(*ROWS, "f") == expected.format(f"f/{name}")
    assert ludex(*ROWS, stdin=ARCHIVES[name]) == expected.format("<stdin>")


def test_one_line_counts_what_is_passed_over(ludex, here):
    inner = zipped({"a.pgn": "1. c4 *", "__MACOSX/._a.pgn": "\0", "more.zip": zipped(TWO)})
    write(here, {"g/.x.pgn": "junk", "g/notes.txt": "", "g/z.zip": inner, "far/a.pgn": "1. e4 *"})
    (here / "g/link").symlink_to(here / "far")
    done = ludex.run(*ROWS, "g")
    assert done.out == "g/z.zip/a.pgn,c4\n"
    assert done.err.count("\n") == 1 and "passed over 5 files" in done.err


def test_threads_keep_the_order_of_files_of_every_kind(ludex, here):
    rng = random.Random(3)
    kinds = [
        ("pgn", b"1. e4 e5 *\n\n1. d4 *"),
        ("pgn", b"1. Ke3 *"),
        ("pgn", b""),
        ("pgn", "1. c4 {é} *".encode("utf-16")),
        ("pgn", b"1. Nf3 Nf6 *\n\n" * 30000),
        ("pgn.gz", gzip.compress(b"1. g3 *")),
        ("pgn.xz", lzma.compress(b"1. b3 *")),
        ("sgf", b"(;SZ[9];B[cc])"),
        ("zip", zipped(TWO)),
    ]
    chosen = rng.choices(kinds, [60, 5, 2, 2, 0.3, 2, 2, 5, 2], k=900)
    files = {f"g/{i:04}.{extension}": data for i, (extension, data) in enumerate(chosen)}
    write(here, files)
    asked = ("table", "--no-header", "--columns", "file,game_offset,ply")
    alone = [ludex.run(*asked, name, status=(0, 1)).out for name in list(files)[:150]]
    one, many, named = (
        ludex.run(*asked, *words, status=1) for words in (["-j1", "g"], ["-j4", "g"], ["-j4", *files])
    )
    assert one.out.startswith("".join(alone))
    assert (one.out, one.err) == (many.out, many.err) == (named.out, named.err)


def test_a_damaged_or_encrypted_member_costs_only_itself(ludex, here):
    files = {"a.pgn": "1. e4 *", "b.pgn": "1. d4 {sound} *", "c.pgn": "1. c4 *"}
    sound = zipped(files, zipfile.ZIP_STORED)
    locked = bytearray(sound)
    locked[sound.index(b"b.pgn") - 24] |= 1
    locked[sound.rindex(b"b.pgn") - 38] |= 1
    for data, word in (sound.replace(b"sound", b"wrong"), "damaged"), (bytes(locked), "encrypted"):
        write(here, {"g.zip": data})
        done = ludex.run(*ROWS, "g.zip", "-o", "rows.csv", status=2)
        assert (here / "rows.csv").read_text() == "g.zip/a.pgn,e4\ng.zip/c.pgn,c4\n"
        assert "g.zip/b.pgn: " in done.err and word in done.err
        assert ludex(*ROWS, stdin=data, status=2) == "<stdin>/a.pgn,e4\n<stdin>/c.pgn,c4\n"


def test_a_bad_file_of_a_folder_costs_only_itself(ludex, here):
    write(here, {"g/a.pgn": random.Random(1).randbytes(900), "g/b.zip": "PK", "g/d.pgn": "1. e4 *"})
    (here / "g/c.pgn").symlink_to("nowhere")
    done = ludex.run(*ROWS, "g", status=2)
    assert done.out == "g/d.pgn,e4\n"
    assert [line.split(": ")[1] for line in done.err.splitlines()] == ["g/a.pgn", "g/b.zip", "g/c.pgn"]


def test_a_name_that_is_not_utf8_is_read(ludex, here):
    write(here, {"g.zip": zipped({"XXXX.pgn": "1. e4 *"}).replace(b"XXXX", "棋譜".encode("shift_jis"))})
    assert ludex.json("table", "--format", "jsonl", "--columns", "file,san", "g.zip")[0]["san"] == "e4"


def test_a_large_member_streams(ludex, here):
    write(here, {"g.zip": zipped({"a.pgn": (b"1. e4 e5 {" + b"x" * 2000 + b"} *\n\n") * 100000})})
    assert ludex.json("count", "--json", "-j2", "g.zip", **capped(64))[0]["ply"] == 200000


@pytest.mark.parametrize(
    "words, said",
    [
        (["fmt", "g", "-o", "g/a.pgn"], "is an input"),
        (["fmt", "g", "-o", "g/", "--existing", "replace"], "is an input"),
        (["filter", "g", "--split", "g/{ply}.pgn", "--existing", "replace"], "is an input"),
        (["fmt", "x.pgn.xz", "-o", "x.pgn.xz"], "writes only"),
        (["fmt", "z.pgn", "-o", "z.pgn"], "is an archive"),
        (["count", "g", "-o", "out/"], "not a folder"),
        (["fmt", "-o", "out/"], "take their names"),
        (["count", "g", "--range", "0:5"], "a range needs"),
        (["count", "-n", "sgf", "g"], "nothing to read"),
    ],
)
def test_a_refusal_changes_nothing(ludex, here, words, said):
    write(
        here,
        {"g/a.pgn": "1.e4 *", "g/1.pgn": "*", "x.pgn.xz": lzma.compress(b"1.e4 *"), "z.pgn": zipped(TWO)},
    )
    before = tree(here)
    assert said in ludex.run(*words, status=2).err
    assert tree(here) == before


@pytest.mark.parametrize(
    "words, extension",
    [
        (["fmt"], "pgn"),
        (["filter"], "pgn"),
        (["edit"], "pgn"),
        (["convert", "--to", "uci"], "uci"),
        (["table"], "csv"),
        (["parse"], "jsonl"),
        (["explain"], "txt"),
        (["draw"], "svg"),
    ],
)
def test_each_output_is_what_its_input_gives_alone(ludex, here, words, extension):
    write(here, {"g/a.pgn": "1. e4", "g/x/b.c.pgn.gz": gzip.compress(b"1. d4"), "g/x/d.pgn": "1. c4"})
    ludex(*words, "g", "-o", "out/")
    inputs = {"a": "g/a.pgn", "x/b.c": "g/x/b.c.pgn.gz", "x/d": "g/x/d.pgn"}
    assert tree(here / "out") == {
        f"{stem}.{extension}": ludex.run(*words, name).stdout for stem, name in inputs.items()
    }


def test_new_kif_files_are_shift_jis_and_appending_keeps_an_encoding(ludex, here):
    write(here, {"g/a.usi": "startpos moves 7g7f", "g/b.usi": "startpos moves 2g2f"})
    ludex("convert", "--to", "kif", "g", "-o", "out/")
    assert "７六歩".encode("shift_jis") in (here / "out/a.kif").read_bytes()
    write(here, {"out/b.kif": "手合割：平手\n1 ５六歩(57)"})
    ludex("convert", "--to", "kif", "g", "-o", "out/", "--existing", "append")
    assert "２六歩" in (here / "out/b.kif").read_text()
    moves = [line.split()[-1] for line in ludex("convert", "--to", "usi", "out").splitlines()]
    assert moves == ["7g7f", "7g7f", "5g5f", "2g2f"]


@pytest.mark.parametrize("existing", ["refuse", "replace", "append"])
def test_two_inputs_never_share_an_output(ludex, here, existing):
    write(here, {"g/a.pgn": "1. e4 *", "g/a.pgn.gz": gzip.compress(b"1. d4 *")})
    done = ludex.run("convert", "--to", "uci", "g", "-o", "out/", "--existing", existing, status=2)
    assert "an earlier input" in done.err
    assert tree(here / "out") == {"a.uci": b"e2e4\n"}


def test_no_member_is_written_outside_the_folder(ludex, here):
    names = ["../a.pgn", f"{here}/b.pgn", "x/../../../c.pgn", "..\\d.pgn", "link/e.pgn"]
    write(here, {"w/g.tar": tarred(dict.fromkeys(names, "1. e4 *")), "w/out/keep": ""})
    (here / "w/out/link").symlink_to(here)
    assert "link" in ludex.run("fmt", "w/g.tar", "-o", "w/out/", status=2).err
    (here / "w/out/link").unlink()
    written = set(tree(here)) - {"w/g.tar", "w/out/keep"}
    assert len(written) >= 3 and all(name.startswith("w/out/") for name in written)


def test_what_is_written_is_not_read_back(ludex, here):
    write(here, {"g/a.pgn": "1. e4 *", "h/z.pgn": "1. d4 *"})
    ludex("fmt", "g", "-o", "g/out/")
    assert set(tree(here / "g")) == {"a.pgn", "out/a.pgn"}
    ludex("convert", "--to", "fen", "g/a.pgn", "h", "-o", "h/")
    assert set(tree(here / "h")) == {"a.fen", "z.fen", "z.pgn"}
