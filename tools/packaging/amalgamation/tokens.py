"""C text as tokens that can be edited in place, and as much of macro expansion as declarations need."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

LEXEME = re.compile(
    r"""(?P<blank> [ \t]+ | \\\n | /\*.*?\*/ | //[^\n]* )
      | (?P<literal> (?:u8|[uUL])? (?: "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' ) | \.?\d[\w.]* )
      | (?P<name> [A-Za-z_]\w* )
      | (?P<sign> -> | \#\# | \.\.\. | . )""",
    re.VERBOSE | re.DOTALL,
)
DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


@dataclass(eq=False)
class Token:
    kind: str
    text: str
    prefix: str = ""  # Written before it.
    is_member: bool = False  # Names a member of a struct, which has a name space of its own.


@dataclass
class Line:
    """A logical line: a comment or a backslash may carry it over several."""

    tokens: list[Token]

    def __post_init__(self) -> None:
        self.code = [token for token in self.tokens if token.kind != "blank" and token.text != "\n"]
        is_directive = len(self.code) > 1 and self.code[0].text == "#"
        self.directive = self.code[1].text if is_directive else ""
        self.operands = [token.text for token in self.code[2:]] if is_directive else []


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    tokens: list[Token] = []
    previous = ""
    for match in LEXEME.finditer(text.removesuffix("\n") + "\n"):
        tokens.append(Token(match.lastgroup or "", match.group(), is_member=previous in (".", "->")))
        if match.group() == "\n":
            lines.append(Line(tokens))
            tokens = []
        elif match.lastgroup != "blank":
            previous = match.group()
    return lines


@dataclass(frozen=True)
class Word:
    """A token after macro expansion, with the token to edit in order to change it."""

    text: str
    origin: Token

    @property
    def is_name(self) -> bool:
        return self.text.isidentifier()


def words_of(tokens: Iterable[Token]) -> list[Word]:
    return [Word(token.text, token) for token in tokens]


def group_end(words: list[Word], start: int) -> int:
    """The index after the bracket that closes the one at `start`."""
    depth = 0
    for at in range(start, len(words)):
        depth += DEPTH.get(words[at].text, 0)
        if depth == 0:
            return at + 1
    raise ValueError("a bracket is never closed; each branch of an #if must balance its own")


def split(words: list[Word], separator: str) -> list[list[Word]]:
    """The stretches between the separators that stand outside all brackets."""
    stretches: list[list[Word]] = [[]]
    depth = 0
    for word in words:
        depth += DEPTH.get(word.text, 0)
        if depth == 0 and word.text == separator:
            stretches.append([])
        else:
            stretches[-1].append(word)
    return stretches


@dataclass
class Macro:
    parameters: list[str] | None
    body: list[Word]

    @staticmethod
    def read(definition: Line) -> "Macro":
        rest = words_of(definition.code[3:])
        if definition.tokens[definition.tokens.index(definition.code[2]) + 1].text != "(":
            return Macro(None, rest)
        end = group_end(rest, 0)
        return Macro([word.text for word in rest[1 : end - 1] if word.text != ","], rest[end:])

    def applied_to(self, arguments: list[Word]) -> list[Word]:
        parameters = self.parameters or []
        stretches = split(arguments, ",")
        values = dict(zip(parameters, stretches, strict=False))
        values["__VA_ARGS__"] = arguments[sum(len(each) + 1 for each in stretches[: len(parameters) - 1]) :]
        result: list[Word] = []
        for word in (value for each in self.body for value in values.get(each.text, [each])):
            if len(result) > 1 and result[-1].text == "##":
                result[-2:] = [Word(result[-2].text + word.text, word.origin)]
            else:
                result.append(word)
        return result


def expand(words: list[Word], macros: Mapping[str, Macro], active: tuple[str, ...] = ()) -> Iterator[Word]:
    """Expands macros and drops attributes, but leaves whatever stands in braces as it is."""
    at = 0
    while at < len(words):
        word, start = words[at], at
        at += 1
        macro = None if word.text in active else macros.get(word.text)
        is_call = at < len(words) and words[at].text == "("
        if word.text == "{":
            at = group_end(words, start)
            yield from words[start:at]
        elif is_call and word.text in ("__attribute__", "_Alignas", "_Pragma"):
            at = group_end(words, at)
        elif macro and macro.parameters is None:
            body = [Word(each.text, word.origin) for each in macro.body]
            yield from expand(body, macros, (*active, word.text))
        elif macro and is_call:
            at = group_end(words, at)
            yield from expand(macro.applied_to(words[start + 2 : at - 1]), macros, (*active, word.text))
        else:
            yield word
