"""Reading a file's records one by one."""

from __future__ import annotations

import codecs
import os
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

    def __init__(self, errors: Errors, warn: Callable[[Warning], None] = warn_caller) -> None:
        choose("errors", errors, ("raise", "warn", "skip"))
        self.errors, self.warn, self.count = errors, warn, 0

    def add(self, fields: RecordFields, file: str) -> None:
        self.count += 1
        if self.errors == "raise":
            raise NotationError(make_record(fields, file))
        if self.errors == "warn":
            self.warn(NotationWarning(make_record(fields, file)))

    def lose(self, failure: OSError) -> None:
        """A file of a folder or an archive that cannot be read counts as one bad record."""
        self.count += 1
        if self.errors == "raise":
            raise failure
        if self.errors == "warn":
            self.warn(UserWarning(str(failure)))


class Files:
    """The files of a source in turn: itself, or those of a folder or an archive."""

    def __init__(self, source: Source, only: str | None, rejects: Rejects) -> None:
        self.source, self.rejects, self.native = source, rejects, source.open(only)
        self.name, self.is_member = source.name, source.is_member

    def advance(self) -> bool:
        while True:
            try:
                has_file = self.native.next_file()
            except OSError as failure:
                self._note_name()
                self.lose(failure)
            else:
                self._note_name()
                return has_file

    def _note_name(self) -> None:
        name, is_member = self.native.describe()
        self.name, self.is_member = os.fsdecode(name), is_member or self.source.is_member

    def lose(self, failure: OSError) -> None:
        if not self.is_member:
            raise failure
        self.rejects.lose(failure)


class Reader(Iterator[Record]):
    """The valid records of a path, from `read`. After a NotationError it goes on with the next."""

    def __init__(
        self, files: Files, notation: str | None, options: dict[str, Option], duplicates: Duplicates
    ) -> None:
        self._files, self._named, self._options, self._duplicates = files, notation, options, duplicates
        self._notation: str | None = None
        self._is_open, self._has_file, self._has_assumed = True, False, False
        if notation:
            self._begin(notation)
        # Otherwise nothing need be read yet, and a pipe is not waited for.
        if not notation or files.source.byte_range:
            self._take_next_file()

    @property
    def invalid(self) -> int:
        """How many bad records were met so far."""
        return self._files.rejects.count

    def _begin(self, notation: str) -> None:
        of_filter = _native.filter_options() if notation in GAMES else []
        chosen = settings(self._options, [*parser_keywords(notation), *keywords(of_filter)], notation)
        conditions = tuple(setting for setting in chosen if setting[0] in of_filter)
        if self._duplicates is not None and not any(name.startswith("unique") for name, _ in conditions):
            raise ValueError("duplicates needs unique, unique_moves or unique_by")
        parsing = self._files.source.suiting(tuple(each for each in chosen if each not in conditions))
        self._files.native.begin(notation, parsing, conditions, self._duplicates is not None)
        self._notation = notation

    def _detect(self) -> str | None:
        certain, candidates, head = self._files.native.detect()
        # A blank file has no records, so it needs no notation.
        if len(head) < _native.HEAD_SIZE and not head.removeprefix(codecs.BOM_UTF8).strip():
            return None
        if not certain:
            choices = ", ".join(candidates or _native.notations())
            raise ValueError(f"{self._files.name}: cannot tell the notation; choose from: {choices}")
        return candidates[0]

    def _take_next_file(self) -> None:
        if not self._files.advance():
            self.close()
        elif notation := self._named or self._files.native.notation_by_name() or self._detect():
            if notation != self._notation:
                self._begin(notation)
            self._files.source.confine(self._files.native, notation, shows_offsets=True)
            self._has_file = True

    def _next_fields(self) -> RecordFields | tuple[()] | None:
        try:
            fields = self._files.native.next_record()
        except OSError as failure:
            self._has_file = not self._files.is_member
            self._files.lose(failure)
            return None
        self._has_file = fields is not None
        self._tell_of_encoding()
        return fields

    def __next__(self) -> Record:
        files = self._files
        while self._is_open:
            if not self._has_file:
                self._take_next_file()
            elif not (fields := self._next_fields()):
                continue
            elif not fields[0]:
                files.rejects.add(fields, files.name)
            elif self._duplicates is not None and files.native.is_repeat():
                self._duplicates(make_record(fields, files.name))
            else:
                return make_record(fields, files.name)
        raise StopIteration

    def _tell_of_encoding(self) -> None:
        is_told = self._has_assumed or self._files.rejects.errors == "skip"
        if not is_told and (encoding := self._files.native.assumed_encoding()):
            self._has_assumed = True
            warn_of_encoding(encoding, self._files.name)

    def close(self) -> None:
        """Closes the file, as reaching its end does. No more records come."""
        self._files.native.close()
        self._is_open = False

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
    """Iterates over the records of a file, a folder, an archive or an open file object.

    For games, the conditions of `ludex filter` are options too, and `duplicates` is called with each
    game that is dropped as a repeat.
    Without a notation, the extension or the content tells. A bad record is left out and counted;
    `errors` says whether it also raises NotationError, gives a NotationWarning, or neither.
    """
    return Reader(
        Files(Source.of(path, byte_range), notation, Rejects(errors)), notation, options, duplicates
    )
