"""What follows from a notation's rules: which tokens can meet, and what value each symbol has."""

from dataclasses import dataclass, field
from functools import cached_property

from lemon_source import is_token

from marks import patterns
from marks.reading import Alternative, Notation

# In a game, symbols of these names are the shared tree's parts.
PARTS = {
    "tag": "LX_TAG",
    "move": "LX_MOVE",
    "variation": "LX_VARIATION",
    "comment": "LX_COMMENT",
    "glyph": "LX_GLYPH",
    "setup": "LX_SETUP",
    "result": "LX_ENDING",
}
EDGE = ""  # Stands for a token before a record's first, and for one after its last.


@dataclass
class Shapes:
    notation: Notation
    optional: set[str] = field(default_factory=set)  # The rules that can match nothing.

    def __post_init__(self) -> None:
        for _ in self.notation.rules:
            self.optional |= {
                each.name for each in self.notation.alternatives if set(each.symbols) <= self.optional
            }

    @cached_property
    def finite(self) -> set[str]:
        """The rules that some series of tokens completes."""
        found: set[str] = set()
        for _ in self.notation.rules:
            found |= {
                rule.name
                for rule in self.notation.alternatives
                if all(is_token(each) or each in found for each in rule.symbols)
            }
        return found

    def reach(self, symbols: list[str], stops: frozenset[str] = frozenset()) -> list[str]:
        """These symbols and all below them, but nothing below the `stops`."""
        found = list(symbols)
        for symbol in found:
            below = (
                each
                for rule in self.notation.alternatives_of(symbol)
                for each in rule.symbols
                if symbol not in stops
            )
            found += [each for each in dict.fromkeys(below) if each not in found]
        return found

    def edge_tokens(self, symbol: str, step: int) -> list[str]:
        """The tokens that it can start with; or, with a step of -1, end with."""
        found = [symbol]
        for name in found:
            for rule in self.notation.alternatives_of(name):
                for each in rule.symbols[::step]:
                    found += [] if each in found else [each]
                    if each not in self.optional:
                        break
        return list(filter(is_token, found))

    @cached_property
    def gaps(self) -> dict[tuple[str, str], str]:
        """For each two tokens that can meet, what is written between them."""
        start = self.notation.start
        gaps = {(EDGE, token): "" for token in self.edge_tokens(start, 1)} | {
            (token, EDGE): "" for token in self.edge_tokens(start, -1)
        }
        for rule in sorted(self.notation.alternatives, key=lambda each: each.gap is None):
            for index, left in enumerate(rule.symbols):
                for right in rule.symbols[index + 1 :]:
                    for before in self.edge_tokens(left, -1):
                        for after in self.edge_tokens(right, 1):
                            gaps.setdefault((before, after), rule.gap or "")
                    if right not in self.optional:
                        break
        return gaps

    @cached_property
    def parts(self) -> dict[str, str]:
        """Where a rule and a token have a part's name, the rule is the part."""
        symbols = self.notation.rules + self.notation.tokens if self.notation.mark("game") else []
        return {
            each: PARTS[each.lower()]
            for each in symbols
            if each.lower() in PARTS and not (is_token(each) and each.lower() in self.notation.rules)
        }

    def is_list(self, name: str) -> bool:
        return any(each.symbols[:1] == (name,) for each in self.notation.alternatives_of(name))

    def steps(self, name: str) -> list[tuple[Alternative, tuple[str, ...]]]:
        """A rule's alternatives that hold something, each with its symbols; for a list, those of one step."""
        steps = [
            (each, each.symbols[each.symbols[:1] == (name,) :])
            for each in self.notation.alternatives_of(name)
        ]
        return [step for step in steps if step[1]]

    def token_shape(self, token: str) -> str:
        spellings = self.notation.spellings_of(token)
        marks = {mark for each in spellings for mark in each.marks}
        if "silent" in marks:
            return "LX_SILENT"
        is_sign = len(spellings) == 1 and patterns.is_fixed(spellings[0].pattern)
        return (
            "LX_PUNCTUATION"
            if is_sign and not marks & {"means", "number", "fold"} and token not in self.parts
            else "LX_TOKEN_SHAPE"
        )

    def is_silent(self, symbol: str) -> bool:
        return all(self.token_shape(each) == "LX_SILENT" for each in self.reach([symbol]) if is_token(each))

    def valued(self, symbols: tuple[str, ...]) -> list[str]:
        return [
            each
            for each in symbols
            if not self.is_silent(each)
            and not (is_token(each) and self.token_shape(each) == "LX_PUNCTUATION")
        ]

    def step_shape(self, name: str) -> str:
        """The shape of a rule's value; for a list, that of each item."""
        valued = {each for _, symbols in self.steps(name) for each in self.valued(symbols)}
        most = max((len(self.valued(symbols)) for _, symbols in self.steps(name)), default=0)
        if not valued:
            return "LX_SILENT" if self.is_silent(name) else "LX_WORDS_SHAPE"
        return "LX_SINGLE_SHAPE" if len(valued) == most == 1 else "LX_OBJECT_SHAPE"

    def shape(self, symbol: str) -> str:
        if is_token(symbol):
            return self.token_shape(symbol)
        return (
            "LX_LIST_SHAPE"
            if self.is_list(symbol) and not self.is_silent(symbol)
            else self.step_shape(symbol)
        )

    def forms(self, symbol: str, within: tuple[str, ...] = ()) -> list[tuple[str, ...]]:
        """The series of tokens that it can be, without repeating any rule. A few are enough to write with."""
        if is_token(symbol):
            return [(symbol,)]
        found: list[tuple[str, ...]] = []
        for rule in self.notation.alternatives_of(symbol) if symbol not in within else []:
            series: list[tuple[str, ...]] = [()]
            for each in rule.symbols:
                series = [start + more for start in series for more in self.forms(each, (*within, symbol))][
                    :32
                ]
            found += series
        return sorted(found, key=len)

    def count_valued(self, tokens: tuple[str, ...]) -> int:
        return len(self.valued(tokens))
