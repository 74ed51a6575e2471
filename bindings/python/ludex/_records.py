"""Records and their diagnostics, as plain values that outlive the parser."""

from __future__ import annotations

import inspect
import json
import warnings
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from ._native import RecordFields


@dataclass(frozen=True)
class Diagnostic:
    """A fault or a warning. `offset` and `length` are bytes within the record's text."""

    severity: Literal["error", "warning"]
    code: str
    message: str
    hint: str | None
    line: int
    column: int
    offset: int
    length: int
    excerpt: str

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.severity}: {self.message} [{self.code}]"


@dataclass(frozen=True)
class Record:
    """A game, or a record of another notation. `number` and `line` count from where reading began."""

    notation: str
    file: str | None
    number: int
    line: int
    offset: int
    text: bytes = field(repr=False)
    diagnostics: tuple[Diagnostic, ...]
    _json: str = field(repr=False)
    _original: bytes | None = field(default=None, repr=False)
    assumed_encoding: str | None = field(default=None, repr=False)

    @property
    def original(self) -> bytes:
        """The bytes in the file. They differ from `text` if that had to be decoded."""
        return self.text if self._original is None else self._original

    @cached_property
    def value(self) -> Any:
        """What `parse` returns; None for an invalid record."""
        return json.loads(self._json) if self._json else None


def make_record(fields: RecordFields, file: str | None) -> Record:
    _, value, notation, number, line, offset, text, found, original, assumed_encoding = fields
    return Record(
        notation,
        file,
        number,
        line,
        offset,
        text,
        tuple(Diagnostic(*each) for each in found),
        value,
        original,
        assumed_encoding,
    )


class _Fault(Exception):
    def __init__(self, record: Record) -> None:
        super().__init__(record)

    @property
    def record(self) -> Record:
        record: Record = self.args[0]
        return record

    @property
    def diagnostic(self) -> Diagnostic:
        """The error; or the first warning, where `strict` made that fatal."""
        return min(self.record.diagnostics, key=lambda found: found.severity != "error")

    def __str__(self) -> str:
        record, diagnostic = self.record, self.diagnostic
        words = f"{diagnostic}; {diagnostic.hint}" if diagnostic.hint else str(diagnostic)
        return words if record.file is None else f"{record.file}:{words} (record at byte {record.offset})"


class NotationError(_Fault, ValueError):
    """A text or a record breaks the rules of its notation."""


class NotationWarning(_Fault, UserWarning):
    """A bad record was left out, or a single text has a warning."""


class NotTextError(NotationError, TypeError):
    """Something else was given where a text is wanted."""


def warn_of_encoding(encoding: str, file: str | None) -> None:
    """Says that nothing told the encoding of some bytes, so that the notation's default was taken."""
    reading = "damaged UTF-8" if encoding == "UTF-8" else encoding
    words = f"text that is not valid UTF-8 is read as {reading}; if that is wrong, pass encoding="
    warn_caller(UnicodeWarning(words if file is None else f"{file}: {words}"))


def warn_caller(warning: Warning) -> None:
    """Points at the nearest line outside this package."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(warning, stacklevel=level)
