"""A game that a program holds, changes and plays."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from itertools import count, takewhile
from typing import TYPE_CHECKING

from . import _native
from ._games import prepare
from ._options import GAMES, Option, choose, keywords, settings
from ._records import Diagnostic, NotationError, Record, warn_caller
from ._texts import _written

if TYPE_CHECKING:
    from ._native import DiagnosticFields


class Node(_native.Node):
    """The start of a game, or the place after one of its moves. Once it is removed, it raises ValueError."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def game(self) -> Game: ...

    @property
    def san(self) -> str | None:
        """The move that leads here, as people write it; None for the root."""
        return self._describe(False)[3] or None

    @property
    def uci(self) -> str | None:
        """The same as engines write it; None also in a game without rules."""
        return self._describe(False)[4] or None

    @property
    def fen(self) -> str | None:
        """The position here; None in a game without rules."""
        return self._describe(True)[5] or None

    @property
    def comment(self) -> str:
        """Without the clock and the evaluation. A text that would not read back as it is raises."""
        return self._describe(False)[6]

    @comment.setter
    def comment(self, text: str | None) -> None:
        if not isinstance(text, str | None):
            raise TypeError(f"a comment is a str, not {type(text).__name__}")
        self._set_remark(text or "")

    @property
    def nags(self) -> tuple[int, ...]:
        """The glyphs, by their numbers in PGN."""
        return tuple(self._describe(False)[7])

    @nags.setter
    def nags(self, numbers: Iterable[int]) -> None:
        self._set_remark(bytes(list(numbers)))

    @property
    def clock(self) -> float | None:
        """The seconds left after the move."""
        return self._describe(False)[8]

    @property
    def eval(self) -> float | None:
        """From the first side's point of view."""
        return self._describe(False)[9]

    @property
    def mate(self) -> int | None:
        """The moves to mate, negative when the second side mates."""
        return self._describe(False)[10]

    def legal_moves(self) -> dict[str, str]:
        """A dict from `san` to `uci`."""
        return dict(line.split("\t") for line in self._legal_moves().splitlines())

    def __repr__(self) -> str:
        try:
            return f"<ludex.Node {self.ply} {self.san or 'start'}>"
        except ValueError:
            return "<ludex.Node, removed>"


class Tags(MutableMapping[str, str]):
    """A game's tags. A name of PGN's, such as White, also stands for the tag with that role."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __getitem__(self, name: str) -> str:
        value = self._game._get_tag(name) if isinstance(name, str) else None
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str | int) -> None:
        if not isinstance(value, str | int):
            raise TypeError(f"a tag's value is a str, not {type(value).__name__}")
        self._game._set_tag(name, str(value))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._game._set_tag(name, None)

    def __iter__(self) -> Iterator[str]:
        names = takewhile(lambda name: name is not None, map(self._game._get_tag, count()))
        return iter([name for name in names if name is not None])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))


class Game(_native.Game[Node]):
    """A game from a text or a record; or for an empty text, a new one.

    The options are the parser's. A new game also takes `position`; in shogi `handicap`; and in Go `handicap`,
    `size` and `rules`.
    """

    __slots__ = ("__weakref__",)

    def __init__(
        self, text: str | bytes | Record = "", notation: str | None = None, **options: Option
    ) -> None:
        if isinstance(text, str | bytes) and not text.strip():
            notation = notation or _native.ASSUMED_FOR_GAMES
            choose("the notation of a game", notation, GAMES)
            self._begin(Node, notation, settings(options, keywords(options), notation))
        else:
            data, notation, chosen = prepare(text, notation, options)
            _written(self._read(Node, data, notation, chosen), data)
            self._tell_of_losses()

    @property
    def tags(self) -> Tags:
        """They can be changed one by one, or replaced as a whole."""
        return Tags(self)

    @tags.setter
    def tags(self, wanted: Mapping[str, str]) -> None:
        tags, before, wanted = self.tags, dict(self.tags), dict(wanted)
        try:
            self._replace_tags(tags, wanted)
        except (TypeError, ValueError):
            self._replace_tags(tags, before)
            raise

    @staticmethod
    def _replace_tags(tags: Tags, wanted: dict[str, str]) -> None:
        for name in set(tags) - set(wanted):
            del tags[name]
        tags.update({name: value for name, value in wanted.items() if tags.get(name) != value})

    def at(self, moves: str | Iterable[str]) -> Node:
        """The node after these moves, such as "1. d4 d5". They must be a line of the game."""
        return self._at(moves if isinstance(moves, str) else " ".join(moves))

    def write(self, notation: str | None = None) -> str:
        """The canonical text, in the game's own notation or in one that it converts to."""
        text = self._write(notation)
        self._tell_of_losses()
        return text

    def _tell_of_losses(self) -> None:
        if self._advice:
            warn_caller(UserWarning(self._advice))

    def _error(self, fields: DiagnosticFields, given: object) -> ValueError:
        diagnostic = Diagnostic(*fields)
        if diagnostic.code == "invalid_option":
            return ValueError(diagnostic.message)
        text = given.encode() if isinstance(given, str) else b""
        return NotationError(Record(self.notation, None, 1, 1, 0, text, (diagnostic,), ""))

    def __enter__(self) -> Game:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()
