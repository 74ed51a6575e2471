"""Games as a Dask data frame. This module needs dask[dataframe] and pyarrow."""

from __future__ import annotations

import glob
import operator
import os
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import dask.dataframe
import pandas
import pyarrow

from . import _native
from ._options import GAMES, Option
from ._passes import Pass, Query, game_notation
from ._reading import Errors, Files, Rejects
from ._sources import END_OF_ANY_FILE, FilePath, Source, list_paths

__all__ = ["read_pgn"]

# Whole numbers stay whole beside unknowns, so every partition has the same types.
_PANDAS_TYPES = {pyarrow.int64(): pandas.Int64Dtype(), pyarrow.string(): pandas.StringDtype("pyarrow")}
_ACROSS_PARTITIONS = {
    "unique": "drop_duplicates",
    "unique_moves": "drop_duplicates",
    "unique_by": "drop_duplicates",
    "limit": "head",
}


@dataclass(frozen=True)
class _Partition:
    sources: tuple[Source, ...]
    # Only for Dask's name of the task, so that a changed file does not get the old one's results.
    sizes_and_times: tuple[tuple[int, int], ...]


def _warn_client(warning: Warning) -> None:
    """On a worker, a plain warning would only reach the worker's log."""
    warn = sys.modules["distributed"].warn if "distributed" in sys.modules else warnings.warn
    warn(warning)


def _read_frame(sources: Sequence[Source], query: Query) -> Any:
    reading = Pass(sources, query, Rejects(query.errors, _warn_client))
    try:
        rows = pyarrow.RecordBatchReader.from_stream(reading).read_all()
    except (OSError, ValueError) as error:
        raise reading.failure or error from None
    return rows.to_pandas(types_mapper=_PANDAS_TYPES.get)


def _read_partition(partition: _Partition, query: Query, columns: Sequence[str]) -> Any:
    """Dask narrows `columns` to those that a computation uses, and only they are worked out."""
    asked = [name.strip() for name in query.columns.split(",")]
    names = [f"tag:{name}" if f"tag:{name}" in asked else name for name in columns]
    narrowed = replace(query, columns=",".join(names) or "file")
    return _read_frame(partition.sources, narrowed)[list(columns)]


def _has_ranges(source: Source, query: Query) -> bool:
    try:
        files = Files(replace(source, is_member=False), query.notation, Rejects("raise"))
        notation = files.advance() and not files.is_member and game_notation(files, query.notation)
        if notation:
            files.native.begin(notation, query.parsing)
            files.native.set_range(notation, 0, END_OF_ANY_FILE)
            # Whether the encoding has safe cuts shows at the first record.
            files.native.next_record()
    except (ValueError, OSError):
        return False
    return bool(notation)


def _size_and_time(source: Source) -> tuple[int, int]:
    try:
        about = Path(source.name).stat()
    except OSError:
        if source.is_member:
            return 0, 0
        raise
    return about.st_size, about.st_mtime_ns


def _list_files(name: str, query: Query) -> list[Source]:
    if not Path(name).is_dir():
        # What cannot be read at all is refused now, and not on a worker.
        files = Files(Source.of(name), query.notation, Rejects("skip"))
        if files.advance():
            game_notation(files, query.notation)
        return [files.source]
    paths = _native.list_folder(os.fsencode(name), query.notation)
    found = [replace(Source.of(os.fsdecode(path)), is_member=True) for path in paths]
    if not (found := [source for source in found if source.notation_by_name() in (*GAMES, None)]):
        raise OSError(f"{name}: there is nothing in it that holds games")
    return found


def _partitions(name: str, query: Query, blocksize: int) -> Iterator[_Partition]:
    """Small files share a partition."""
    group: dict[Source, tuple[int, int]] = {}
    total = 0
    for source in _list_files(name, query):
        about = _size_and_time(source)
        if group and total + about[0] > blocksize:
            yield _Partition(tuple(group), tuple(group.values()))
            group, total = {}, 0
        if about[0] > blocksize and _has_ranges(source, query):
            for start in range(0, about[0], blocksize):
                yield _Partition((replace(source, byte_range=(start, start + blocksize)),), (about,))
        else:
            group[source], total = about, total + about[0]
    if group:
        yield _Partition(tuple(group), tuple(group.values()))


def _expand(pattern: str) -> list[str]:
    """A pattern that matches nothing stays, to be reported as a missing file."""
    matches = [] if Path(pattern).exists() else sorted(glob.glob(pattern))  # noqa: PTH207
    return matches or [pattern]


def read_pgn(
    paths: FilePath | Iterable[FilePath],
    *,
    per: Literal["game", "ply"] = "game",
    columns: str | Sequence[str] | None = None,
    notation: str | None = None,
    errors: Errors = "warn",
    blocksize: int = 64 << 20,
    **options: Option,
) -> dask.dataframe.DataFrame:
    """The rows of `ludex.table` for files, folders or glob patterns, at paths that every worker sees.

    A plain file, or a zstd file of many frames, has a partition for each `blocksize` of its bytes. Any other
    archive, or a UTF-16 file, is one partition. The small files of a folder share partitions.
    """
    for keyword, instead in _ACROSS_PARTITIONS.items():
        if options.get(keyword) is not None and options[keyword] is not False:
            raise ValueError(f"{keyword} cannot see across partitions; use the data frame's {instead}")
    if operator.index(blocksize) < 1:
        raise ValueError(f"blocksize takes a number of bytes from 1, not {blocksize}")
    query = Query.of(per, columns, notation, errors, options)
    names = [name for pattern in list_paths(paths) for name in _expand(os.fsdecode(pattern))]
    if not names:
        raise ValueError("read_pgn needs at least one file")
    query = query.suiting(Source.of(names[0]))
    partitions = [partition for name in names for partition in _partitions(name, query, blocksize)]
    empty = _read_frame([], query)
    return dask.dataframe.from_map(
        _read_partition, partitions, query=query, columns=list(empty.columns), meta=empty, label="read-pgn"
    )
