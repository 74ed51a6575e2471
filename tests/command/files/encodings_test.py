"""Named encodings, in and out, and the default where none is named."""

import pytest

NAMES = {
    "cp1251": "Берёзов, Пётр",
    "koi8-r": "Таль",
    "cp866": "абв Ботвинник",
    "cp1250": "Wałęsa",
    "cp1253": "Παπαϊωάννου",
    "cp1255": "גלפנד",
    "shift_jis": "羽生能ソ表",
    "gbk": "侯逸凡乗",
    "gb18030": "丁立人𠮷",
    "big5": "因許功蓋",
    "euc-kr": "이세돌",
}
WESTERN = ["Müller, Jürgen", "Þórðarson", "João Conceição", "Jääskeläinen", "Šaric", "O’Kelly — “Åse”"]
WHITE = ["table", "--no-header", "--format", "tsv", "--columns", "White"]


def game(name, moves="1. e4 *"):
    return f'[White "{name}"]\n\n{{{name}}} {moves}\n\n'


def codes(ludex, data, *options):
    return [each["code"] for each in ludex.json("parse", *options, stdin=data)[0]["diagnostics"]]


@pytest.mark.parametrize("encoding, name", NAMES.items())
def test_a_named_encoding_is_read_and_written(ludex, encoding, name):
    data = game(name).encode(encoding)
    assert ludex(*WHITE, "--encoding", encoding, stdin=data) == name + "\n"
    assert codes(ludex, data, "--encoding", encoding) == []
    canonical = ludex("fmt", stdin=game(name))
    assert ludex.run("fmt", "--output-encoding", encoding, stdin=game(name)).stdout == canonical.encode(
        encoding
    )
    assert ludex("filter", "--encoding", encoding, stdin=data) == game(name)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("encoding, name", NAMES.items())
def test_an_assumed_encoding_is_said_once_and_is_no_diagnostic(ludex, encoding, name, threads):
    data = game("Ash").encode() * 3000 + f'[White "{name}."] 1. e4 *\n\n'.encode(encoding) * 3000
    done = ludex.run("check", "-n", "pgn", "-j", threads, "--piece-size", "4K", stdin=data)
    assert done.err.count("--encoding") == 1 and "doubtful_encoding" not in done.err


@pytest.mark.parametrize("name", WESTERN)
def test_the_default_of_pgn_is_windows_1252(ludex, name):
    assert ludex(*WHITE, stdin=game(name).encode("cp1252")) == name + "\n"


def test_a_byte_that_is_no_character_is_warned_of_and_not_rewritten_in_place(ludex, tmp_path):
    path = tmp_path / "a.pgn"
    path.write_bytes(data := game("Таль").encode("cp1251"))
    assert codes(ludex, data, "--encoding", "utf-8") == ["doubtful_encoding"]
    assert "unchanged" in ludex.run("fmt", path, "-o", path, "--encoding", "utf-8", status=1).err
    assert path.read_bytes() == data
    ludex("fmt", path, "-o", path, "--encoding", "cp1251", "--output-encoding", "utf-8")
    assert "Таль" in path.read_text()


@pytest.mark.parametrize("encoding, lacks", [("gbk", "𠮷"), ("iso-8859-1", "€"), ("shift_jis", "¥")])
def test_only_the_named_set_is_written(ludex, encoding, lacks):
    assert (
        "has no character" in ludex.run("fmt", "--output-encoding", encoding, stdin=game(lacks), status=1).err
    )


@pytest.mark.parametrize("name, text", [("sgf", "A heading (;PB[柯洁])"), ("csa", "N+山田\nPI\n+")])
def test_a_recoded_copy_gains_the_declaration_that_it_needs(ludex, name, text):
    copy = ludex.run("filter", "-n", name, "--output-encoding", "gbk", stdin=text).stdout
    black = ["table", "-n", name, "--columns", "Black"]
    assert ludex(*black, stdin=copy) == ludex(*black, stdin=text) and not copy.isascii()


def test_records_that_touch_keep_their_own_bytes(ludex, tmp_path):
    games = ["1. e4 *{表能}", '[White"ソ"] 1. e5 *{ソ能表}', '[White"能"] 1. e4 *']
    options = ["-n", "pgn", "--encoding", "shift_jis", "--rejects", tmp_path / "bad"]
    ludex("check", *options, stdin="".join(games).encode("cp932"), status=1)
    assert (tmp_path / "bad").read_bytes().decode("cp932") == games[1] + "\n"


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis", "euc-kr"])
@pytest.mark.parametrize("threads", [1, 3])
def test_places_count_characters_and_offsets_count_the_files_bytes(ludex, tmp_path, encoding, threads):
    name, path, rejects = NAMES[encoding], tmp_path / "a.pgn", tmp_path / "bad.pgn"
    bad = f"{{{name}}} 1. e5 *"
    text = (game(name) + f"{{{name}}} 1. e4 * {bad}\n\n".replace("* {", '* [White "x"] {')) * 2000
    path.write_bytes(text.encode(encoding))
    options = ["-j", threads, "--piece-size", "4K", "--encoding", encoding, path]
    assert ludex("parse", *options, status=1) == ludex("parse", stdin=text, status=1)
    offsets = ludex(
        "table", "--no-header", "--columns", "game_offset", "--rejects", rejects, *options, status=1
    )
    assert {path.read_bytes()[int(offset)] for offset in offsets.split()} == set(b"[1")
    assert rejects.read_bytes().count(bad.encode(encoding)) == 2000


def test_ranges_need_an_encoding_whose_cuts_are_safe(ludex, tmp_path):
    path = tmp_path / "a.pgn"
    path.write_bytes(game("Таль").encode("cp1251") * 100)
    found = [ludex(*WHITE, "--encoding", "cp1251", "--range", part, path) for part in (":999", "999:")]
    assert all(found) and "".join(found) == "Таль\n" * 100
    assert "safe cuts" in ludex.run("count", "--encoding", "big5", "--range", "9:", path, status=2).err


def test_a_byte_order_mark_wins(ludex):
    assert ludex(*WHITE, "--encoding", "cp1251", stdin=game("Таль").encode("utf-16")) == "Таль\n"
    assert ludex(*WHITE, "--encoding", "cp1251", stdin=game("Таль").encode("utf-8-sig")) == "Таль\n"


def test_a_character_that_the_output_lacks_costs_its_record_alone(ludex):
    done = ludex.run(*WHITE, "--output-encoding", "cp1251", stdin=game("羽") + game("Я"), status=1)
    assert done.stdout == "Я\n".encode("cp1251") and "1:9" in done.err and "U+7FBD" in done.err
    parsed = ludex.json("parse", "--output-encoding", "cp1251", stdin=game("羽𠮷"))
    assert parsed[0]["value"]["tags"]["White"] == "羽𠮷"


@pytest.mark.parametrize(
    "name", ["nonsense", "", "utf-7", "iso-2022-jp", "utf-32", "ibm037", "cp1251//IGNORE"]
)
@pytest.mark.parametrize("option", ["--encoding", "--output-encoding"])
def test_an_encoding_that_cannot_serve_is_refused(ludex, option, name):
    assert "no encoding" in ludex.run("fmt", option, name, stdin=game("x"), status=2).err
