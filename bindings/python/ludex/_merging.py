"""Merging games into trees."""

from __future__ import annotations

from collections.abc import Iterable

from ._game import Game
from ._options import Option, settings
from ._passes import Pass, Query
from ._reading import Errors, Rejects
from ._sources import FilePath, Readable, Source, list_paths


def merge(
    path: FilePath | Iterable[FilePath] | Readable | Iterable[Readable],
    *,
    max_ply: int | None = None,
    min_games: int | None = None,
    counts: bool = False,
    notation: str | None = None,
    errors: Errors = "warn",
    **options: Option,
) -> list[Game]:
    """The trees of `ludex merge`, one for each start position.

    The options are those of `ludex filter` and of the parser. `errors` is as for `table`.
    """
    own = {"max_ply": max_ply, "min_games": min_games, "counts": counts}
    query = Query.of("game", None, notation, errors, options, "merge")
    games = Pass(map(Source.of, list_paths(path)), query, Rejects(errors)).games()
    trees = games.merge(settings(own, list(own), "merge"))
    return [Game(text, name, max_record_size="2G") for text, name in trees]
