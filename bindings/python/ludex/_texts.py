"""The functions of one text, which is read whole and untrimmed as one record."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native
from ._options import GAMES, Option, choose, parser_keywords, parser_settings, settings
from ._records import (
    NotationError,
    NotationWarning,
    NotTextError,
    Record,
    make_record,
    warn_caller,
    warn_of_encoding,
)

if TYPE_CHECKING:
    from ._native import RecordFields, Settings

# In the order of ludex_squares.
SQUARES = ("cell", "shogi", "index")


@dataclass(frozen=True)
class Counts:
    """Of a game's main line: ply / 2, its half-moves, and ply + 1."""

    moves: float
    ply: int
    positions: int


def _encoded(text: object) -> object:
    if isinstance(text, bytearray | memoryview):
        return bytes(text)
    return text.encode(errors="surrogatepass") if isinstance(text, str) else text


def _suiting(text: object, options: Mapping[str, Option]) -> dict[str, Option]:
    """A str is decoded already."""
    return {key: value for key, value in options.items() if key != "encoding" or not isinstance(text, str)}


def _not_text(record: Record, given: object) -> NotTextError:
    kind = "None" if given is None else f"of type {type(given).__name__}"
    diagnostic = replace(
        record.diagnostics[0],
        message=f"the text is {kind}, not str or bytes",
        hint="ludex.build makes a text of a value" if isinstance(given, list | tuple | dict) else None,
    )
    return NotTextError(replace(record, diagnostics=(diagnostic,)))


def _written(fields: RecordFields, *texts: object) -> str:
    """The output, after raising the record's error or its warnings."""
    valid, output = fields[:2]
    if valid and fields[9]:
        warn_of_encoding(fields[9], None)
    if valid and not fields[7]:
        return output
    record = make_record(fields, None)
    others = [text for text in texts if not isinstance(_encoded(text), bytes)]
    if others and record.diagnostics[0].code == "invalid_type":
        raise _not_text(record, others[0])
    if not valid:
        raise NotationError(record)
    for diagnostic in record.diagnostics:
        warn_caller(NotationWarning(replace(record, diagnostics=(diagnostic,))))
    return output


def _write(
    text: str | bytes, notation: str, options: dict[str, Option], form: int, first: Settings = ()
) -> str:
    """`first` holds settings that are no keywords of every call, such as the conversion."""
    to = dict(first).get("to", "")
    owner = f"{notation} to {to}" if to else notation
    chosen = settings(_suiting(text, options), parser_keywords(notation, to), owner)
    return _written(_native.write(_encoded(text), notation, (*first, *chosen), form), text)


def _write_encoded(
    text: str | bytes, notation: str, options: dict[str, Option], to: str | None, encoding: Option
) -> str | bytes:
    first = settings({"to": to, "output_encoding": encoding}, ("to", "output_encoding"), notation)
    output = _write(text, notation, options, _native.CANONICAL if to is None else _native.CONVERTED, first)
    return output if encoding is None else output.encode(errors="surrogateescape")


def notations() -> list[str]:
    """The names of the notations."""
    return _native.notations()


def is_valid(text: str | bytes | list[Any] | tuple[Any, ...], notation: str, **options: Option) -> bool:
    """Whether the text is one valid record. A move of PMN may also be a list, as `build` takes it."""
    if notation == "pmn" and isinstance(text, list | tuple):
        try:
            value = _encoded(json.dumps(text, ensure_ascii=False))
        except (TypeError, ValueError):
            return False
        return _native.write(value, notation, parser_settings(notation, options), _native.CANONICAL, True)[0]
    return _native.write(_encoded(text), notation, parser_settings(notation, _suiting(text, options)))[0]


def parse(text: str | bytes, notation: str, **options: Option) -> Any:
    """The record's value, as dicts, lists, strings and numbers."""
    return json.loads(_write(text, notation, options, _native.VALUE))


def build(value: object, notation: str, **options: Option) -> str:
    """The reverse of `parse`: the canonical text of a value. An error points into the value's JSON."""
    text = json.dumps(value, ensure_ascii=False)
    chosen = parser_settings(notation, _suiting(text, options))
    return _written(_native.write(_encoded(text), notation, chosen, _native.CANONICAL, True))


@overload
def format(  # type: ignore[overload-overlap]
    text: str | bytes, notation: str, *, output_encoding: str, **options: Option
) -> bytes: ...
@overload
def format(text: str | bytes, notation: str, **options: Option) -> str: ...
def format(
    text: str | bytes, notation: str, *, output_encoding: Option = None, **options: Option
) -> str | bytes:
    """The record's canonical text; as bytes, if an output encoding is named."""
    return _write_encoded(text, notation, options, None, output_encoding)


def explain(text: str | bytes, notation: str, **options: Option) -> str:
    """The record in plain English."""
    return _write(text, notation, options, _native.EXPLANATION)


def draw(text: str | bytes, notation: str, **options: Option) -> str:
    """An SVG picture of a position, or of a puzzle with its groups."""
    return _write(text, notation, options, _native.SVG)


@overload
def convert(  # type: ignore[overload-overlap]
    text: str | bytes, notation: str, to: str, *, output_encoding: str, **options: Option
) -> bytes: ...
@overload
def convert(text: str | bytes, notation: str, to: str, **options: Option) -> str: ...
def convert(
    text: str | bytes, notation: str, to: str, *, output_encoding: Option = None, **options: Option
) -> str | bytes:
    """The record in another notation; as bytes, if an output encoding is named."""
    to = to.lower()
    return _write_encoded(text, notation, options, None if to == notation else to, output_encoding)


def apply(
    position: str | bytes, move: str | bytes, *, squares: Literal["cell", "shogi", "index"] = "cell"
) -> str:
    """The FEEN after a PMN move is played on a FEEN position."""
    fields = _native.apply(_encoded(position), _encoded(move), choose("squares", squares, SQUARES))
    return _written(fields, position, move)


def count(text: str | bytes, notation: str = "movetext", **options: Option) -> Counts:
    """The counts of one game, which is read for syntax only unless `syntax_only` is False."""
    choose("the notation to count", notation, GAMES)
    if "syntax_only" in parser_keywords(notation):
        options.setdefault("syntax_only", True)
    fields, counts = _native.count(
        _encoded(text), notation, parser_settings(notation, _suiting(text, options))
    )
    _written(fields, text)
    return Counts(*counts)
