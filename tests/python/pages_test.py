"""The examples in Python print what the manual says, and the recipes give the known answers."""

import doctest
import os
import re
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

import ludex
import pytest
from conftest import ROOT, Command
from dump import write_dump
from needs import need


def sections(page):
    _, *parts = re.split(r"^## (.*)\n", (ROOT / "docs" / page).read_text(encoding="utf-8"), flags=re.M)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, flags=re.M | re.S)


def need_imports(code):
    for names in re.findall(r"^(?:>>> )?import (.*)", code, flags=re.M):
        for name in names.split(", "):
            need(name.split()[0])


EXAMPLES = {title: found for title, text in sections("python.md").items() if (found := blocks(text, "pycon"))}
EXAMPLES |= {
    page: blocks((ROOT / "docs" / page).read_text(encoding="utf-8"), "pycon")
    for page in ("playing.md", "original-libraries.md")
}


@pytest.mark.parametrize("title", EXAMPLES)
def test_the_examples_of_the_manual(title, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("examples").symlink_to(ROOT / "examples")
    names = {"ludex": ludex}
    for block in EXAMPLES[title]:
        need_imports(block)
        examples = doctest.DocTestParser().get_doctest(block, names, title, "python.md", 0)
        failed, attempted = doctest.DocTestRunner(verbose=False).run(examples, clear_globs=False)
        assert attempted
        assert not failed
        names = examples.globs


def check_scores(names, games):
    points = defaultdict(list)
    for tags in (game.tags for game in games):
        if tags["WhiteElo"] != "?" and min(tags["WhiteElo"], tags["BlackElo"]) > 2000:
            points[tags["Opening"]].append({"1-0": 1, "0-1": 0, "1/2-1/2": 0.5}[tags["Result"]])
    assert len(points) == 3
    expected = [(opening, len(each), pytest.approx(mean(each))) for opening, each in sorted(points.items())]
    assert sorted(names["scores"].fetchall()) == expected


def check_time_used(names, games):
    assert names["used"]["seconds"].to_list() == [seconds for game in games for seconds in game.seconds_used]
    second_moves = [seconds for game in games for seconds in game.seconds_used[2:4]]
    assert names["by_move"].rows()[:2] == [(1, None), (2, pytest.approx(mean(second_moves)))]


def check_parquet(names, games):
    expected = [
        (ludex.convert(" ".join(game.moves[: ply + 1]), "movetext", "fen"), score, None)
        for game in games
        for ply, score in enumerate(game.evals)
        if score is not None
    ]
    assert expected
    assert names["duckdb"].read_parquet("positions.parquet").fetchall() == expected


def check_commands(names, games):
    gambits = [g for g in games if "Gambit" in g.tags["Opening"] and "Birch" in g.tags.values()]
    assert [game.text for game in ludex.read("gambits.pgn.zst")] == [game.text.strip() for game in gambits]
    counts = [int(line.split()[0]) for line in Path("openings.txt").read_text().splitlines()]
    assert counts == [count for _, count in Counter(game.tags["Opening"] for game in games).most_common(3)]


def check_repertoire(names, games):
    firsts = Counter(game.moves[0] for game in games if game.tags["White"] == "Birch")
    expected = {move: count for move, count in firsts.items() if count >= 2}
    assert expected
    root = ludex.Game(Path("repertoire.pgn").read_text()).root
    assert {node.san: int(re.search(r"(\d+) games", node.comment)[1]) for node in root.children} == expected


CHECKS = {
    "The score by opening, for players above 2000": check_scores,
    "The time used per move": check_time_used,
    "A Parquet file of positions and evaluations": check_parquet,
    "Without Python": check_commands,
    "A repertoire": check_repertoire,
}


@pytest.mark.parametrize("title", sections("recipes.md"))
def test_the_recipes(title, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(Command.path).parent), prepend=os.pathsep)
    games = write_dump(Path("lichess.pgn"))
    subprocess.run(["zstd", "-q", "--rm", "lichess.pgn"], check=True)
    recipe, names = sections("recipes.md")[title], {}
    for code in blocks(recipe, "python"):
        need_imports(code)
        exec(code, names)
    for code in blocks(recipe, "sh"):
        subprocess.run(["bash", "-e", "-o", "pipefail", "-c", code], check=True)
    CHECKS[title](names, games)
