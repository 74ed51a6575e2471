"""Go records: their encodings, their rules beside a plain model, and collections that hold damage."""

import itertools
import json
import random
import re
import string
from xml.etree import ElementTree

import pytest
from conftest import capped
from samples import sgf

MOVES = b";B[pd];W[dp];B[pp]"


def codes(record):
    return [found["code"] for found in record["diagnostics"]]


def parse(ludex, text, *options, status=0):
    return ludex.json("parse", "-n", "sgf", *options, stdin=text, status=status)


# ---- Encodings ----

# An encoding, its label, two players and a comment.
LANGUAGES = [
    ("cp932", "Shift_JIS", "井山裕太", "一力遼", "黒はここでツケるのが良かった。"),
    ("cp932", "MS_KANJI", "申眞ソ", "党毅飛", "表の能力"),
    ("euc_jp", "EUC-JP", "井山裕太", "山下敬吾", "黒はここでツケるのが良かった。"),
    ("gbk", "gb2312", "柯洁", "古力", "黑棋这手是好棋，白棋很难应。"),
    ("big5", "Big5", "林海峰", "周俊勳", "黑棋這手是好棋，白棋很難應。"),
    ("euc_kr", "EUC-KR", "이세돌", "박정환", "흑이 여기서 붙이는 것이 좋았다."),
    ("cp1251", "windows-1251", "Илья Шикшин", "Александр", "Чёрные выигрывают эту партию"),
    ("cp1252", "ISO-8859-1", "Jörg Müller", "René Noël", "Schwarz hätte hier drücken können"),
    ("utf-8", "UTF-8", "柯洁", "이세돌", "Schön"),
]


def game_in(encoding, black, white, comment, label=None):
    charset = f"CA[{label}]" if label else ""
    return f"(;GM[1]PB[{black}]PW[{white}]{charset};B[pd]C[{comment}];W[dp])\n".encode(encoding)


def texts_of(record):
    value = record["value"]
    return value["tags"]["PB"], value["tags"]["PW"], *value["mainline"][0]["properties"]["C"], value["ply"]


def test_each_game_has_its_own_charset_which_may_come_late(ludex):
    text = b"".join(game_in(encoding, *texts, label) for encoding, label, *texts in LANGUAGES)
    records = parse(ludex, text)
    assert [texts_of(record) for record in records] == [(*texts, 2) for _, _, *texts in LANGUAGES]
    assert not any(map(codes, records))
    assert [record["line"] for record in records] == list(range(1, len(LANGUAGES) + 1))
    assert ludex.run("filter", "-n", "sgf", stdin=text).stdout.split() == text.split()
    written = parse(ludex, ludex("fmt", "-n", "sgf", stdin=text))
    assert list(map(texts_of, written)) == list(map(texts_of, records))
    assert {record["value"]["tags"]["CA"] for record in written} == {"UTF-8"}


@pytest.mark.parametrize("label", [None, "UTF-8", "no-such-set"])
def test_without_a_usable_charset_the_default_is_assumed_and_costs_no_move(ludex, label):
    for encoding, _, *texts in LANGUAGES:
        data = game_in(encoding, *texts, label)
        done = ludex.run("parse", "-n", "sgf", stdin=data)
        assert done.err.count("--encoding") == (encoding != "utf-8")
        (record,) = parse(ludex, data)
        assert (texts_of(record) == (*texts, 2)) == (encoding in ("utf-8", "cp1252"))
        assert record["value"]["ply"] == 2


def test_valid_utf8_overrules_a_charset_with_a_warning(ludex):
    (record,) = parse(ludex, game_in("utf-8", "柯洁", "이세돌", "Schön", "gb2312"))
    assert (texts_of(record), codes(record)) == (("柯洁", "이세돌", "Schön", 2), ["untrue_charset"])


def escape_bytes(data):
    return re.sub(rb"[\\\]]", rb"\\\g<0>", data)


@pytest.mark.parametrize("named", [False, True])
@pytest.mark.parametrize("escapes_bytes", [False, True])
@pytest.mark.parametrize(
    "encoding, label, backslash, bracket",
    [("cp932", "Shift_JIS", "ソ", "ゾ"), ("big5", "Big5", "功", "因"), ("gbk", "GBK", "淺", "廬")],
)
def test_second_bytes_are_no_syntax(ludex, encoding, label, backslash, bracket, escapes_bytes, named):
    assert (backslash + bracket).encode(encoding)[1::2] == b"\\]"
    names = ["".join(parts) for parts in itertools.product([backslash, bracket, "", "x", "(", ")"], repeat=3)]
    escape = escape_bytes if escapes_bytes else bytes
    start = b"(;PB[" if named else f"(;CA[{label}]PB[".encode()
    text = b"\n".join(start + escape(name.encode(encoding)) + b"]" + MOVES + b")" for name in names)
    records = parse(ludex, text, *(["--encoding", label] if named else []))
    found = [(record["value"]["tags"]["PB"], record["value"]["ply"], codes(record)) for record in records]
    assert found == [(name, 3, []) for name in names]


@pytest.mark.parametrize("label", [b"", b"CA[GBK]", b"CA[Shift_JIS]", b"CA[Big5]", b"CA[UTF-8]"])
def test_no_bytes_before_a_bracket_lose_a_move(ludex, label):
    rng = random.Random(1)
    starts = [
        word.encode(encoding) for encoding, _, *words in LANGUAGES for word in words if "ソ" not in word
    ]
    starts = [start for start in starts if b"\\" not in start and b"]" not in start]

    def noise():
        start = rng.choice(starts)
        return start[: rng.randint(0, len(start))] + bytes(rng.choices(range(128, 256), k=rng.randint(0, 3)))

    games = [b"(;%sPB[%s];B[aa]C[%s]%sC[%s])" % (label, noise(), noise(), MOVES, noise()) for _ in range(500)]
    assert [record["value"]["ply"] for record in parse(ludex, b"\n".join(games))] == [4] * len(games)


def test_damaged_utf8_keeps_its_sound_characters(ludex):
    (record,) = parse(ludex, "(;PB[王元均]PW[柯洁];B[aa])".encode().replace(b"\x81]", b"?]"))
    assert record["value"]["tags"] == {"PB": "王元均", "PW": "柯\ufffd?"}
    assert codes(record) == ["doubtful_encoding"]


def test_the_charset_names_the_encoding_of_the_output(ludex):
    written = ludex.run("fmt", "-n", "sgf", "--output-encoding", "Shift_JIS", stdin="(;PB[能];B[aa])").stdout
    (record,) = parse(ludex, written)
    assert record["value"]["tags"] == {"CA": "Shift_JIS", "PB": "能"} and not codes(record)


# ---- The rules ----


def neighbours(point, size):
    around = [(point[0] + x, point[1] + y) for x, y in ((0, 1), (1, 0), (0, -1), (-1, 0))]
    return [each for each in around if 0 <= each[0] < size[0] and 0 <= each[1] < size[1]]


def dead_group(board, point, size):
    group = [point]
    for member in group:
        for each in neighbours(member, size):
            if each not in board:
                return []
            if board[each] == board[point] and each not in group:
                group.append(each)
    return group


def model(size, moves, rules):
    """The last board, the captures and the faults. A ko undoes the last move, which took one stone."""
    board, captures, faults, history = {}, {"B": 0, "W": 0}, [], []
    takings = [None]
    for side, point in moves:
        other = "W" if side == "B" else "B"
        history.append((dict(board), side))
        occupied, taken = point in board, []
        takings.append((side, [point], taken))
        if not point:
            continue
        board[point] = side
        for each in neighbours(point, size):
            for stone in dead_group(board, each, size) if board.get(each) == other else []:
                del board[stone]
                taken.append(stone)
        lost = dead_group(board, point, size)
        for stone in lost:
            del board[stone]
        captures[side] += len(taken)
        captures[other] += len(lost)
        repeats = {"Chinese": (side, other), "Tromp-Taylor": (side, other), "AGA": (other,), "NZ": (other,)}
        if occupied:
            faults.append("occupied_point")
        elif takings[-2] == (other, taken, [point]):
            faults.append("ko")
        elif len(lost) == 1 or (lost and rules not in ("NZ", "GOE", "Tromp-Taylor")):
            faults.append("suicide")
        elif any((board, turn) in history for turn in repeats.get(rules, ())):
            faults.append("superko")
    return board, captures, faults


def random_moves(rng, size):
    moves = []
    for ply in range(60):
        if ply % 3 == 0:
            board = model(size, moves, "")[0]
        free = [point for point in itertools.product(*map(range, size)) if point not in board]
        moves.append(("BW"[ply % 2], rng.choice(free) if free and rng.random() < 0.95 else None))
    return moves


def spell(point):
    return "".join(string.ascii_letters[line] for line in point or ())


def test_random_games_agree_with_a_plain_model(ludex):
    rng = random.Random(1)
    games = [(rng.choice([(2, 2), (3, 3), (4, 2), (5, 4)]), rng.choice(sgf.RULES)) for _ in range(80)]
    games = [(size, random_moves(rng, size), rules) for size, rules in games]
    text = "\n".join(
        f"(;SZ[{size[0]}:{size[1]}]RU[{rules}]"
        + "".join(f";{side}[{spell(point)}]" for side, point in moves)
        + ")"
        for size, moves, rules in games
    )
    seen = set()
    positions = ludex("convert", "-n", "sgf", "--to", "feen", stdin=text).splitlines()
    for game, record, position in zip(games, parse(ludex, text), positions, strict=True):
        board, captures, faults = model(*game)
        rows = re.sub(r"\d", lambda run: "." * int(run[0]), position.split()[0]).split("/")
        stones = {
            (x, y): "BW"[sign == "s"]
            for y, row in enumerate(rows)
            for x, sign in enumerate(row)
            if sign != "."
        }
        assert stones == board
        assert record["value"]["captures"] == {"black": captures["B"], "white": captures["W"]}
        assert codes(record) == faults, game
        seen |= set(faults)
    assert seen == {"occupied_point", "ko", "suicide", "superko"}


def test_a_walk_ends_at_the_position_that_the_validator_found(ludex):
    rng = random.Random(2)
    text = "".join(sgf.generate(rng) for _ in range(200))
    walked = ludex("table", "-n", "sgf", "--no-header", "--columns", "last_fen", stdin=text)
    assert walked == ludex("convert", "-n", "sgf", "--to", "feen", stdin=text)


# ---- Collections ----


def test_a_game_cut_anywhere_gets_one_error_and_costs_no_other(ludex):
    game = "(;GM[1]PB[Cut];B[aa]C[a (b) \\] c](;W[bb];B[cc])(;W[dd]))"
    for good in ("(;FF[4]PB[Good];B[pd])", "\n(;EV[Cup]PB[Good];B[pd])"):
        ends = range(len("(;GM[1]PB[Cut]"), len(game))
        records = parse(ludex, "".join(f"{game[:end]}{good}\n" for end in ends), status=1)
        assert [len(codes(record)) for record in records] == [1, 0] * len(ends)
        assert [record["value"] and record["value"]["ply"] for record in records] == [None, 1] * len(ends)


@pytest.fixture(name="collection")
def damaged_collection(tmp_path):
    rng = random.Random(3)
    games = [sgf.generate(rng).encode() for _ in range(500)]
    games += [game_in(encoding, *texts, label) for encoding, label, *texts in LANGUAGES] * 20
    games += [game[: rng.randrange(len(game))] for game in games[:60]] + [b"A line of prose (1)\n"] * 20
    rng.shuffle(games)
    path = tmp_path / "games.sgf"
    path.write_bytes(b"".join(games))
    return path


def test_threads_and_ranges_read_what_one_reader_does(ludex, collection):
    whole = ludex.run("parse", "-j", "1", collection, status=1)
    assert ludex("parse", "-j", "3", collection, status=1) == whole.out
    size = collection.stat().st_size
    parts = [
        ludex.json("parse", "--range", f"{size * i // 5}:{size * (i + 1) // 5}", collection, status=(0, 1))
        for i in range(5)
    ]
    assert all(parts)
    values = [json.loads(line)["value"] for line in whole.out.split("\n") if line]
    assert [record["value"] for part in parts for record in part] == values


def test_rejects_keep_bad_games_apart(ludex, tmp_path):
    bad, rejects = ["(;B[aa];W[b", "(;B[aa](;W[bb]", "(;B[zz])", "(;B[aa]", "(;B[zz])"], tmp_path / "rejects"
    text = "\n(;GM[1];B[pd])\n".join(bad)
    assert (
        ludex.json("check", "--json", "-n", "sgf", "--rejects", rejects, stdin=text, status=1)[0]["invalid"]
        == 5
    )
    assert len(parse(ludex, rejects.read_bytes(), status=1)) == 5


@pytest.mark.parametrize("size", [300, 100_000])
def test_a_game_past_the_size_limit_costs_itself_alone(ludex, size):
    good = "(;GM[1];B[pd])\n"
    text = good + "(;GM[1]" + "(;B[]C[(;x])" * size + ")\n" + good
    records = parse(ludex, text, "--max-record-size", "1K", status=1)
    assert list(map(codes, records)) == [[], ["record_too_large"], []]


@pytest.mark.parametrize("depth, expected", [(1000, []), (1001, ["nesting_too_deep"])])
def test_the_limit_on_nesting(ludex, depth, expected):
    done = ludex.run(
        "check", "-n", "sgf", stdin="(;" + "(;B[])(;B[]" * depth + ")" * (depth + 1), status=len(expected)
    )
    assert re.findall(r"\[(\w{3,})\]", done.err + done.out) == expected


# ---- Pictures ----


@pytest.mark.parametrize(
    "options, stones, last",
    [([], 3, (104, 44)), (["--at", "1"], 2, (74, 74)), (["--flip"], 3, (44, 104)), (["--at", "0"], 1, None)],
)
def test_a_picture_has_its_stones_and_marks_the_last_move(ludex, options, stones, last):
    picture = ElementTree.fromstring(ludex("draw", "-n", "sgf", *options, "-e", "(;SZ[3]AB[aa];W[bb];B[ca])"))
    circles = [each.attrib for each in picture if each.tag.endswith("circle")]
    assert sum(circle["r"] == "14" for circle in circles) == stones
    marked = [(int(circle["cx"]), int(circle["cy"])) for circle in circles if circle["r"] == "5"]
    assert marked == ([last] if last else [])
    assert {"A", "B", "C", "1", "2", "3"} <= {each.text for each in picture}


@pytest.mark.parametrize("threads", [1, 2])
def test_memory_does_not_follow_the_positions_of_one_game(ludex, threads):
    game = "(;SZ[52]AB[aa:ZY]" + ";B[];W[]" * 12000 + ")\n"
    table = ["table", "-n", "sgf", "-j", threads, "--per", "ply", "--columns", "game_offset,fen"]
    rows = ludex(*table, stdin="(;B[aa])\n" + game, **capped(32)).splitlines()
    assert len(rows) == 24002 and rows[-1].startswith("9,SSS")
