"""What a .y file says: its rules, its directives and the names that it gives its tokens."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from source import C_STRING, Source

WORD = r"\w+"
ALIAS = r"\(\s*\w+\s*\)"
# These take a list of symbols that ends in a full stop. Any other takes one word or block.
LISTS = ("token", "token_class", "left", "right", "nonassoc", "fallback", "wildcard")


@dataclass
class Rule:
    name: str
    symbols: list[tuple[str, ...]]  # Each with its alternatives, as in PIECE|EMPTIES.
    labelled: list[str]  # The symbols whose values the action uses.
    action: str
    line: int
    path: Path | None = None  # If it is inherited from another file.

    def __str__(self) -> str:
        return " ".join([self.name, "::=", *map("|".join, self.symbols)])


@dataclass
class Directive:
    name: str
    words: list[str]
    line: int


@dataclass
class Grammar:
    path: Path
    text: str
    rules: list[Rule] = field(default_factory=list)
    directives: list[Directive] = field(default_factory=list)

    def all(self, name: str) -> list[Directive]:
        return [directive for directive in self.directives if directive.name == name]

    @property
    def prefix(self) -> str:
        return next((directive.words[0] for directive in self.all("token_prefix")), "")

    @property
    def start(self) -> str:
        return next((directive.words[0] for directive in self.all("start_symbol")), self.rules[0].name)

    @property
    def tokens(self) -> dict[str, int]:
        """Each token, with the line that first mentions it."""
        mentions = [
            (each.line, word) for each in self.directives if each.name in LISTS for word in each.words
        ]
        mentions += [(rule.line, word) for rule in self.rules for symbol in rule.symbols for word in symbol]
        return {word: line for line, word in sorted(mentions, reverse=True) if is_token(word)}

    @property
    def token_names(self) -> dict[str, str]:
        """The entries of the array of names, by C constant, without their escapes."""
        code = "".join(directive.words[0] for directive in self.all("code"))
        entries = re.findall(rf"\[\s*(\w+)\s*\]\s*=\s*({C_STRING})", code)
        return {constant: re.sub(r"\\(.)", r"\1", name[1:-1]) for constant, name in entries}


def is_token(symbol: str) -> bool:
    return symbol[0].isupper()


def read_directive(source: Source, name: str, line: int) -> Directive:
    if name not in LISTS:
        if name in ("type", "destructor"):
            source.expect(WORD, "a symbol")
        return Directive(name, [source.take_block() or source.expect(WORD, "a value")], line)
    words = []
    while not source.take(r"\."):
        if not source.take(r"[|/]"):
            words.append(source.expect(WORD, f"a token, or the full stop that ends %{name}"))
    return Directive(name, words, line)


def read_rule(source: Source, classes: dict[str, tuple[str, ...]]) -> Rule:
    name = source.expect(r"[a-z]\w*", "a rule, whose name starts with a lower-case letter")
    line = source.line
    source.take(ALIAS)
    source.expect("::=", '"::="')
    symbols, labelled = [], []
    while not source.take(r"\."):
        symbol = source.expect(
            r"\w+(\s*[|/]\w+)*", f"a symbol, or the full stop that ends the rule of line {line}"
        )
        symbols.append(classes.get(symbol, tuple(re.findall(WORD, symbol))))
        labelled += [symbol] if source.take(ALIAS) else []
    source.take(r"\[\w+\]")
    return Rule(name, symbols, labelled, source.take_block(), line)


def read_grammar(path: Path) -> Grammar:
    source = Source(path)
    grammar = Grammar(path, source.text)
    while not source.at_end():
        if directive := source.take(r"%\w+"):
            grammar.directives.append(read_directive(source, directive[1:], source.line))
        else:
            classes = {each.words[0]: tuple(each.words[1:]) for each in grammar.all("token_class")}
            grammar.rules.append(read_rule(source, classes))
    if not grammar.rules:
        raise source.mistake("the grammar has no rules")
    return grammar
