"""A syntax as EBNF. docs/command.md explains its signs."""

from expression import SUFFIXES, Expression, Kind, Syntax

WIDTH = 100
LONGEST_ALIGNED_NAME = 20
# How tightly each kind binds; any other is a single word.
BINDING = {Kind.CHOICE: 0, Kind.EXCEPT: 1, Kind.SEQUENCE: 2, Kind.AHEAD: 2}
WORD = 3


def escaped(character: str) -> str:
    """A byte that is no UTF-8 comes as a lone surrogate."""
    if 0xDC80 <= ord(character) <= 0xDCFF:
        return f"\\x{ord(character) - 0xDC00:02X}"
    if ord(character) > 0x7F and not character.isprintable():
        return f"\\u{ord(character):04X}"
    return repr(character)[1:-1]


def quoted(text: str) -> str:
    body = "".join(map(escaped, text))
    return f"'{body}'" if '"' in text and "'" not in text else '"' + body.replace('"', '\\"') + '"'


def spell(expression: Expression, within: int = 0) -> str:
    kind, binding = expression.kind, BINDING.get(expression.kind, WORD)
    if kind in (Kind.TEXT, Kind.ANY_CASE):
        text = quoted(expression.text) + "i" * (kind is Kind.ANY_CASE)
    elif kind in SUFFIXES:
        text = spell(expression.items[0], WORD) + SUFFIXES[kind]
    elif kind is Kind.AHEAD:
        ahead = expression.items[0]
        text = "&" + (f"({spell(ahead)})" if ahead.kind in SUFFIXES else spell(ahead, WORD))
    elif kind in BINDING:
        sign = {Kind.CHOICE: " | ", Kind.EXCEPT: " - ", Kind.SEQUENCE: " "}[kind]
        inner = WORD if kind is Kind.EXCEPT else BINDING[Kind.SEQUENCE]
        text = sign.join(spell(item, inner) for item in expression.items) or '""'
    else:
        text = f"<{expression.text}>" if kind is Kind.PROSE else expression.text
    return f"({text})" if binding < within else text


def break_choices(line: str, indent: int) -> list[str]:
    """For a long choice within brackets."""
    first, *others = line.split(" | ") if len(line) > WIDTH else [line]
    lines = [first]
    for other in others:
        if len(lines[-1]) + len(other) + 3 > WIDTH and lines[-1].strip():
            lines.append(" " * indent)
        lines[-1] += f" | {other}"
    return lines


def write_rule(head: str, body: Expression) -> str:
    """A long rule is broken between its alternatives, or else between its items."""
    is_choice = body.kind is Kind.CHOICE
    items = body.items if body.items and body.kind in (Kind.CHOICE, Kind.SEQUENCE) else (body,)
    first, *others = (spell(item, BINDING[Kind.SEQUENCE] * (len(items) > 1)) for item in items)
    lines = [f"{head} ::= {first}"]
    for item in others:
        word = f" | {item}" if is_choice else f" {item}"
        if len(lines[-1]) + len(word) > WIDTH:
            lines.append(" " * (len(head) + (2 if is_choice else 4)))
        lines[-1] += word
    return "\n".join(part for line in lines for part in break_choices(line, len(head) + 6))


def write(syntax: Syntax) -> str:
    width = max((len(symbol) for symbol in syntax if len(symbol) <= LONGEST_ALIGNED_NAME), default=0)
    return "".join(write_rule(symbol.ljust(width), body) + "\n" for symbol, body in syntax.items())
