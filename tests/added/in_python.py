"""tools/test-python runs this on a package that was built with the example notations."""

import ludex


def test_a_value_is_parsed_and_built():
    value = {"count": 3, "sides": 6, "bonuses": [{"sign": "+", "number": 2}]}
    assert ludex.parse("3D6 + 2", "dice") == value
    assert ludex.build(value, "dice") == "3d6+2"


def test_a_file_of_games_becomes_a_table(tmp_path):
    path = tmp_path / "two.pdn"
    path.write_text('[White "Ash"]\n1. 32-28 19-23 2-0\n\n[White "Bo"]\n1. 33-29 1-1\n')
    rows = [(row["White"], row["result"], row["ply"]) for row in ludex.table(path)]
    assert rows == [("Ash", "1-0", 2), ("Bo", "1/2-1/2", 1)]


def test_a_game_with_rules_is_played():
    game = ludex.Game(notation="othello")
    assert sorted(game.root.legal_moves()) == ["c4", "d3", "e6", "f5"]
    game.root.play("f5").play("d6")
    assert game.write().strip() == "f5d6"
