"""A game that a program holds: beside other programs' rules, and written and read again."""

import gc
import os
import random
import shutil
import subprocess

import ludex
import pytest
import samples
from conftest import Command, require
from needs import need

pytestmark = pytest.mark.filterwarnings("ignore::ludex.NotationWarning")

WITH_VARIATIONS = ["pgn", "movetext", "kif", "ki2", "sgf"]
COMMENTS = [
    "",
    "good",
    "a } b",
    "x]y\\z",
    "two\nlines",
    " padded",
    "[%clk 0:01:00]",
    "好手",
    "{",
    "(;",
    "*",
    "\0",
]


def nodes_of(game):
    waiting, found = [game.root], []
    while waiting:
        found.append(waiting.pop())
        waiting += reversed(found[-1].children)
    return found


def line_to(node):
    moves = []
    while node.parent:
        moves.append(node.uci)
        node = node.parent
    return moves[::-1]


def tree_of(game):
    return [
        (node.ply, node.san, node.fen, node.comment, node.nags, node.clock, node.eval)
        for node in nodes_of(game)
        if node.san or not node.parent
    ]


def edit_at_random(rng, game, times, remarks=True):
    node = game.end
    for _ in range(times):
        kind = rng.random()
        node = rng.choice(nodes_of(game)) if rng.random() < 0.1 else node
        if kind < 0.75 and (moves := node.legal_moves()):
            node = node.play(rng.choice(rng.choice(list(moves.items()))))
        elif kind < 0.8:
            node.promote()
        elif kind < 0.82 and node.parent:
            node, removed = node.parent, node
            removed.remove()
        elif remarks and node.san:
            name, value = rng.choice([("comment", rng.choice(COMMENTS)), ("nags", (rng.randint(1, 7),))])
            before = getattr(node, name)
            try:
                setattr(node, name, value)
            except ludex.NotationError:
                value = before
            assert getattr(node, name) == value


def program(name):
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
    require(path, name)
    return path


@pytest.mark.parametrize("notation", WITH_VARIATIONS)
def test_a_changed_game_reads_back_as_the_same_tree(notation):
    rng = random.Random(1)
    for round_ in range(40):
        text = samples.variants(notation)[0][1](rng) if round_ % 4 else ""
        game = ludex.Game(text, notation)
        if text:
            assert game.write() == ludex.format(text, notation)
            game = ludex.Game(game.write(), notation)
        # What stands before a variation's first move belongs to another move once that line is promoted.
        has_words_before = "_before" in str(ludex.parse(game.write(), notation).get("mainline"))
        edit_at_random(rng, game, 60)
        try:
            again = ludex.Game(game.write(), notation)
        except ludex.NotationError as error:
            assert (notation, error.diagnostic.code) == ("movetext", "cannot_express")
            continue
        width = 3 if has_words_before else None
        assert [row[:width] for row in tree_of(again)] == [row[:width] for row in tree_of(game)], text
        assert (again.result, again.end.ply) == (game.result, game.end.ply)


@pytest.mark.parametrize("notation", [*WITH_VARIATIONS, "csa", "usi"])
def test_a_node_is_what_a_walk_gives_and_a_change_undone_leaves_the_text(notation):
    rng = random.Random(2)
    for _ in range(30):
        text = samples.variants(notation)[0][1](rng)
        game = ludex.Game(text, notation)
        walked = [
            (move.ply, move.san, move.fen, move.comment, move.nags, move.clock, move.eval)
            for move in ludex.walk(text, notation)
        ]
        assert sorted(tree_of(game)[1:], key=str) == sorted(walked, key=str), text
        before = tree_of(ludex.Game(game.write(), notation))
        known = {child.uci for child in game.root.children}
        if known and (others := set(game.root.legal_moves().values()) - known):
            game.root.play(min(others)).remove()
        assert tree_of(ludex.Game(game.write(), notation)) == before
        # SGF then has all its tags in the root, and chess has every variation of a move beside the others.
        if notation not in ("sgf", "pgn", "movetext"):
            assert game.write() == ludex.format(text, notation)


def test_chess_agrees_with_python_chess():
    chess, rng = need("chess"), random.Random(3)
    endings = set()
    for start in [
        chess.STARTING_FEN,
        "4k3/8/8/8/8/8/1r6/R3K2N w Q - 90 1",
        "7k/5Q2/8/6K1/8/8/8/1n6 w - - 0 1",
    ] * 6:
        game = ludex.Game(position=start)
        edit_at_random(rng, game, 250, remarks=False)
        for node in rng.sample(nodes_of(game), k=len(nodes_of(game)) // 2):
            board = chess.Board(start)
            for move in line_to(node):
                board.push_uci(move)
            holding = {
                "checkmate": board.is_checkmate(),
                "stalemate": board.is_stalemate(),
                "insufficient": board.is_insufficient_material(),
                "repetition": board.is_repetition(),
                "fifty": board.is_fifty_moves(),
            }
            assert node.ending == next((name for name, holds in holding.items() if holds), None)
            assert node.legal_moves() == {board.san(move): move.uci() for move in board.legal_moves}
            assert node.fen in (board.fen(), board.fen(en_passant="fen"))
            assert node.turn == chess.COLOR_NAMES[board.turn]
            endings.add(node.ending)
    assert {None, "fifty", "insufficient"} <= endings


def test_shogi_agrees_with_fairy_stockfish():
    rng, game = random.Random(4), ludex.Game(notation="kif")
    edit_at_random(rng, game, 1500, remarks=False)
    nodes = rng.sample(nodes_of(game), 200)
    script = "".join(f"position startpos moves {' '.join(line_to(node))}\ngo perft 1\n" for node in nodes)
    script = f"usi\nsetoption name UCI_Variant value shogi\n{script}quit\n"
    output = subprocess.check_output([program("fairy-stockfish")], input=script, text=True)
    for node, answer in zip(nodes, output.split("Nodes searched")[:-1], strict=True):
        theirs = {line.split(":")[0] for line in answer.splitlines() if line.endswith(": 1")}
        ours = set(node.legal_moves().values())
        # The engine lists a pawn drop that mates, and only then scores it as a loss.
        assert ours <= theirs
        assert all(move.startswith("P*") for move in theirs - ours)
        assert len(theirs - ours) <= 1


@pytest.mark.parametrize(("rules", "flags"), [("Japanese", []), ("Chinese", ["--positional-superko"])])
def test_go_agrees_with_gnu_go(rules, flags):
    rng, game = random.Random(5), ludex.Game(notation="sgf", size=4, rules=rules)
    edit_at_random(rng, game, 2500, remarks=False)
    nodes = rng.sample(nodes_of(game), 300)
    script = "boardsize 4\n"
    for node in nodes:
        plays = "".join(f"play {'BW'[ply % 2]} {move}\n" for ply, move in enumerate(line_to(node)))
        script += f"clear_board\n{plays}7 all_legal {node.turn}\n"
    output = subprocess.check_output([program("gnugo"), "--mode", "gtp", *flags], input=script, text=True)
    assert "?" not in output
    for node, answer in zip(
        nodes, [line for line in output.splitlines() if line.startswith("=7")], strict=True
    ):
        assert set(node.legal_moves().values()) == {*answer.split()[1:], "pass"}, line_to(node)


@pytest.mark.parametrize(
    ("notation", "text", "move", "whole"),
    [
        ("pgn", "1. e4 e5 *", "Ke3", "1. e4 e5 2. Ke3 *"),
        ("pgn", "1. d4 a6 2. Nf3 a5 *", "Nd2", "1. d4 a6 2. Nf3 a5 3. Nd2 *"),
        ("ki2", "▲７六歩", "△５二金", "▲７六歩 △５二金 ▲２六歩"),
        ("csa", "PI\n+\n+7776FU", "-3335FU", "PI\n+\n+7776FU\n-3335FU\n+2726FU"),
        ("sgf", "(;SZ[9];B[cc])", "C7", "(;SZ[9];B[cc];W[cc])"),
        ("sgf", "(;SZ[9];B[cc])", "W[ss]", "(;SZ[9];B[cc];W[ss])"),
        ("sgf", "(;SZ[9]AB[ba][ab]AW[ca][bb];W[aa])", "ba", "(;SZ[9]AB[ba][ab]AW[ca][bb];W[aa];B[ba])"),
    ],
)
def test_an_illegal_move_has_the_reason_that_check_gives(notation, text, move, whole):
    game = ludex.Game(text, notation)
    with pytest.raises(ludex.NotationError) as caught:
        game.end.play(move)
    found = Command().json("parse", "-n", notation, "-e", whole, status=(0, 1))[0]["diagnostics"]
    assert any(
        each["code"] == caught.value.diagnostic.code
        and each["message"].endswith(caught.value.diagnostic.message)
        for each in found
    )
    assert game.write() == ludex.format(text, notation)


@pytest.mark.parametrize(
    ("notation", "move"),
    [
        ("pgn", "--"),
        ("pgn", "0000"),
        ("pgn", "e4 e5"),
        ("pgn", ""),
        ("kif", "パス"),
        ("sgf", "W[aa]"),
        ("sgf", ""),
    ],
)
def test_what_is_no_move_of_the_side_to_move_is_refused(notation, move):
    game = ludex.Game(notation=notation)
    with pytest.raises(ludex.NotationError):
        game.root.play(move)
    assert game.root.children == []


@pytest.mark.parametrize(
    ("notation", "options", "turn", "holds"),
    [
        ("pgn", {"variant": "horde"}, "white", '[Variant "Horde"]'),
        ("pgn", {"position": "4k3/8/8/8/8/8/8/4K2R b K - 0 9"}, "black", "9... K"),
        ("kif", {"handicap": "香落ち"}, "white", "手合割：香落ち"),
        ("csa", {"handicap": "two-piece"}, "white", "PI82HI22KA"),
        ("usi", {"position": "4k4/9/9/9/9/9/9/9/4K4 w G 1"}, "white", "sfen 4k4/"),
        ("sgf", {"size": 9, "handicap": 3}, "white", "HA[3]AB[gc][cg][gg]"),
        ("sgf", {"size": "5:3"}, "black", "SZ[5:3]"),
        ("sgf", {"position": "S2/3/2s / go/GO"}, "white", "AB[aa]AW[cc]"),
    ],
)
def test_a_new_game_starts_as_it_is_told(notation, options, turn, holds):
    game = ludex.Game(notation=notation, **options)
    node = game.root.play(next(iter(game.root.legal_moves())))
    assert game.root.turn == turn
    assert holds in game.write()
    assert ludex.Game(game.write(), notation).end.fen == node.fen


@pytest.mark.parametrize(
    ("notation", "options"),
    [
        ("sgf", {"size": 99}),
        ("sgf", {"handicap": 12}),
        ("kif", {"handicap": "x"}),
        ("pgn", {"size": 9}),
        ("gib", {}),
    ],
)
def test_a_start_that_cannot_be_is_refused(notation, options):
    with pytest.raises(ValueError, match=r"size|handicap|only read"):
        ludex.Game(notation=notation, **options)


@pytest.mark.parametrize("notation", ["pgn", "kif", "ki2", "csa", "sgf"])
def test_a_tag_reads_back_or_is_refused(notation):
    kept = 0
    for name in ["White", "Event", "Result", "XY", "a b", "変化", "C", ""]:
        for value in [*COMMENTS, 'a"b', "1-0", "a,N+b", "x:y"]:
            game = ludex.Game(notation=notation)
            game.root.play(next(iter(game.root.legal_moves())))
            before = dict(game.tags)
            try:
                game.tags[name] = value
            except ludex.NotationError:
                assert dict(game.tags) == before
                continue
            again = ludex.Game(game.write(), notation)
            if name == "Result" and value in ("1-0", "*"):
                assert game.result == again.result == value
            else:
                assert game.tags[name] == again.tags[name] == value
            assert (again.end.ply, again.result) == (1, game.result)
            kept += 1
    assert kept > 20


def test_what_was_not_touched_survives():
    game = ludex.Game('[Odd "x"] [PlyCount "2"] {Start} 1. e4! {Old [%clk 0:03:00]} (1. d4 {Aside}) e5 1-0')
    game.at("e4").comment, game.root.comment = "New", "First"
    game.end.play("Nf3")
    assert game.write().endswith(
        '[Odd "x"]\n[PlyCount "3"]\n\n'
        "{First} 1. e4 $1 {New} {[%clk 0:03:00]} (1. d4 {Aside}) 1... e5 2. Nf3 1-0\n"
    )
    game = ludex.Game("(;SZ[9]ZZ[z]C[Old]B[aa]BL[5]GB[1]TE[1]YY[y];W[bb]PB[Late])", "sgf")
    game.at("aa").comment, game.at("aa").nags = "New]", [2]
    game.root.play("E5").promote()
    assert game.write().replace("\n", "") == (
        "(;CA[UTF-8]SZ[9]ZZ[z]YY[y]PB[Late](;B[ee])(;B[aa]BL[5]GB[1]BM[1]C[New\\]];W[bb]))"
    )


def test_a_resigned_game_of_shogi_can_go_on():
    game = ludex.Game("1 ７六歩(77)\n2 投了\n*Too soon\n", "kif")
    assert (game.result, game.end.children) == ("1-0", [])
    assert game.end.play("3c3d") is game.end
    assert game.result == "*"
    assert "変化：2手\n   2 投了\n*Too soon" in game.write()
    game.result = "0-1"
    assert ludex.Game(game.write(), "kif").result == "0-1"


def test_variations_are_never_dropped_in_silence():
    game = ludex.Game("position startpos moves 7g7f", "usi")
    game.root.play("2g2f")
    with pytest.raises(ludex.NotationError, match="write it as kif"):
        game.write()
    with pytest.warns(UserWarning, match="variations"):
        assert game.write("usi") == "position startpos moves 7g7f"
    assert len(ludex.Game(game.write("kif"), "kif").root.children) == 2


def test_a_game_without_rules_is_walked_and_annotated():
    game = ludex.Game("(;GM[11];B[a1](;W[b2])(;W[c3]))", "sgf")
    game.at("B[a1] W[c3]").comment = "Better"
    game.at("B[a1] W[c3]").promote()
    assert (game.end.fen, game.end.turn) == (None, "black")
    assert game.write().replace("\n", "").endswith("(;W[c3]C[Better])(;W[b2]))")
    with pytest.raises(ludex.NotationError, match="rules"):
        game.end.play("B[d4]")


def test_a_removed_node_and_a_closed_game_raise():
    game = ludex.Game("1. e4 e5 *")
    first, second = game.at("e4"), game.end
    first.remove()
    game.root.play("d4").play("d5")
    for use in [lambda: first.san, lambda: second.parent, lambda: second.play("Nf3"), first.remove]:
        with pytest.raises(ValueError, match="removed"):
            use()
    node = game.end
    del game
    gc.collect()
    assert node.san == "d5"
    node.game.close()
    with pytest.raises(ValueError, match="closed"):
        node.draw()


def test_repetition_is_seen_in_a_long_game():
    node = ludex.Game().root
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 1250:
        node = node.play(move)
        assert node.ending == ("repetition" if node.ply >= 8 else None)
    node = ludex.Game(notation="usi").root
    for move in ["2h3h", "8b7b", "3h2h", "7b8b"] * 3:
        assert node.ending is None
        node = node.play(move)
    assert node.ending == "repetition"


def test_variations_are_data(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("1. e4 (1. d4 d5) e5 1-0\n\n1. d4 Nf6 0-1\n\n1. Ke2 *\n")
    rows = ludex.table(path, per="ply", variations=True, columns=["line"], errors="skip")
    assert [row["line"] for row in rows] == ["e4", "d4", "d4 d5", "e4 e5", "d4", "d4 Nf6"]
    [record] = ludex.read(path, reaches="1. d4 d5", variations=True, errors="skip")
    assert ludex.Game(record).at("d4 d5").draw() == ludex.draw("1. d4 d5 *", "pgn")
    assert ludex.Editor(lines=True).edit(record).count("[Event") == 2
    [tree] = ludex.merge(path, counts=True, errors="skip")
    assert tree.write() + "\n" == Command()("merge", "--counts", path, status=1)
    assert tree.root.children[0].comment == "2 games, +1 =0 -1"
