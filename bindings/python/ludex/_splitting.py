"""Writing games into several files."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable
from typing import Literal

from ._games import Editor
from ._options import Option, choose
from ._passes import Pass, Query
from ._reading import Errors, Rejects
from ._sources import FilePath, Readable, Source, list_paths

LARGEST_SIZE = 2**64 - 1


def split(
    path: FilePath | Iterable[FilePath] | Readable | Iterable[Readable],
    template: FilePath,
    *,
    size: int | None = None,
    existing: Literal["refuse", "replace", "append"] = "refuse",
    editor: Editor | None = None,
    notation: str | None = None,
    errors: Errors = "warn",
    **options: Option,
) -> dict[str, int]:
    """Writes games into the files that the template names, and returns how many each path has.

    In the template {NAME} is a column's value, and {n} the number of a part of `size` games. The games are
    written as they stand, or as the editor writes them. `existing` says what to do where a file is there
    already. The options are those of `ludex filter` and of the parser. After an exception no file has been
    made or replaced, unless putting them in place failed.
    """
    if size is not None and not 1 <= operator.index(size) <= LARGEST_SIZE:
        raise ValueError(f"size takes a whole number from 1, not {size!r}")
    choose("existing", existing, ("refuse", "replace", "append"))
    query = Query.of("game", None, notation, errors, options, "split")
    sources = [Source.of(each) for each in list_paths(path)]
    inputs = tuple(os.fsencode(source.name) for source in sources)
    games = Pass(sources, query, Rejects(errors)).games()
    edits = None if editor is None else editor._editor
    files = games.split(os.fsencode(template), size or 0, existing, inputs, edits)
    return {os.fsdecode(name): count for name, count in files}
