"""Regular expressions over characters and names. The functions that build them keep them short."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum

Kind = Enum("Kind", "TEXT ANY_CASE CLASS PROSE NAME SEQUENCE CHOICE OPTIONAL ANY_NUMBER SEVERAL EXCEPT AHEAD")


@dataclass(frozen=True)
class Expression:
    kind: Kind
    text: str = ""
    # A NAME from a scanner holds its definition here, until it is known whether the name is free.
    items: tuple["Expression", ...] = ()

    def walk(self) -> Iterator["Expression"]:
        yield self
        for item in self.items:
            yield from item.walk()


Syntax = dict[str, Expression]
EMPTY = Expression(Kind.SEQUENCE)
SUFFIXES = {Kind.OPTIONAL: "?", Kind.ANY_NUMBER: "*", Kind.SEVERAL: "+"}


def name(text: str) -> Expression:
    return Expression(Kind.NAME, text)


def parts(expression: Expression, kind: Kind = Kind.SEQUENCE) -> tuple[Expression, ...]:
    return expression.items if expression.kind is kind else (expression,)


def repeat(kind: Kind, item: Expression) -> Expression:
    if item.kind in SUFFIXES:
        return item if item.kind is kind else Expression(Kind.ANY_NUMBER, items=item.items)
    return item if item == EMPTY else Expression(kind, items=(item,))


def sequence(items: Iterable[Expression]) -> Expression:
    """a b (a b)* becomes (a b)+."""
    result: list[Expression] = []
    for item in (part for each in items for part in parts(each)):
        body = list(parts(item.items[0])) if item.kind is Kind.ANY_NUMBER else []
        if body and result[-len(body) :] == body:
            result[-len(body) :] = [repeat(Kind.SEVERAL, item.items[0])]
        else:
            result.append(item)
    return result[0] if len(result) == 1 else Expression(Kind.SEQUENCE, items=tuple(result))


def choice(items: Iterable[Expression]) -> Expression:
    distinct = dict.fromkeys(part for each in items for part in parts(each, Kind.CHOICE))
    others = tuple(item for item in distinct if item != EMPTY)
    if not others:
        return EMPTY
    result = others[0] if len(others) == 1 else Expression(Kind.CHOICE, items=others)
    return repeat(Kind.OPTIONAL, result) if EMPTY in distinct else result


def factor(items: Iterable[Expression], end: int = 0) -> Expression:
    """A choice in which a b | a c becomes a (b | c), and then b a | c a becomes (b | c) a."""
    groups: dict[Expression, list[Expression]] = {}
    for item in dict.fromkeys(items):
        groups.setdefault(parts(item)[end] if item != EMPTY else EMPTY, []).append(item)
    result = []
    for shared, group in groups.items():
        if len(group) == 1:
            result.append(group[0])
        elif end == 0:
            result.append(sequence([shared, factor(sequence(parts(item)[1:]) for item in group)]))
        else:
            result.append(sequence([factor(sequence(parts(item)[:-1]) for item in group), shared]))
    return choice(result) if end else factor(result, -1)


def replace_names(expression: Expression, by: Callable[[Expression], Expression]) -> Expression:
    if expression.kind is Kind.NAME:
        return by(expression)
    items = [replace_names(item, by) for item in expression.items]
    if expression.kind is Kind.SEQUENCE:
        return sequence(items)
    if expression.kind is Kind.CHOICE:
        return choice(items)
    if expression.kind in SUFFIXES:
        return repeat(expression.kind, items[0])
    return Expression(expression.kind, expression.text, tuple(items))
