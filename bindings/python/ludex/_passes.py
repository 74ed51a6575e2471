"""One reading of the games of some files, for a table or for splitting."""

from __future__ import annotations

import atexit
import importlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from . import _native
from ._options import GAMES, Option, choose, keywords, parser_keywords, settings
from ._reading import Errors, Files, Rejects
from ._records import warn_of_encoding
from ._sources import Source, may_wait

if TYPE_CHECKING:
    from ._native import RecordFields, Settings

# Arrow's error strings are UTF-8, so a long message is shortened by characters.
LONGEST_MESSAGE = 500

atexit.register(_native.refuse_visits)


@dataclass(frozen=True)
class Query:
    """Which games and which columns. It holds only strings, so it can travel to a worker."""

    per: str
    columns: str
    notation: str | None
    errors: Errors
    conditions: Settings
    parsing: Settings
    # The notation whose columns are the usual ones.
    columns_of: str | None
    # 0 is one for each core.
    threads: int = 1

    @staticmethod
    def of(
        per: str,
        columns: str | Sequence[str] | None,
        notation: str | None,
        errors: Errors,
        options: Mapping[str, Option],
        owner: str = "a table",
    ) -> Query:
        """Refuses now whatever the library would refuse later, from within a consumer."""
        choose(f"the notation of {owner}", notation or _native.ASSUMED_FOR_GAMES, GAMES)
        possible = [notation] if notation else GAMES
        of_parser = keywords(
            word for each in possible for word in parser_keywords(each) if word != "syntax_only"
        )
        of_filter = _native.filter_options()
        chosen = settings(options, [*keywords(of_filter), *of_parser], owner)
        columns = "default" if columns is None else columns
        query = Query(
            per,
            columns if isinstance(columns, str) else ",".join(columns),
            notation,
            errors,
            tuple(setting for setting in chosen if setting[0] in of_filter),
            tuple(setting for setting in chosen if setting[0] not in of_filter),
            notation,
        )
        given = set(keywords(name for name, _ in query.parsing))
        fitting = (each for each in possible if given <= set(parser_keywords(each)))
        _native.write(b"", next(fitting, possible[0]), query.parsing)
        Pass([], query, Rejects(errors)).games()
        return query

    def suiting(self, first: Source) -> Query:
        """Unless a notation is named, the first file's name decides the usual columns."""
        by_name = None if self.notation else first_notation(first)
        return replace(self, columns_of=by_name) if by_name in GAMES else self


@dataclass(frozen=True)
class ExportedSchema:
    capsule: object

    def __arrow_c_schema__(self) -> object:
        return self.capsule


class Pass:
    """One reading of the files. The library calls it, on whichever thread asks for rows."""

    def __init__(self, sources: Iterable[Source], query: Query, rejects: Rejects) -> None:
        self.sources, self.query, self.rejects = iter(sources), query, rejects
        self.files: Files | None = None
        self.notation: str | None = None
        self.has_games = False
        self.has_assumed = False
        self.failure: BaseException | None = None

    def games(self) -> _native.Games:
        lines = [setting for setting in self.query.conditions if setting[0] == "variations"]
        layout = (("per", self.query.per), *lines, ("columns", self.query.columns), ("format", "jsonl"))
        return _native.Games(self, self.query.conditions, layout, self.query.columns_of, self.query.threads)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.games().into_stream(requested_schema) or self.cast(requested_schema)

    def cast(self, requested_schema: object) -> object:
        try:
            pyarrow = importlib.import_module("pyarrow")
        except ImportError:
            raise NotImplementedError(
                "only with pyarrow can a table have another schema than its own"
            ) from None
        schema = pyarrow.schema(ExportedSchema(requested_schema))
        return pyarrow.RecordBatchReader.from_stream(self).cast(schema).__arrow_c_stream__()

    def open_next_source(self) -> bool:
        if self.files and not self.has_games and not self.files.source.is_member:
            raise OSError(f"{self.files.source.name}: there is nothing in it that holds games")
        self.files, self.notation, self.has_games = None, None, False
        for source in self.sources:
            try:
                self.files = Files(source, self.query.notation, self.rejects)
            except OSError as failure:
                if not source.is_member:
                    raise
                self.rejects.lose(failure)
            else:
                return True
        return False

    def next_file(self) -> _native.File | None:
        while True:
            lost = self.rejects.count
            has_file = self.files is not None and self.files.advance()
            self.has_games |= self.rejects.count > lost
            if not (has_file and self.files):
                if not self.open_next_source():
                    return None
            elif notation := game_notation(self.files, self.query.notation):
                return self.begin(self.files, notation)

    def begin(self, files: Files, notation: str) -> _native.File:
        if notation != self.notation:
            files.native.begin(notation, files.source.suiting(self.query.parsing))
        self.notation, self.has_games = notation, True
        columns = {name.strip().lower() for name in self.query.columns.split(",")}
        shows_offsets = not columns.isdisjoint({"default", "game_offset"})
        files.source.confine(files.native, notation, shows_offsets=shows_offsets)
        return files.native

    @property
    def file_name(self) -> str:
        return self.files.name if self.files else ""

    def reject(self, fields: RecordFields, /) -> None:
        self.rejects.add(fields, self.file_name)

    def lose(self, failure: OSError, /) -> None:
        (self.files or self.rejects).lose(failure)

    def assume(self, encoding: str, /) -> None:
        if not self.has_assumed and self.rejects.errors != "skip":
            self.has_assumed = True
            warn_of_encoding(encoding, self.file_name)

    def fail(self, failure: BaseException, /) -> bytes:
        # A traceback would lead back to the stream, in a cycle that the collector cannot see.
        self.failure = failure.with_traceback(None)
        return (str(failure) or type(failure).__name__)[:LONGEST_MESSAGE].encode(errors="replace")


def game_notation(files: Files, named: str | None) -> str | None:
    """None for a file of a folder or an archive that holds no games."""
    notation = named or files.native.notation_by_name()
    if notation is None:
        certain, candidates, _ = files.native.detect()
        return candidates[0] if certain and candidates[0] in GAMES else _native.ASSUMED_FOR_GAMES
    if notation not in GAMES and not files.is_member:
        raise ValueError(f"{files.name}: {notation} holds no games, as {', '.join(GAMES)} do")
    return notation if notation in GAMES else None


def first_notation(source: Source) -> str | None:
    """By its name; or for a folder or an archive, by that of its first file of games."""
    by_name = source.notation_by_name()
    if by_name or not isinstance(source.origin, str) or may_wait(source.origin):
        return by_name
    with suppress(OSError):
        files = Files(source, None, Rejects("skip"))
        while files.advance() and files.is_member:
            if notation := game_notation(files, None):
                return notation
    return None
