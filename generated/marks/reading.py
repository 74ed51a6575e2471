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

BASES = Path(__file__).resolve().parent.parent.parent / "grammar"
STRING = r'"(?:\\.|[^"\\])*"'
MARK = re.compile(r"//@(.*)")
TOKEN_MARKS = {
    "number": r"(-?\d{1,15})\.\.(-?\d{1,15})",
    "means": r'"[^"\\]*"|[^\s"\\]+',
    "gap": STRING,
    "numbering": STRING,
    "quoted": "",
    "fold": "",
    "silent": "",
}
FILE_MARKS = {
    "notation": rf"({STRING})\s+(\S.*)",
    "game": r"([a-z]+)\s+([a-z]+)",
    "extends": r"\w+",
    "role": r"(\w+)\s+([^\s|]+)",
    "starts": r"[A-Z]\w*",
}
FORMS = {
    "number": "number LOW..HIGH",
    "means": "means VALUE",
    "gap": 'gap "TEXT"',
    "numbering": 'numbering "TEXT"',
    "notation": 'notation "summary" EXAMPLE',
    "game": "game FIRST SECOND",
    "extends": "extends BASE",
    "role": "role ROLE TAG",
    "starts": "starts TOKEN",
}


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def mistake(self, message: str, *notes: str) -> MistakeError:
        return MistakeError(self.path, self.line, message, *notes)


@dataclass
class Spelling:
    """One rule of the scanner."""

    token: str  # Empty for text that is skipped.
    written: Expression
    lookahead: Expression | None
    place: Place
    marks: dict[str, str]  # The token's name in messages is "name".

    @property
    def pattern(self) -> Expression:
        return patterns.resolved(self.written)

    @property
    def gap(self) -> str | None:
        return unquoted(self.marks["gap"]) if "gap" in self.marks else None


@dataclass(frozen=True)
class Alternative:
    name: str
    symbols: tuple[str, ...]
    place: Place
    gap: str | None = None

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

    def mark(self, name: str) -> str:
        return self.marks[name][0] if name in self.marks else ""

    def words(self, name: str) -> tuple[str, ...]:
        found = re.fullmatch(FILE_MARKS[name], self.mark(name))
        return found.groups() if found else ()

    @property
    def tokens(self) -> list[str]:
        return list(dict.fromkeys(each.token for each in self.spellings if each.token))

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(each.name for each in self.alternatives))

    def spellings_of(self, token: str) -> list[Spelling]:
        return [each for each in self.spellings if each.token == token]

    def alternatives_of(self, name: str) -> list[Alternative]:
        return [each for each in self.alternatives if each.name == name]


def unquoted(string: str) -> str:
    return re2c_source.read_string(string).text


def as_json(means: str) -> str:
    """A word that is no value of JSON is a string."""
    return (
        means
        if re.fullmatch(r'".*"|true|false|null|-?(0|[1-9]\d*)(\.\d+)?', means)
        else json.dumps(means, ensure_ascii=False)
    )


def read_mark(text: str, allowed: dict[str, str], place: Place) -> tuple[str, str]:
    name, argument = (*text.split(maxsplit=1), "", "")[:2]
    if name in allowed and re.fullmatch(allowed[name], argument):
        return name, argument
    if name in allowed:
        raise place.mistake(f"write this mark as `{FORMS.get(name, name)}`")
    if name in FILE_MARKS:
        raise place.mistake(f"the mark {name} stands on a line of its own in the .y file")
    if name in TOKEN_MARKS or name.startswith('"'):
        owner = "a rule" if name == "gap" else "the action of a token"
        raise place.mistake(f"the mark {name} stands after {owner}, on its line")
    raise place.mistake(f"there is no mark `{name}`", *checks.suggestion(name, [*TOKEN_MARKS, *FILE_MARKS]))


def read_rule_marks(text: str, allowed: dict[str, str], place: Place) -> dict[str, str]:
    marks = {}
    for each in map(str.strip, re.findall(rf"(?:{STRING}|[^,])+", text)):
        is_name = allowed is TOKEN_MARKS and re.fullmatch(STRING, each)
        name, argument = ("name", unquoted(each)) if is_name else read_mark(each, allowed, place)
        if name in marks:
            raise place.mistake(f"this rule has two marks for its {name}")
        marks[name] = argument
    return marks


def marked_lines(path: Path) -> dict[int, tuple[str, bool]]:
    """By line: its mark, and whether that stands alone."""
    lines = enumerate(path.read_text(encoding="utf-8", errors="replace").split("\n"), 1)
    return {
        number: (found[1].strip(), not line[: found.start()].strip())
        for number, line in lines
        if (found := MARK.search(line))
    }


def read_spelling(rule: re2c_source.Rule, path: Path, marks: str) -> Spelling:
    place = Place(path, rule.line)
    action = re.fullmatch(r"\{\s*([A-Z]\w*)?\s*\}", rule.action)
    if not action:
        raise place.mistake(
            "an action is a token's name, as in { MOVE }, or { } to skip the text",
            "C belongs in a file of its own",
        )
    spelling = Spelling(
        action[1] or "", rule.pattern, rule.lookahead, place, read_rule_marks(marks, TOKEN_MARKS, place)
    )
    if spelling.marks and not spelling.token:
        raise place.mistake("text that is skipped takes no marks")
    if any(each.kind is Kind.CLASS and not each.text.isascii() for each in spelling.pattern.walk()):
        raise place.mistake('a class holds bytes, so write other characters as strings: "▲" | "△"')
    if patterns.matches(spelling.pattern, ""):
        raise place.mistake("this pattern matches the empty text")
    if "quoted" in spelling.marks and not any(patterns.quotes(spelling.pattern)):
        raise place.mistake("a quoted pattern starts or ends with a string, and has more than that")
    bounds = re.fullmatch(TOKEN_MARKS["number"], spelling.marks.get("number", ""))
    if bounds and int(bounds[1]) > int(bounds[2]):
        raise place.mistake("no number lies in this range")
    return spelling


def read_spellings(path: Path) -> list[Spelling]:
    marks = marked_lines(path)
    rules = re2c_source.Scanner(path, []).rules
    spellings = [read_spelling(rule, path, marks.pop(rule.line, ("", False))[0]) for rule in rules]
    for line, (text, _) in marks.items():
        read_mark(text, {}, Place(path, line))
    # The rule for any other byte comes last, wherever it stands.
    return sorted(spellings, key=lambda each: each.written is re2c_source.ANY_BYTE)


def read_alternatives(grammar: lemon_source.Grammar) -> list[Alternative]:
    for directive in grammar.directives:
        if directive.name not in ("start_symbol", "token_class", "token"):
            raise MistakeError(
                grammar.path, directive.line, f"remove %{directive.name}: the marks say all that ludex needs"
            )
    gaps = {}
    for line, (text, is_alone) in marked_lines(grammar.path).items():
        owner = next((rule for rule in reversed(grammar.rules) if rule.line <= line), None)
        if not is_alone:
            gaps[id(owner)] = unquoted(
                read_rule_marks(text, {"gap": STRING}, Place(grammar.path, line)).get("gap", '""')
            )
    for rule in grammar.rules:
        if rule.action or rule.labelled:
            raise MistakeError(
                grammar.path, rule.line, "a rule needs no action and no labels: it keeps all its symbols"
            )
    return [
        Alternative(rule.name, symbols, Place(grammar.path, rule.line), gaps.get(id(rule)))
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
    notation = Notation(
        path.stem, grammar.start, read_spellings(scanner), read_alternatives(grammar), [scanner, path]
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
