"""From NAME.re and NAME.y, and those that they extend, to one notation."""

import itertools
import json
import re
from dataclasses import dataclass, field
from pathlib import Path

import checks
import lemon_source
import re2c_source
from expression import Expression, Kind
from source import MistakeError

from marks import patterns
from marks.vocabulary import (
    FILE_MARKS,
    RULE_MARKS,
    TOKEN_MARKS,
    Place,
    marked_lines,
    read_mark,
    read_rule_marks,
    unquoted,
)

BASES = Path(__file__).resolve().parent.parent.parent / "grammar"
END = "END"  # With C, the action of a rule that ends the text before its limit.


@dataclass
class Spelling:
    """One rule of the scanner."""

    token: str  # Empty for text that is skipped or refused.
    rule: re2c_source.Rule
    place: Place
    marks: dict[str, str]

    @property
    def is_skipped(self) -> bool:
        return not self.token and "refused" not in self.marks

    @property
    def pattern(self) -> Expression:
        return patterns.resolved(self.rule.pattern)

    @property
    def gap(self) -> str | None:
        return unquoted(self.marks["gap"]) if "gap" in self.marks else None


@dataclass(frozen=True)
class Alternative:
    name: str
    symbols: tuple[str, ...]
    place: Place
    marks: dict[str, str] = field(default_factory=dict, compare=False)

    @property
    def gap(self) -> str | None:
        return unquoted(self.marks["gap"]) if "gap" in self.marks else None

    def __str__(self) -> str:
        return " ".join([self.name, "::=", *self.symbols])


@dataclass
class Notation:
    name: str
    start: str
    spellings: list[Spelling]
    alternatives: list[Alternative]
    files: list[Path]
    marks: dict[str, tuple[str, Place]] = field(default_factory=dict)
    roles: list[tuple[str, str]] = field(default_factory=list)
    definitions: dict[str, str] = field(default_factory=dict)  # Those of the scanner, as they are written.
    declared: list[str] = field(default_factory=list)  # The tokens of %token.

    def mark(self, name: str) -> str:
        return self.marks[name][0] if name in self.marks else ""

    def words(self, name: str) -> tuple[str, ...]:
        found = re.fullmatch(FILE_MARKS[name].argument, self.mark(name))
        return found.groups() if found else ()

    @property
    def tokens(self) -> list[str]:
        return list(dict.fromkeys(each.token for each in self.spellings if each.token))

    @property
    def states(self) -> list[str]:
        """A scanner without states has one, with no name."""
        named = [state for each in self.spellings for state in each.rule.states if state != "*"]
        return list(dict.fromkeys(named)) or [""]

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(each.name for each in self.alternatives))

    def spellings_of(self, token: str) -> list[Spelling]:
        return [each for each in self.spellings if each.token == token]

    def spellings_in(self, state: str) -> list[Spelling]:
        return [each for each in self.spellings if {state, "*"} & set(each.rule.states or ["*"])]

    @property
    def skipped(self) -> list[Expression]:
        return [each.pattern for each in self.spellings if each.is_skipped]

    def alternatives_of(self, name: str) -> list[Alternative]:
        return [each for each in self.alternatives if each.name == name]


def as_json(means: str) -> str:
    """A word that is no value of JSON is a string."""
    return (
        means
        if re.fullmatch(r'".*"|true|false|null|-?(0|[1-9]\d*)(\.\d+)?', means)
        else json.dumps(means, ensure_ascii=False)
    )


def read_spelling(rule: re2c_source.Rule, marks: str) -> Spelling:
    place = Place(rule.path, rule.line)
    action = re.fullmatch(r"\{\s*([A-Z]\w*)?\s*\}", rule.action)
    if not action:
        raise place.mistake(
            "an action is a token's name, as in { MOVE }, or { } to skip the text",
            "C belongs in a file of its own, or in the mark `call`",
        )
    spelling = Spelling(action[1] or "", rule, place, read_rule_marks(marks, TOKEN_MARKS, place))
    if not spelling.token and set(spelling.marks) - {"refused", "call"}:
        raise place.mistake("text that is skipped takes no marks")
    if spelling.token and "refused" in spelling.marks:
        raise place.mistake("text that is refused is no token: write its action as { }")
    if any(each.kind is Kind.CLASS and not each.text.isascii() for each in spelling.pattern.walk()):
        raise place.mistake('a class holds bytes, so write other characters as strings: "▲" | "△"')
    if patterns.matches(spelling.pattern, "") and not rule.next_state and spelling.token != END:
        raise place.mistake("this pattern matches the empty text")
    if "quoted" in spelling.marks and not any(patterns.quotes(spelling.pattern)):
        raise place.mistake("a quoted pattern starts or ends with a string, and has more than that")
    bounds = re.fullmatch(TOKEN_MARKS["number"].argument, spelling.marks.get("number", ""))
    if bounds and int(bounds[1]) > int(bounds[2]):
        raise place.mistake("no number lies in this range")
    return spelling


def read_spellings(scanner: re2c_source.Scanner) -> list[Spelling]:
    marks = {(path, line): text for path in scanner.files for line, (text, _) in marked_lines(path).items()}
    spellings = [read_spelling(rule, marks.pop((rule.path, rule.line), "")) for rule in scanner.rules]
    for (path, line), text in marks.items():
        read_mark(text, {}, Place(path, line))
    # The rule for any other byte comes last, wherever it stands.
    return sorted(spellings, key=lambda each: each.rule.pattern is re2c_source.ANY_BYTE)


def read_alternatives(grammar: lemon_source.Grammar) -> list[Alternative]:
    for directive in grammar.directives:
        if directive.name not in ("start_symbol", "token_class", "token"):
            raise MistakeError(
                grammar.path, directive.line, f"remove %{directive.name}: the marks say all that ludex needs"
            )
    marks = {}
    for line, (text, is_alone) in marked_lines(grammar.path).items():
        owner = next((rule for rule in reversed(grammar.rules) if rule.line <= line), None)
        if not is_alone:
            marks[id(owner)] = read_rule_marks(text, RULE_MARKS, Place(grammar.path, line))
    for rule in grammar.rules:
        if rule.action or rule.labelled:
            raise MistakeError(
                grammar.path, rule.line, "a rule needs no action and no labels: it keeps all its symbols"
            )
    return [
        Alternative(rule.name, symbols, Place(grammar.path, rule.line), marks.get(id(rule), {}))
        for rule in grammar.rules
        for symbols in itertools.product(*rule.symbols)
    ]


def extend(notation: Notation, extended: tuple[str, ...]) -> Notation:
    name, place = notation.marks["extends"]
    folders = (place.path.parent, place.path.parent.parent / name, BASES / name)
    path = next((folder / f"{name}.y" for folder in folders if (folder / f"{name}.y").exists()), None)
    if not path or not marked_lines(path) or name in extended:
        raise place.mistake(
            f"there is no other grammar {name} with marks to extend",
            *checks.suggestion(name, ["tagged_game"]),
        )
    base = read_files(path, extended)
    if notation.start not in base.rules:
        raise notation.alternatives[0].place.mistake(
            f"the first rule must add to one of {name}'s, which has no {notation.start}",
            *checks.suggestion(notation.start, base.rules),
        )
    inherited = {key: value for key, value in base.marks.items() if key != "notation"}
    return Notation(
        notation.name,
        base.start,
        notation.spellings + base.spellings,
        notation.alternatives + base.alternatives,
        notation.files + base.files,
        inherited | notation.marks,
        notation.roles + base.roles,
    )


def read_files(path: Path, extended: tuple[str, ...] = ()) -> Notation:
    grammar, scanner = lemon_source.read_grammar(path), path.with_suffix(".re")
    if not scanner.exists():
        raise MistakeError(path, 1, f"the tokens belong in {scanner.name}, which is missing")
    tokens = re2c_source.Scanner(scanner, [BASES / "common"])
    notation = Notation(
        path.stem,
        grammar.start,
        read_spellings(tokens),
        read_alternatives(grammar),
        [scanner, path, *tokens.files[1:]],
        definitions=tokens.written_definitions,
        declared=[word for directive in grammar.all("token") for word in directive.words],
    )
    for line, (text, is_alone) in marked_lines(path).items():
        if not is_alone:
            continue
        name, argument = read_mark(text, FILE_MARKS, Place(path, line))
        if name in notation.marks and name != "role":
            raise MistakeError(path, line, f"the mark {name} stands twice")
        notation.marks[name] = (argument, Place(path, line))
        if name == "role":
            role, tag = argument.split()
            notation.roles.append((role, tag))
    return extend(notation, (*extended, path.stem)) if "extends" in notation.marks else notation


def is_marked(path: Path) -> bool:
    return bool(marked_lines(path))
