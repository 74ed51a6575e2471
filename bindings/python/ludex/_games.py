"""One game or position: editing it, walking through it, and its legal moves."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from . import _native
from ._options import GAMES, Option, choose, parser_settings
from ._records import Record
from ._sources import FilePath
from ._texts import _encoded, _suiting, _written

if TYPE_CHECKING:
    from ._native import Settings


@dataclass(frozen=True)
class Move:
    """A move on a walk. `fen` is the position after it, and `depth` is 0 in the main line."""

    ply: int
    depth: int
    side: Literal["first", "second"]
    san: str
    uci: str
    fen: str
    comment: str
    nags: tuple[int, ...]
    clock: float | None
    eval: float | None
    mate: int | None


def prepare(
    game: str | bytes | Record, notation: str | None, options: Mapping[str, Option]
) -> tuple[object, str, Settings]:
    """The text, the notation and the settings with which to parse a game."""
    if isinstance(game, Record):
        # Its text must not be decoded a second time, whatever encoding it names or was read with.
        if game.original != game.text:
            options = {**options, "encoding": "utf-8"}
        notation, game = notation or game.notation, game.text
    notation = notation or _native.ASSUMED_FOR_GAMES
    choose("the notation of a game", notation, GAMES)
    return _encoded(game), notation, parser_settings(notation, _suiting(game, options))


def listed(words: str | Iterable[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def read_table(path: FilePath) -> str:
    data = Path(path).read_bytes()
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


class Editor:
    """The edits of `ludex edit`, to apply to any number of games. `openings` is the path of a table."""

    def __init__(
        self,
        *,
        strip: str | Iterable[str] = (),
        set_tag: Mapping[str, str | int] | None = None,
        drop_tag: str | Iterable[str] = (),
        max_ply: int | None = None,
        fix_results: bool = False,
        openings: FilePath | None = None,
        lines: bool = False,
    ) -> None:
        edits = [("strip", word) for word in listed(strip)]
        edits += [("drop-tag", name) for name in listed(drop_tag)]
        edits += [("set-tag", f"{name}={value}") for name, value in dict(set_tag or {}).items()]
        edits += [] if max_ply is None else [("max-ply", str(max_ply))]
        edits += [("fix-results", "true")] if fix_results else []
        edits += [] if openings is None else [("openings", read_table(openings))]
        edits += [("lines", "true")] if lines else []
        self._editor = _native.Editor(tuple(edits))

    def edit(self, game: str | bytes | Record, notation: str | None = None, **options: Option) -> str:
        """The canonical text of the edited game, or of each of its `lines`. The options are the parser's."""
        text, notation, chosen = prepare(game, notation, options)
        return _written(self._editor.edit(text, notation, chosen), text)


def walk(
    game: str | bytes | Record, notation: str | None = None, *, variations: bool = True, **options: Option
) -> list[Move]:
    """A game's moves in written order, each variation right after the move that it replaces."""
    text, notation, chosen = prepare(game, notation, options)
    found: list[_native.MoveFields] = []
    _written(_native.walk(text, notation, chosen, variations, found), text)
    return [
        Move(
            ply, depth, "second" if side else "first", san, uci, fen, comment, tuple(nags), clock, score, mate
        )
        for ply, depth, side, san, uci, fen, comment, nags, clock, score, mate in found
    ]


def legal_moves(text: str | bytes, notation: str = "fen", **options: Option) -> dict[str, str]:
    """The legal moves in a position or after a game, as a dict from SAN to UCI; in shogi both are USI."""
    chosen = parser_settings(notation, _suiting(text, options))
    lines = _written(_native.legal_moves(_encoded(text), notation, chosen), text)
    return dict(line.split("\t") for line in lines.splitlines())
