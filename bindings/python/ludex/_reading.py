"""Reading a file's records one by one."""

from __future__ import annotations

import codecs
from collections.abc import Callable, Iterator
from typing import IO, TYPE_CHECKING, Literal, TypeAlias, overload

from . import _native
from ._options import GAMES, Option, choose, keywords, parser_keywords, settings
from ._records import NotationError, NotationWarning, Record, make_record, warn_caller, warn_of_encoding
from ._sources import ByteRange, FilePath, Source

if TYPE_CHECKING:
    from ._native import RecordFields

Errors: TypeAlias = Literal["raise", "warn", "skip"]
Duplicates: TypeAlias = Callable[[Record], object] | None


class Rejects:
    """Counts bad records, and does with each what the caller chose."""

    def __init__(self, errors: Errors, warn: Callable[[NotationWarning], None] = warn_caller) -> None:
        choose("errors", errors, ("raise", "warn", "skip"))
        self.errors, self.warn, self.count = errors, warn, 0

    def add(self, fields: RecordFields, file: str) -> None:
        self.count += 1
        if self.errors == "raise":
            raise NotationError(make_record(fields, file))
        if self.errors == "warn":
            self.warn(NotationWarning(make_record(fields, file)))


class Reader(Iterator[Record]):
    """The valid records of a file, from `read`. After a NotationError it goes on with the next."""

    def __init__(
        self, file: _native.File | None, name: str, rejects: Rejects, duplicates: Duplicates = None
    ) -> None:
        self._file, self._name, self._rejects, self._duplicates = file, name, rejects, duplicates
        self._has_assumed = False

    @property
    def invalid(self) -> int:
        """How many bad records were met so far."""
        return self._rejects.count

    def __next__(self) -> Record:
        while self._file and (fields := self._file.next_record()) is not None:
            self._tell_of_encoding(self._file)
            if not fields:
                continue
            if not fields[0]:
                self._rejects.add(fields, self._name)
            elif self._duplicates is not None and self._file.is_repeat():
                self._duplicates(make_record(fields, self._name))
            else:
                return make_record(fields, self._name)
        if self._file:
            self._tell_of_encoding(self._file)
        self.close()
        raise StopIteration

    def _tell_of_encoding(self, file: _native.File) -> None:
        if not self._has_assumed and self._rejects.errors != "skip" and (encoding := file.assumed_encoding()):
            self._has_assumed = True
            warn_of_encoding(encoding, self._name)

    def close(self) -> None:
        """Closes the file, as reaching its end does. No more records come."""
        if self._file:
            self._file.close()
        self._file = None

    def __enter__(self) -> Reader:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()


@overload
def read(
    path: FilePath,
    notation: str | None = None,
    *,
    errors: Errors = "warn",
    byte_range: ByteRange | None = None,
    duplicates: Duplicates = None,
    **options: Option,
) -> Reader: ...


@overload
def read(
    path: IO[bytes] | IO[str],
    notation: str | None = None,
    *,
    errors: Errors = "warn",
    byte_range: None = None,
    duplicates: Duplicates = None,
    **options: Option,
) -> Reader: ...


def read(
    path: FilePath | IO[bytes] | IO[str],
    notation: str | None = None,
    *,
    errors: Errors = "warn",
    byte_range: ByteRange | None = None,
    duplicates: Duplicates = None,
    **options: Option,
) -> Reader:
    """Iterates over the records of a file, which may be compressed, or of an open file object.

    For games, the conditions of `ludex filter` are options too, and `duplicates` is called with each
    game that is dropped as a repeat.
    Without a notation, the extension or the content tells. A bad record is left out and counted;
    `errors` says whether it also raises NotationError, gives a NotationWarning, or neither.
    """
    source, rejects = Source.of(path, byte_range), Rejects(errors)
    file = source.open()
    notation = notation or file.notation_by_name()
    if not notation:
        certain, candidates, head = file.detect()
        # A blank file has no records, so it needs no notation.
        if len(head) < _native.HEAD_SIZE and not head.removeprefix(codecs.BOM_UTF8).strip():
            return Reader(None, source.name, rejects)
        if not certain:
            choices = ", ".join(candidates or _native.notations())
            raise ValueError(f"{source.name}: cannot tell the notation; choose from: {choices}")
        notation = candidates[0]
    of_filter = _native.filter_options() if notation in GAMES else []
    chosen = settings(options, [*parser_keywords(notation), *keywords(of_filter)], notation)
    conditions = tuple(setting for setting in chosen if setting[0] in of_filter)
    if duplicates is not None and not any(name.startswith("unique") for name, _ in conditions):
        raise ValueError("duplicates needs unique, unique_moves or unique_by")
    parsing = source.suiting(tuple(each for each in chosen if each not in conditions))
    file.begin(notation, parsing, conditions, duplicates is not None)
    source.confine(file, notation, shows_offsets=True)
    return Reader(file, source.name, rejects, duplicates)
