"""The scanner and the grammar that re2c and lemon are given: the author's rules, with actions."""

import re

import lemon_source
from lemon_source import is_token
from source import MistakeError, c_string

from marks import patterns
from marks.reading import Alternative, Notation, Spelling
from marks.shapes import Shapes

FIRST_SPELLING = 2  # After LX_SPELLS_END and LX_SPELLS_NOTHING.
SCANNER_HEAD = """\
/*!include:re2c "scanner.re" */
static unsigned marked_match(lx_scanner *scanner)
{
    LX_SCANNER_LOCALS;
    /*!stags:re2c format = "const uint8_t *@@ = NULL;"; */
    /*!re2c
        $ { return LX_SPELLS_END; }
        * { scanner->cursor = cursor; return LX_SPELLS_NOTHING; }
"""


def kinds(shapes: Shapes) -> list[str]:
    """The symbols by their kind of node. The first is the record, and a list's items have their own."""
    notation = shapes.notation
    if notation.mark("game"):
        return ["", *notation.tokens, *(each for each in notation.rules if each in shapes.parts)]
    return [
        "",
        *notation.tokens,
        *notation.rules,
        *(f"{each} item" for each in notation.rules if shapes.is_list(each)),
    ]


def scanner(notation: Notation) -> str:
    """Each rule has one line, so that re2c's messages can be traced back."""
    lines = []
    for index, spelling in enumerate(notation.spellings, FIRST_SPELLING):
        lookahead = spelling.rule.lookahead
        ahead = f" / {patterns.for_re2c(patterns.resolved(lookahead))}" if lookahead else ""
        result = "LX_SPELLS_NOTHING" if "refused" in spelling.marks else index
        pattern = patterns.for_re2c(spelling.pattern) + ahead
        lines.append(
            f"        {pattern} {{ scanner->cursor = cursor; return {result}; /* rule {index} */ }}\n"
        )
    return SCANNER_HEAD + "".join(lines) + "    */\n}\n"


def explain_re2c(notation: Notation, messages: str) -> list[MistakeError]:
    found = []
    for line, words in re.findall(r"(?m)^.*?:(\d+):\d+: \w+: (.*)", messages):
        index = int(line) - SCANNER_HEAD.count("\n") - 1
        if not 0 <= index < len(notation.spellings):
            continue
        place = notation.spellings[index].place
        if "unreachable" not in words:
            found.append(place.mistake(re.sub(r" \[-W.*", "", words)))
    return found


def rules_that_never_win(notation: Notation, scanner_code: str) -> list[MistakeError]:
    """re2c leaves such a rule out. A rule that is inherited may be overruled by the author's own."""
    return [
        spelling.place.mistake("this pattern can never win: earlier rules match all that it does")
        for index, spelling in enumerate(notation.spellings, FIRST_SPELLING)
        if (spelling.place.path == notation.files[0] or notation.mark("with"))
        and f"/* rule {index} */" not in scanner_code
    ]


def action(shapes: Shapes, rule: Alternative) -> str:
    """A list is handed on unwrapped while it grows, and gets its node where it is used."""
    kind = {symbol: index for index, symbol in enumerate(kinds(shapes))}
    is_game, grows = shapes.notation.mark("game"), rule.symbols[:1] == (rule.name,)
    made = "LX_NOTHING"
    for index, symbol in list(enumerate(rule.symbols))[grows:]:
        is_list = symbol in kind and not is_token(symbol) and shapes.is_list(symbol)
        phrase = (
            f"lx_wrap{'_any' if is_game else ''}(record, {kind[symbol]}, S{index})"
            if is_list
            else f"S{index}"
        )
        made = phrase if made == "LX_NOTHING" else f"lx_join(record, {made}, {phrase})"
    if rule.name == "lx_record":
        return f"lx_root(record, 0, {made});"
    if not shapes.is_list(rule.name):
        wrap = "lx_marked_tag" if shapes.parts.get(rule.name) == "LX_TAG" else "lx_wrap_any"
        made = f"{wrap}(record, {kind[rule.name]}, {made})" if rule.name in kind else made
    elif not is_game and (
        shapes.step_shape(rule.name) != "LX_SINGLE_SHAPE"
        or shapes.valued(rule.symbols[grows:]) != list(rule.symbols[grows:])
    ):
        made = f"lx_wrap_any(record, {kind[f'{rule.name} item']}, {made})"
    return f"lx_phrase made = {f'lx_join(record, S0, {made})' if grows else made}; A = made;"


def token_name(spellings: list[Spelling]) -> str:
    named = [each.marks["name"] for each in spellings if "name" in each.marks]
    if not named and len(spellings) == 1 and patterns.is_fixed(spellings[0].pattern):
        return '"{}"'.format(patterns.sample(spellings[0].pattern).decode(errors="replace"))
    return named[0] if named else spellings[0].token.lower().replace("_", " ")


def grammar(shapes: Shapes) -> str:
    notation = shapes.notation
    lines = [f"%token_prefix {notation.name.upper()}_T_", f"%token {' '.join(notation.tokens)}."]
    for rule in [
        Alternative("lx_record", (notation.start,), notation.alternatives[0].place),
        *notation.alternatives,
    ]:
        symbols = " ".join(f"{symbol}(S{index})" for index, symbol in enumerate(rule.symbols))
        label = "" if rule.name == "lx_record" else "(A)"
        lines.append(f"{rule.name}{label} ::= {symbols}. {{ {action(shapes, rule)} }}")
    names = ", ".join(c_string(token_name(notation.spellings_of(token))) for token in notation.tokens)
    lines.append(
        f'%code {{\nstatic const char *const marked_names[] = {{"the end", {names}}};\n'
        "static LX_GRAMMAR(marked_grammar, lx_scan_marked, lx_advise_marked, marked_names);\n}"
    )
    return "\n".join(lines)


def as_written(notation: Notation) -> lemon_source.Grammar:
    """The rules of all its files together, for messages about clashes."""
    whole = lemon_source.Grammar(notation.files[1], "")
    for rule in notation.alternatives:
        symbols = [(each,) for each in rule.symbols]
        whole.rules.append(lemon_source.Rule(rule.name, [*symbols], [], "", rule.place.line, rule.place.path))
    return whole
