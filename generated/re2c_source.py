"""What a .re file says: the pattern and the action of each rule, with the files that it includes."""

import re
from dataclasses import dataclass
from pathlib import Path

from expression import EMPTY, SUFFIXES, Expression, Kind, choice, repeat, sequence
from source import C_CHARACTER, C_STRING, Source

BLOCK = re.compile(r'/\*!(?:include:re2c\s*"([^"]+)"|(?:local:|rules:|use:)?re2c(?::\w+)?)')
MACRO = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)((?:\\\n|.)*)", re.MULTILINE)
ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|[uX][0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|[0-7]{3}|.)|(.)", re.DOTALL)
CONTROLS = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
ANY_BYTE = Expression(Kind.CLASS, "[^]")


@dataclass
class Rule:
    pattern: Expression
    action: str
    path: Path
    line: int  # Where its action ends.
    lookahead: Expression | None  # What must follow, which is no part of the token.
    text: str  # The pattern and its lookahead, as they are written.
    block: int
    states: tuple[str, ...] = ()
    next_state: str = ""


def escaped_code(escape: str) -> int:
    if len(escape) == 1:
        return ord(CONTROLS.get(escape, escape))
    return int(escape, 8) if escape[0].isdigit() else int(escape[1:], 16)


def read_string(quoted: str) -> Expression:
    """Bytes that are no UTF-8 become lone surrogates, as Python's surrogateescape has it."""
    data = b""
    for escape, plain in ESCAPE.findall(quoted[1:-1]):
        code = escaped_code(escape) if escape else ord(plain)
        data += bytes([code]) if escape and code < 256 else chr(code).encode()
    text = data.decode(errors="surrogateescape")
    if not text:
        return EMPTY
    return Expression(Kind.ANY_CASE if quoted[0] == "'" and text.lower() != text.upper() else Kind.TEXT, text)


def read_class(bracketed: str) -> Expression:
    is_single = re.fullmatch(r"\[(\\.|[^^])\]", bracketed)
    return read_string(bracketed) if is_single else Expression(Kind.CLASS, bracketed)


def counted(item: Expression, bounds: str) -> Expression:
    least, comma, most = bounds[1:-1].partition(",")
    if item.kind is Kind.TEXT and not comma:
        return Expression(Kind.TEXT, item.text * int(least))
    extra = [repeat(Kind.OPTIONAL, item)] * (int(most or least) - int(least))
    return sequence([item] * int(least) + ([repeat(Kind.ANY_NUMBER, item)] if comma and not most else extra))


class Scanner:
    def __init__(self, path: Path, folders: list[Path]) -> None:
        self.folders = folders
        self.rules: list[Rule] = []
        self.macros: dict[str, str] = {}
        self.definitions: dict[str, Expression] = {}
        self.written_definitions: dict[str, str] = {}
        self.files: list[Path] = []
        self.blocks = 0
        self.read_file(Source(path))

    def find(self, name: str, includer: Source) -> Source:
        paths = [folder / name for folder in (includer.path.parent, *self.folders)]
        return Source(next(filter(Path.exists, paths), paths[0]))

    def read_file(self, source: Source) -> None:
        self.files.append(source.path)
        for name, body in MACRO.findall(source.text):
            self.macros[name] = self.macros.get(name, "") + body
        while block := BLOCK.search(source.text, source.at):
            source.at = block.end()
            if block[1]:
                self.read_file(self.find(block[1], source))
            else:
                self.blocks += 1
                self.read_block(source)

    def read_block(self, source: Source) -> None:
        while not source.at_end() and not source.take(r"\*/"):
            if source.take(rf"re2c:(?:{C_STRING}|[^;])*;|!use:\w+;"):
                continue
            if source.take("!include"):
                self.read_block(self.find(source.expect(C_STRING, "a file")[1:-1], source))
                source.take(";")
            elif defined := source.take(r"\w+\s*=(?!>)"):
                name, start = defined[:-1].strip(), source.at
                self.definitions[name] = self.read_choice(source)
                self.written_definitions[name] = source.text[start : source.at]
                source.expect(";", '";"')
            elif source.take(r"\$"):
                source.take_block()
            else:
                self.read_rule(source)

    def read_rule(self, source: Source) -> None:
        states = tuple(re.findall(r"[\w*]+", source.take(r"<[^>]*>")))
        start = source.at
        pattern = ANY_BYTE if source.take(r"\*") else self.read_choice(source)
        lookahead = self.read_choice(source) if source.take("/") else None
        text = source.text[start : source.at]
        next_state = source.expect(r"\w+", "a state") if source.take("=>") else ""
        action = source.take_block() or source.expect(r":=.*", "an action")
        self.rules.append(
            Rule(pattern, action, source.path, source.line, lookahead, text, self.blocks, states, next_state)
        )

    def read_choice(self, source: Source) -> Expression:
        alternatives = [self.read_sequence(source)]
        while sign := source.take(r"[|\\]"):
            item = self.read_sequence(source)
            alternatives.append(
                item if sign == "|" else Expression(Kind.EXCEPT, items=(alternatives.pop(), item))
            )
        return choice(alternatives)

    def read_sequence(self, source: Source) -> Expression:
        items = []
        while item := self.read_item(source):
            while suffix := source.take(r"[?+*]|\{\d+,?\d*\}"):
                kinds = [kind for kind, sign in SUFFIXES.items() if sign == suffix]
                item = repeat(kinds[0], item) if kinds else counted(item, suffix)
            items.append(item)
        return sequence(items)

    def read_item(self, source: Source) -> Expression | None:
        while source.take(r"[@#]\w+"):
            pass  # A tag marks a place, and matches nothing.
        if quoted := source.take(f"{C_STRING}|{C_CHARACTER}"):
            return read_string(quoted)
        if bracketed := source.take(r"\[(?:\\.|[^\]\\])*\]"):
            return read_class(bracketed)
        if source.take(r"\."):
            return read_class(r"[^\n]")
        if word := source.take(r"\w+"):
            if word not in self.definitions:
                raise source.mistake(f"{word} is not defined")
            return Expression(Kind.NAME, word, (self.definitions[word],))
        if not source.take(r"\("):
            return None
        item = self.read_choice(source)
        source.expect(r"\)", '")"')
        return item

    def words_in(self, action: str) -> set[str]:
        """The names that an action uses, also through the scanner's macros, other than to compare with."""
        words: set[str] = set()
        unread = [action]
        while unread:
            found = set(re.findall(r"\w+", re.sub(r"[=!]=\s*\w+", "", unread.pop()))) - words
            words |= found
            unread += [self.macros[word] for word in found if word in self.macros]
        return words
