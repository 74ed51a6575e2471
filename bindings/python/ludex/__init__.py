"""Parsers for the notations of board games and puzzles, with tables of games."""

from ._game import Game, Node, Tags
from ._games import Editor, Move, legal_moves, walk
from ._merging import merge
from ._native import VERSION as _VERSION
from ._reading import Reader, read
from ._records import Diagnostic, NotationError, NotationWarning, Record
from ._splitting import split
from ._tables import Table, table
from ._texts import Counts, apply, build, convert, count, draw, explain, format, is_valid, notations, parse

__version__: str = _VERSION

__all__ = [
    "Counts",
    "Diagnostic",
    "Editor",
    "Game",
    "Move",
    "Node",
    "NotationError",
    "NotationWarning",
    "Reader",
    "Record",
    "Table",
    "Tags",
    "apply",
    "build",
    "convert",
    "count",
    "draw",
    "explain",
    "format",
    "is_valid",
    "legal_moves",
    "merge",
    "notations",
    "parse",
    "read",
    "split",
    "table",
    "walk",
]

# Tracebacks and pickles should name what is public.
for _public in __all__:
    if isinstance(globals()[_public], type):
        globals()[_public].__module__ = __name__
