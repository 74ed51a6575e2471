"""The rows of games, as an Arrow stream or as dicts."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from ._options import Option
from ._passes import Pass, Query
from ._reading import Errors, Rejects
from ._sources import ByteRange, FilePath, Readable, Source, list_paths


class Table:
    """The rows from `table`. It holds none of them: each use reads the files again."""

    def __init__(self, sources: Sequence[Source], query: Query) -> None:
        self._sources, self._query = sources, query
        self._latest = Rejects(query.errors)

    @property
    def invalid(self) -> int:
        """How many bad games the latest reading has met."""
        return self._latest.count

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """A new stream, by Arrow's PyCapsule interface. A requested schema is honoured or refused."""
        return self._new_pass().__arrow_c_stream__(requested_schema)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """The rows as dicts, which needs no other package."""
        for lines in iter(self._new_pass().games().next_rows, None):
            yield from map(json.loads, lines.splitlines())

    def _new_pass(self) -> Pass:
        rejects = Rejects(self._query.errors)

        # Consumers also open streams for the schema alone, so a pass only counts once it asks for a file.
        def sources() -> Iterator[Source]:
            self._latest = rejects
            yield from self._sources

        return Pass(sources(), self._query, rejects)


def table(
    path: FilePath | Iterable[FilePath] | Readable | Iterable[Readable],
    *,
    per: Literal["game", "ply"] = "game",
    columns: str | Sequence[str] | None = None,
    notation: str | None = None,
    errors: Errors = "warn",
    byte_range: ByteRange | None = None,
    threads: int | None = None,
    **options: Option,
) -> Table:
    """The rows of `ludex table` for one file or several, to give to pyarrow, DuckDB or Polars.

    The options are those of `ludex filter` and of the parser. A bad game is left out and counted;
    `errors` says whether it also fails the stream, gives a NotationWarning, or neither.
    """
    if threads is not None and threads < 1:
        raise ValueError(f"threads takes a whole number from 1, not {threads!r}")
    query = replace(Query.of(per, columns, notation, errors, options), threads=threads or 0)
    sources = [Source.of(each, byte_range) for each in list_paths(path)]
    for source in sources:
        if isinstance(source.origin, str):
            Path(source.name).stat()
    return Table(sources, query.suiting(sources[0]) if sources else query)
