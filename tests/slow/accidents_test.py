"""Inputs of absurd size or shape: each is read rightly or refused by the name of its limit, under a cap on
memory and time, and the record after it is read."""

import re
import shutil
import subprocess

import pytest
from conftest import ROOT, capped, require

GAME = b'[Event "good"]\n[Result "*"]\n\n1. d4 d5 *\n\n'
GOOD = {
    "pgn": GAME,
    "movetext": b"1. d4 d5 *\n",
    "piles": b"1-2\n",
    "pmn": b'["a","b","c",null]\n',
    "hand": b"P/\n",
    "pnn": b"K\n",
    "feen": b"K / A/a\n",
    "fen": b"4k3/8/8/8/8/8/8/4K3 w - - 0 1\n",
    "sgf": b"(;GM[1];B[pd])\n",
    "sfen": b"4k4/9/9/9/9/9/9/9/4K4 b - 1\n",
    "usi": b"startpos moves 7g7f\n",
}
# A game of these runs over many lines, and starts with a header.
LONG_GOOD = {
    "kif": "先手：a\n1 ７六歩(77)\n".encode("cp932"),
    "ki2": "先手：a\n▲７六歩\n".encode(),
    "csa": b"N+a\nPI\n+\n+7776FU\n",
}
EVERY_GOOD = GOOD | LONG_GOOD
SHUFFLE = ["５八玉(59)", "５二玉(51)", "５九玉(58)", "５一玉(52)"]


def kif(*parts):
    return "".join(["手合割：平手\n", *parts]).encode("cp932")


def shuffled(start, end):
    return "".join(f"{ply + 1} {SHUFFLE[ply % 4]}\n" for ply in range(start, end))


def game(movetext, tags=b""):
    return b'[Event "odd"]\n' + tags + b"\n" + movetext + b" *\n\n"


def go(nodes):
    return b"(;GM[1]" + nodes + b")\n"


# Name: notation, the text for a size, the full size, and the code of its error or None.
ACCIDENTS = {
    "long comment": ("pgn", lambda n: game(b"1. e4 {" + b"word " * (n // 5) + b"} e5"), 50_000_000, None),
    "comment of quotes": ("pgn", lambda n: game(b"1. e4 {" + b'"a"\n' * n + b"} e5"), 1_000_000, None),
    "unclosed comment": ("pgn", lambda n: game(b"1. e4 {" + b"word " * n), 1_000_000, "unclosed_comment"),
    "nested variations": (
        "pgn",
        lambda n: game(b"1. e4 " + b"(1. d4 " * n + b")" * n),
        100_000,
        "nesting_too_deep",
    ),
    "many variations": ("pgn", lambda n: game(b"1. e4 " + b"(1. d4) () " * n), 100_000, None),
    "long game": ("pgn", lambda n: game(b"Nf3 Nf6 Ng1 Ng8\n" * (n // 4)), 1_000_000, None),
    "long odd game": ("pgn", lambda n: game(b"nf3 ng8-f6 Nxg1 ng8 " * (n // 4)), 1_000_000, None),
    "long tag": ("pgn", lambda n: game(b"1. e4", b'[Site "' + b"x" * n + b'"]\n'), 10_000_000, None),
    "many tags": (
        "pgn",
        lambda n: game(b"1. e4", b"".join(b'[T%d "v"]\n' % i for i in range(n))),
        100_000,
        None,
    ),
    "repeated tags": ("pgn", lambda n: game(b"1. e4", b'[T "v"]' * n), 100_000, None),
    "open braces": ("pgn", lambda n: game(b"{" * n), 1_000_000, "unclosed_comment"),
    "open tags": ("pgn", lambda n: game(b"1. e4 " + b'[a "' * n), 1_000_000, "syntax_error"),
    "NUL bytes": ("pgn", lambda n: game(b"1. e4 " + bytes(n)), 1_000_000, "syntax_error"),
    "wrapped movetext": (
        "movetext",
        lambda n: b"1. Nf3 Nf6\n" + b"Ng1 Ng8 Nf3 Nf6\n" * (n // 4) + b"*\n",
        1_000_000,
        None,
    ),
    "long kif": ("kif", lambda n: kif(shuffled(0, n), f"{n + 1} 千日手\n"), 300_000, None),
    "kif comments": ("kif", lambda n: kif(shuffled(0, 1), "*十\n" * n), 1_000_000, None),
    "kif variations": (
        "kif",
        lambda n: kif(
            shuffled(0, n), *(f"変化：{ply + 1}手\n{shuffled(ply, ply + 1)}" for ply in range(n)[::-1])
        ),
        50_000,
        None,
    ),
    "kif siblings": (
        "kif",
        lambda n: kif(shuffled(0, 1), ("変化：1手\n" + shuffled(0, 1)) * n),
        50_000,
        None,
    ),
    "kif nesting": (
        "kif",
        lambda n: kif(shuffled(0, 1), *(f"変化：{ply + 1}手\n{shuffled(ply, ply + 2)}" for ply in range(n))),
        100_000,
        "nesting_too_deep",
    ),
    "kif headers": ("kif", lambda n: kif("a：b\n" * n, shuffled(0, 1)), 1_000_000, "too_many_headers"),
    "kif hand": (
        "kif",
        lambda n: kif("先手の持駒：", "歩" * n, "\n", shuffled(0, 1)),
        1_000_000,
        "invalid_setup",
    ),
    "ki2 on one line": ("ki2", lambda n: kif("▲５八玉△５二玉▲５九玉△５一玉" * (n // 4), "\n"), 300_000, None),
    "ki2 endings": (
        "ki2",
        lambda n: kif(
            "a：b\n" * min(n // 50, 900), "▲７六歩\n", "変化：1手\n▲７六歩\nまで1手で先手の勝ち\n" * n
        ),
        20_000,
        None,
    ),
    "long csa": (
        "csa",
        lambda n: b"PI\n+\n" + b"+5958OU,T1\n-5152OU\n+5859OU\n-5251OU\n" * (n // 4),
        500_000,
        None,
    ),
    "csa name": ("csa", lambda n: b"N+" + b",$A" * n + b"\nPI\n+\n", 1_000_000, None),
    "csa keys": ("csa", lambda n: b"PI\n+\n" + b"$" * n + b"\n", 1_000_000, "syntax_error"),
    "long usi": (
        "usi",
        lambda n: b"startpos moves" + b" 5i5h 5a5b 5h5i 5b5a" * (n // 4) + b"\n",
        500_000,
        None,
    ),
    "movetext braces": ("movetext", lambda n: b"{" * n + b"\n", 1_000_000, "unclosed_comment"),
    "nested branches": ("piles", lambda n: b"1" + b"(-2" * n + b")" * n + b"\n", 100_000, "nesting_too_deep"),
    "long chain": (
        "piles",
        lambda n: b"-".join(b"%d" % (2 * i + 1) for i in range(n)) + b"\n",
        500_000,
        None,
    ),
    "JSON brackets": ("pmn", lambda n: b"[" * n + b"\n", 100_000, "syntax_error"),
    "many actions": (
        "pmn",
        lambda n: b"[\n" + b'["a","b","c",null],\n' * n + b'["a","b","c",null]]\n',
        100_000,
        None,
    ),
    "long Go comment": ("sgf", lambda n: go(b"C[" + b"a (b) \\] " * (n // 9) + b"]"), 5_000_000, None),
    "long comment in GBK": (
        "sgf",
        lambda n: go(b"CA[GBK]C[" + "黑淺廬(".encode("gbk") * n + b"]"),
        500_000,
        None,
    ),
    "unclosed value": ("sgf", lambda n: go(b"C[" + b"(; word " * n), 1_000_000, "unclosed_value"),
    "long Go game": ("sgf", lambda n: go(b"RU[AGA]SZ[3]" + b";B[aa];W[]" * n), 50_000, None),
    "a subtree for each move": ("sgf", lambda n: go(b"SZ[3]" + b"(;B[]" * n + b")" * n), 100_000, None),
    "a branch at each move": ("sgf", lambda n: go(b"SZ[3]" + b"(;B[]" * n + b")(;W[])" * n), 100_000, None),
    "nested subtrees": ("sgf", lambda n: go(b"(;B[])(;B[]" * n + b")" * n), 100_000, "nesting_too_deep"),
    "many subtrees": ("sgf", lambda n: go(b"(;B[aa]PB[x])" * n), 100_000, None),
    "many properties": ("sgf", lambda n: go(b"".join(b"T%d[v]" % i for i in range(n))), 100_000, None),
    "many setup nodes": ("sgf", lambda n: go(b";AB[aa:cc]" * n + b";W[]"), 100_000, None),
    "open parentheses": ("sgf", lambda n: go(b"(" * n), 1_000_000, "syntax_error"),
    "long hand": ("hand", lambda n: b"P" * n + b"/\n", 1_000_000, "invalid_count"),
}


def commands(notation):
    general = [["check"], ["parse"], ["fmt"], ["explain"]]
    games = [
        ["count"],
        ["convert", "--to", {"pgn": "uci", "movetext": "uci", "sgf": "feen"}.get(notation, "usi")],
        ["filter", "--validate"],
        ["table", "--per", "ply"],
    ]
    return general + (games if notation in ("pgn", "movetext", "usi", "sgf", *LONG_GOOD) else [])


WINDOW = 128 << 10


def errors(done):
    return re.findall(r": error: .* \[(\w+)\]\n", done.err) + re.findall(r'"error","code":"(\w+)"', done.out)


@pytest.mark.parametrize("name", ACCIDENTS)
def test_accident(ludex, tmp_path, name):
    notation, make, size, code = ACCIDENTS[name]
    text, path = EVERY_GOOD[notation] * 30 + make(size) + EVERY_GOOD[notation], tmp_path / "input"
    path.write_bytes(text)
    limits = {"status": int(bool(code)), **capped(600, 20)}
    for command in commands(notation):
        from_file = ludex.run(*command, "-n", notation, path, **limits)
        from_pipe = ludex.run(*command, "-n", notation, stdin=text, **limits)
        assert errors(from_file) == errors(from_pipe) == ([code] if code else [])
        assert from_file.out.count("\n") == from_pipe.out.count("\n")
    (summary,) = ludex.json("check", "--json", "-n", notation, path, **limits)
    assert (summary["records"], summary["invalid"]) == (32, int(bool(code)))


@pytest.mark.parametrize("name", ACCIDENTS)
def test_eight_times_the_size_takes_eight_times_the_work(ludex, tmp_path, name):
    """Instructions and the bytes in use are counted, which unlike seconds does not depend on the machine."""
    require(shutil.which("valgrind"), "valgrind")
    notation, make, _, _ = ACCIDENTS[name]

    def cost(size):
        path = tmp_path / "input"
        path.write_bytes(EVERY_GOOD[notation] * 30 + make(size))
        words = [ludex.path, "fmt", "-j", "1", "-n", notation, path]
        tool = [
            "valgrind",
            "--tool=massif",
            "--peak-inaccuracy=0.1",
            f"--massif-out-file={tmp_path / 'massif'}",
        ]
        subprocess.run([*tool, *words], capture_output=True, check=False)
        report = (tmp_path / "massif").read_text()
        return [max(map(int, re.findall(rf"(?m)^{key}=(\d+)", report))) for key in ("time", "mem_heap_B")]

    # Both records outgrow the reader's window twice, so doubling cancels out. Quadratic work gives 64.
    size = next(
        size for size in (4000 << doublings for doublings in range(12)) if len(make(size)) > 2 * WINDOW
    )
    (small_time, small_memory), (large_time, large_memory) = cost(size), cost(8 * size)
    assert large_time < 10 * small_time
    assert large_memory < 10 * small_memory


@pytest.mark.parametrize("notation", GOOD)
def test_a_record_past_the_limit_is_refused_and_kept(ludex, tmp_path, notation):
    huge = (
        game(b"1. e4 {" + b"x" * 70_000_000 + b"}") if notation == "pgn" else b"[" + b"x" * 70_000_000 + b"\n"
    )
    if notation == "sgf":
        huge = go(b"C" + huge + b"]")
    rejects = tmp_path / "rejects"
    text = GOOD[notation] + huge + GOOD[notation]
    done = ludex.run("check", "-n", notation, "--rejects", rejects, stdin=text, status=1, **capped(150))
    assert errors(done) == ["record_too_large"] and "64 MiB" in done.err
    assert done.out.startswith("3 records: 2 valid")
    assert rejects.read_bytes().strip() == huge.strip()


@pytest.mark.parametrize("notation", LONG_GOOD)
def test_a_shogi_game_past_the_limit_is_refused(ludex, notation):
    good = LONG_GOOD[notation]
    more = {"kif": shuffled(0, 1), "ki2": "▲７六歩\n", "csa": "T1\n"}[notation].encode()
    text = good * 2 + more * 300_000 + good
    done = ludex.run("check", "-n", notation, "--max-record-size", "100K", stdin=text, status=1)
    assert errors(done) == ["record_too_large"] and done.out.startswith("3 records: 2 valid")


def test_the_limit_can_be_raised(ludex):
    text = game(b"1. e4 {" + b"x" * 70_000_000 + b"}")
    assert ludex("check", "--max-record-size", "80M", stdin=text).startswith("1 record: 1 valid")


def stream(ludex, arguments, parts, limits):
    with subprocess.Popen(
        [ludex.path, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        **limits,
    ) as process:
        process.stdin.writelines(parts)
        return process.communicate()[0].decode()


@pytest.mark.parametrize("notation", ["pgn", "movetext", "pmn", "hand"])
def test_a_line_of_a_gigabyte(ludex, notation):
    parts = [GOOD[notation], *[b"x" * (1 << 20)] * 1024, b"\n", GOOD[notation]]
    printed = stream(ludex, ["check", "-n", notation], parts, capped(150))
    assert "record_too_large" in printed and "3 records: 2 valid" in printed


@pytest.mark.parametrize("notation", GOOD)
def test_nul_bytes_cost_one_record(ludex, notation):
    odd = game(b"1. e4\0") if notation == "pgn" else GOOD[notation][:-1] + b"\0\n"
    if notation == "sgf":
        odd = go(b";B[aa]\0")
    records = ludex.json("parse", "-n", notation, stdin=GOOD[notation] + odd + GOOD[notation], status=1)
    assert [record["ok"] for record in records] == [True, False, True]


@pytest.mark.parametrize("threads", [1, 2])
def test_memory_does_not_follow_the_file(ludex, threads):
    block = (ROOT / "examples/games.pgn").read_bytes() * 1000
    for command in (
        ["check"],
        ["parse", "-o", "/dev/null"],
        ["convert", "--to", "fen", "--every", "-o", "/dev/null"],
    ):
        printed = stream(ludex, [*command, "-j", str(threads)], [block] * 50, capped(16 * threads))
        assert printed == (
            "150000 records: 150000 valid, 0 invalid, 0 warnings\n" if command == ["check"] else ""
        )


def test_a_stream_above_four_gigabytes(ludex):
    """Mostly line ends, so that lines pass 2^32 as well as bytes."""
    block = game(b"1. e4 {" + b"\n" * (1 << 16) + b"}") * 16
    printed = stream(ludex, ["check", "-n", "pgn"], [*[block] * 4100, game(b"1. e5")], capped(64))
    line = 4100 * block.count(b"\n") + 3
    assert line > 1 << 32
    assert f"<stdin>:{line}:4: error: game 65601" in printed and "65601 records: 65600 valid" in printed
