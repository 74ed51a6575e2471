"""The cases of tests/conformance, through the command."""

import pytest
from conftest import cases


def is_within(expected, found):
    """Equal, except that an object may have more keys than the case names."""
    if isinstance(expected, dict):
        return all(key in found and is_within(value, found[key]) for key, value in expected.items())
    return expected == found and isinstance(expected, bool) == isinstance(found, bool)


def having(record, severity):
    return [found for found in record["diagnostics"] if found["severity"] == severity]


@pytest.mark.parametrize("notation", ["pnn", "hand", "feen", "pmn", "piles", "fen", "movetext"])
def test_texts(ludex, notation):
    for case in cases(notation):
        arguments = ["-n", notation, *case["args"], "-e", case["input"]]
        (record,) = ludex.json("parse", *arguments, status=0 if case["ok"] else 1)
        errors = having(record, "error")
        found = {**record, "warns": bool(having(record, "warning")), "error": errors and errors[0]["code"]}
        assert len(errors) == (not case["ok"]), case
        assert is_within(
            {key: case[key] for key in ("ok", "value", "warns", "error") if key in case}, found
        ), case
        for key, command in (("canonical", "fmt"), ("explain", "explain")):
            assert key not in case or ludex(command, *arguments) == case[key] + "\n", case


def test_apply(ludex):
    for case in cases("apply"):
        printed = ludex(
            "apply", "--position", case["position"], "-e", case["move"], status=int(not case["ok"])
        )
        assert printed == (case["result"] + "\n" if case["ok"] else ""), case


@pytest.mark.parametrize("case", cases("pgn"), ids=lambda case: case["name"])
def test_games(ludex, case):
    status = int(not all(game["ok"] for game in case["games"]))
    records = ludex.json("parse", "-n", "pgn", stdin=case["input"].encode(case["encoding"]), status=status)
    assert [record["ok"] for record in records] == [game["ok"] for game in case["games"]]
    for record, game in zip(records, case["games"], strict=True):
        if game["ok"]:
            assert is_within({"ply": game["ply"], "tags": game.get("tags", {})}, record["value"])
            assert " ".join(move["uci"] for move in record["value"]["mainline"]) == game["uci"]
        else:
            assert [error["line"] for error in having(record, "error")] == [game["line"]]
