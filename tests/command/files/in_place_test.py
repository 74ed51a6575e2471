"""A rewrite in place keeps all that the file held, in its own encoding, or leaves its bytes as they were."""

import codecs
import gzip
import random
import re

import pytest
import samples
from conftest import Command

JAPANESE = ["羽生善治", "表ソ能十", "髙橋ゾ", "ｶﾀｶﾅ"]
WORDS = {
    "utf-8": ["Müller", "Таль", "이세돌", "柯洁𠮷"],
    "utf-8-sig": ["Müller", "羽生"],
    "utf-16": ["Müller", "羽生𠮷"],
    "cp1252": ["Müller", "O’Neil", "José"],
    "cp1250": ["Dvořák", "Wałęsa"],
    "cp1251": ["Берёзов", "Таль"],
    "cp866": ["абв", "Таль"],
    "cp932": JAPANESE[:2] + JAPANESE[3:],
    "euc_jp": JAPANESE[:2],
    "gbk": ["柯洁", "邝旻", "淺廬"],
    "big5": ["林海峰", "許功因"],
    "cp949": ["이세돌", "똠방"],
}
LABELS = {"cp932": "Shift_JIS", "euc_jp": "EUC-JP", "utf-8-sig": "UTF-8", "utf-16": "UTF-16"}
# A record with a name and a comment, and a declaration that may stand at its mark.
RECORDS = {
    "pgn": ('[White "NAME"]\n\n1. e4 {NOTE} e5 *\n', ""),
    "movetext": ("1. e4 {NAME} e5 {NOTE}", ""),
    "fen": ('# NOTE\n8/8/8/8/8/2k5/8/K7 w - - id "NAME";', ""),
    "pmn": ('["a1","a2","NAME","NOTE"]', ""),
    "sgf": ("(;GM[1]@PB[NAME];B[pd]C[NOTE];W[dp])", "CA[{}]"),
    "csa": ("@V2.2\nN+NAME\nPI\n+\n+7776FU\n'*NOTE\n/", "'CSA encoding={}\n"),
    "kif": ("@先手：NAME\n手数----指手--\n1 ７六歩(77)\n*NOTE\n", "#KIF version=2.0 encoding={}\n"),
    "ki2": ("@先手：NAME\n▲７六歩\n*NOTE\n", "#KI2 version=2.0 encoding={}\n"),
}
CASES = [
    (notation, encoding)
    for notation in RECORDS
    for encoding in WORDS
    if notation not in ("kif", "ki2") or encoding in ("cp932", "euc_jp") or encoding.startswith("utf")
]


def make_file(rng, notation, encoding):
    record, declaration = RECORDS[notation]
    record = record.replace("@", rng.choice(["", declaration.format(LABELS.get(encoding, encoding))]))
    words = [f"{rng.choice([*WORDS[encoding], 'Ash'])}{i}{rng.choice(WORDS[encoding])}" for i in range(6)]
    pairs = zip(words[::2], words[1::2], strict=True)
    text = "".join(record.replace("NAME", name).replace("NOTE", note) + "\n" for name, note in pairs)
    return text.encode(encoding), words


@pytest.mark.parametrize("notation, encoding", CASES)
def test_every_name_and_comment_stays_or_else_every_byte(ludex, tmp_path, notation, encoding):
    rng, path, rewritten = random.Random(f"{notation} {encoding}"), tmp_path / f"a.{notation}", 0
    for trial in range(6):
        data, words = make_file(rng, notation, encoding)
        path.write_bytes(data)
        named = trial % 2 and not encoding.startswith("utf")
        options = ["--encoding", LABELS.get(encoding, encoding)] if named else []
        if ludex.run("fmt", *options, path, "-o", path, status=None).returncode:
            assert path.read_bytes() == data
            continue
        rewritten += 1
        before, after = data.decode(encoding), path.read_bytes().decode(encoding)
        assert [word for word in words if word not in after] == []
        declarations = re.compile(r"CA\[.*?\]|encoding=.*")
        assert declarations.findall(after) == declarations.findall(before)
        assert path.read_bytes().startswith(codecs.BOM_UTF8) == (encoding == "utf-8-sig")
    assert rewritten, "nothing would fail here if every rewrite were refused"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("notation", Command().written_notations())
def test_a_rewritten_file_is_the_canonical_text_in_the_old_encoding(ludex, tmp_path, notation, encoding):
    rng, path = random.Random(1), tmp_path / "records"
    (_, generate), *_ = samples.variants(notation)
    canonical = ludex("fmt", "-n", notation, stdin="\n".join(generate(rng) for _ in range(20)))
    path.write_bytes(canonical.replace("\n", "\r\n").encode(encoding))
    ludex("fmt", "-n", notation, path, "-o", path)
    assert path.read_bytes() == ludex("fmt", "-n", notation, stdin=canonical).encode(encoding)


@pytest.mark.parametrize(
    "name, text",
    [
        ("a.pgn", "Round one\n\n1. e4 *"),
        ("a.pgn", "1. e4 *\n% a note"),
        ("a.pgn", "1. e4 (1. d4 1-0) *"),
        ("a.pgn", '[Result "1-0"] 1. e4 0-1'),
        ("a.movetext", "1. e4\n% a note\ne5"),
        ("a.sgf", "(;B[aa]) The end"),
        ("a.sgf", "(;CA[GBK]PB[柯洁])"),
        ("a.csa", "PI\n+\n+7776FU\nT1\nT2"),
        ("a.csa", "PI\n+\n%TORYO\n%TIME_UP"),
        ("a.fen", "8/8/8/8/8/2k5/8/K7 w - -\n# the end"),
    ],
)
def test_text_that_would_be_lost_is_not_even_given_to_the_rejects(ludex, tmp_path, name, text):
    path = tmp_path / name
    path.write_text(text)
    assert "unchanged" in ludex.run("fmt", path, "-o", path, "--rejects", tmp_path / "bad", status=1).err
    assert path.read_text() == text and list(tmp_path.iterdir()) == [path]


def test_what_is_added_takes_the_encoding_of_the_file(ludex, tmp_path):
    path, other = tmp_path / "a.pgn", tmp_path / "b.pgn"
    path.write_bytes(gzip.compress('[White "Ash"] 1. e4 *\n\n[White "Müller"] 1. d4 *\n'.encode("cp1252")))
    other.write_text('[White "Jörg"] 1. c4 *\n')
    ludex("edit", "--set-tag", "Site=Köln", other, path, "-o", path)
    text = gzip.decompress(path.read_bytes()).decode("cp1252")
    assert re.findall(r'"(\w*[öü]\w*)"', text) == ["Köln", "Jörg", "Köln", "Köln", "Müller"]


def test_a_lone_surrogate_is_not_replaced_for_another_encoding_either(ludex, tmp_path):
    path, data = tmp_path / "a.pgn", '\ufeff[White "\ud83d"] 1. e4 *'.encode("utf-16-le", "surrogatepass")
    path.write_bytes(data)
    ludex.run("fmt", "--output-encoding", "utf-8", path, "-o", path, status=1)
    assert path.read_bytes() == data
