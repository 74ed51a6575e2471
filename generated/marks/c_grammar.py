"""For a grammar with the mark `with`: its kinds of node, its actions for lemon, and its header."""

import re

from lemon_source import is_token
from source import c_string

from marks import parsers
from marks.reading import END, Alternative, Notation, read_files
from marks.shapes import Shapes
from marks.tables import c_text
from marks.vocabulary import Place, unquoted


def at(place: Place) -> str:
    """Stands for a #line, which re2c and lemon would take as meant for them."""
    return f"\n/*line*/ {place.line} {c_string(str(place.path))}\n"


def with_authors_lines(code: str) -> str:
    """Makes the compiler name the author's own line for the C of a mark."""
    return re.sub(r"(?m)^\s*/\*line\*/", "#line", code)


def token_constant(notation: Notation, token: str) -> str:
    return "LX_END_TOKEN" if token == END else f"{notation.name}_T_{token}".upper()


def state_constant(notation: Notation, state: str) -> str:
    return f"{notation.name}_IN_{state}".upper()


def nodes_of(rule: Alternative) -> list[str]:
    """The outermost first."""
    return (rule.marks["node"] or rule.name).split() if "node" in rule.marks else []


class Kinds:
    """The kinds of node that the marks name, after those that are shared or listed."""

    def __init__(self, notation: Notation) -> None:
        listed = notation.mark("kinds")
        self.are_in_c = listed.isupper()
        self.prefix = listed if self.are_in_c else notation.name.upper()
        self.constants: dict[str, str] = {}
        self.files = []
        if shared := notation.mark("shares"):
            other = read_files(notation.files[1].parent.parent / shared / f"{shared}.y")
            self.constants, self.files = Kinds(other).constants, other.files
        self.first_own = len(self.constants)
        names = [] if self.are_in_c else listed.split()
        names += [kind for rule in notation.alternatives for kind in nodes_of(rule)]
        names += [
            each.marks["leaf"] or each.token.lower() for each in notation.spellings if "leaf" in each.marks
        ]
        for name in names:
            self.constants.setdefault(name, f"{self.prefix}_{name.upper()}")


def tokens_in_order(notation: Notation) -> list[str]:
    """That in which a message lists what was expected."""
    mentioned = (each for rule in notation.alternatives for each in rule.symbols if is_token(each))
    return list(dict.fromkeys([*notation.declared, *mentioned]))


def joined_symbols(shapes: Shapes, rule: Alternative) -> list[int]:
    """Those that add a node or widen the span. Punctuation between two that are never empty does neither."""

    def is_spanning(symbol: str) -> bool:
        return not any("silent" in each.marks for each in shapes.notation.spellings_of(symbol))

    def is_solid(symbol: str) -> bool:
        edges = shapes.edge_tokens(symbol, 1) + shapes.edge_tokens(symbol, -1)
        return symbol not in shapes.optional and all(map(is_spanning, edges))

    def is_punctuation(symbol: str) -> bool:
        spellings = shapes.notation.spellings_of(symbol)
        if shapes.notation.mark("through"):
            return False
        return bool(spellings) and not any(
            {"leaf", "call", "grammar"} & set(each.marks) for each in spellings
        )

    solid = [index for index, symbol in enumerate(rule.symbols) if is_solid(symbol)]
    return [
        index
        for index, symbol in enumerate(rule.symbols)
        if is_spanning(symbol) and not (is_punctuation(symbol) and solid and solid[0] < index < solid[-1])
    ]


def with_action(shapes: Shapes, rule: Alternative, kinds: Kinds) -> str:
    joined = "LX_NOTHING"
    for index in joined_symbols(shapes, rule):
        joined = f"S{index + 1}" if joined == "LX_NOTHING" else f"lx_join(record, {joined}, S{index + 1})"
    call = rule.marks.get("call", "$$")
    made = re.sub(
        r"\$(\d)", r"S\1", (f"{call}(record, $$)" if call.isidentifier() else call).replace("$$", joined)
    )
    for kind in reversed(nodes_of(rule)):
        made = f"lx_wrap(record, {kinds.constants[kind]}, {made})"
    is_start = rule.name == shapes.notation.start
    if made == "S1" and not is_start:
        return f"{rule}."
    symbols = (
        f"{symbol}(S{number})" if re.search(rf"\bS{number}\b", made) else symbol
        for number, symbol in enumerate(rule.symbols, 1)
    )
    action = f"record->root = ({made}).first;" if is_start else f"lx_phrase made = {made}; A = made;"
    line = at(rule.place) if "call" in rule.marks else ""
    return f"{rule.name}{'' if is_start else '(A)'} ::= {' '.join(symbols)}. {{ {line}{action} }}"


def includes(notation: Notation) -> str:
    headers = [
        f"{notation.name}_grammar.h",
        *(each for each in notation.mark("with").split() if each.endswith(".h")),
    ]
    return "".join(f'#include "{each}"\n' for each in headers)


def token_name(notation: Notation, token: str) -> str:
    spellings = notation.spellings_of(token)
    if token == END:
        return next((each.marks["name"] for each in spellings if "name" in each.marks), "the end")
    return parsers.token_name(spellings) if spellings else ""


def grammar(shapes: Shapes, kinds: Kinds) -> str:
    notation = shapes.notation
    name, tokens = notation.name, tokens_in_order(notation)
    names = ", ".join(c_string(token_name(notation, each)) for each in [END, *tokens])
    scan, advise = notation.mark("through") or f"{name}_scan", notation.mark("advise") or "NULL"
    return "\n".join(
        [
            f"%include {{\n{includes(notation)}}}",
            f"%token_prefix {name.upper()}_T_",
            f"%token {' '.join(tokens)}.",
            f"%start_symbol {notation.start}",
            *(with_action(shapes, rule, kinds) for rule in notation.alternatives),
            f"%code {{\nstatic const char *const {name}_token_names[] = {{{names}}};",
            f"LX_GRAMMAR({name}_grammar, {scan}, {advise}, {name}_token_names);\n}}",
        ]
    )


def header(notation: Notation, kinds: Kinds) -> str:
    name, prefix = notation.name, notation.name.upper()
    lines = [f"#ifndef {prefix}_GRAMMAR_H", f"#define {prefix}_GRAMMAR_H", '#include "ludex_author.h"']
    lines += [f'#include "{notation.mark("shares")}_grammar.h"'] if notation.mark("shares") else []
    for number, token in enumerate(tokens_in_order(notation), 1):
        lines.append(f"#define {token_constant(notation, token)} {number}")
    if notation.states != [""]:
        lines.append(f"enum {{ {', '.join(state_constant(notation, each) for each in notation.states)} }};")
    lines += [f"extern const lx_grammar {name}_grammar;", f"lx_scan {name}_scan;"]
    members = [f".grammar = &{name}_grammar"]
    if not kinds.are_in_c:
        own = [f"{each} = {number}" for number, each in enumerate(kinds.constants.values())][
            kinds.first_own :
        ]
        lines.append(f"enum {{ {', '.join(own)}, {prefix}_KIND_COUNT }};")
        lines.append(f"#define {prefix}_KIND_NAMES {', '.join(map(c_string, kinds.constants))}")
        members.append(f".kinds = (const char *const[]){{{prefix}_KIND_NAMES}}")
    if notation.mark("notation"):
        summary, example = notation.words("notation")
        members += [
            f'.name = "{name}"',
            f".summary = {c_text(unquoted(summary))}",
            f".example = {c_text(example)}",
        ]
        lines.append(f"extern const ludex_notation {name}_notation;")
    return "\n".join([*lines, f"#define {prefix}_FROM_MARKS {', '.join(members)}", "#endif\n"])
