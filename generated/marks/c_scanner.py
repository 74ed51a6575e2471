"""For a grammar with the mark `with`: its scanner for re2c, which has a function for each state."""

import re
from pathlib import Path

from expression import EMPTY
from re2c_source import ANY_BYTE, Scanner
from source import C_CHARACTER, C_STRING, COMMENT

from marks import parsers, patterns
from marks.c_grammar import Kinds, at, includes, state_constant, token_constant
from marks.reading import BASES, Notation, Spelling

# Text in a pattern in which "@" starts no tag.
LITERAL = re.compile(rf"{C_STRING}|{C_CHARACTER}|\[(?:\\.|[^\]\\])*\]|{COMMENT}", re.DOTALL)
END_OF_RUN = "if (run.token) return lx_run_token(scanner, &run, phrase); "
STATE = """\
static int {name}(lx_scanner *scanner, LX_UNUSED lx_phrase *phrase)
{{
    LX_SCANNER_LOCALS;
    LX_UNUSED lx_run run = {{0}};
    {tags}
    /*!stags:re2c:{name} format = "const uint8_t *@@ = NULL;"; */
    for (;;) {{
        LX_UNUSED const uint8_t *const start = cursor;
        /*!local:re2c:{name}
{rules}
        */
    }}
}}
"""


def function_name(notation: Notation, state: str) -> str:
    return f"{notation.name}_scan_{state or 'tokens'}"


def tags_of(spelling: Spelling) -> list[str]:
    return re.findall(r"@(\w+)", LITERAL.sub("", spelling.rule.text))


def action(notation: Notation, spelling: Spelling, kinds: Kinds) -> str:
    marks, tags = spelling.marks, tags_of(spelling)
    if spelling.is_skipped and not marks and not spelling.rule.next_state:
        return "scanner->token = scanner->cursor = cursor; continue;"
    token = "LX_SKIPPED" if spelling.is_skipped else "LX_BAD_TOKEN"
    token = token_constant(notation, spelling.token) if spelling.token else token
    steps = [f"LX_UNUSED const uint8_t *const end = cursor; const int token = {token};"]
    kind = kinds.constants[marks["leaf"] or spelling.token.lower()] if "leaf" in marks else ""
    value = f"(uint32_t)({marks.get('value', 0)})"
    if "run" in marks:
        return f"{steps[0]} lx_run_leaf(scanner, end, &run, token, {kind}, {value}); continue;"
    if spelling.rule.next_state:
        steps.append(f"scanner->state = {state_constant(notation, spelling.rule.next_state)};")
    if "from" in tags and not spelling.token:
        steps.append("scanner->token = from;")
    if notation.mark("through"):
        steps.append(
            "scanner->cursor = end;" + f" scanner->note = {marks.get('value')};" * ("value" in marks)
        )
    else:
        steps.append("lx_token(scanner, end, phrase, token);")
    if kind:
        span = ("from" if "from" in tags else "start", "to" if "to" in tags else "end")
        steps.append(f"lx_give_leaf(scanner, phrase, {kind}, {span[0]}, {span[1]}, {value});")
    if "grammar" in marks:
        steps.append(f"if (!lx_read_inner(scanner, phrase, &{marks['grammar']}_grammar)) return LX_STOP;")
    call = marks.get("call", "token")
    steps.append(
        f"return {call}(scanner, phrase, token);"
        if "call" in marks and call.isidentifier()
        else f"return {call};"
    )
    return " ".join(steps)


def state_function(notation: Notation, state: str, kinds: Kinds) -> str:
    """re2c 3.0 mishandles empty matches. So such a rule gets the end and any other byte, and steps back."""
    spellings = notation.spellings_in(state)
    first = END_OF_RUN if any("run" in each.marks for each in spellings) else ""
    give = "scanner->cursor = cursor; return {};" if notation.mark("through") else "return LX_TOKEN({});"
    rules, at_end, otherwise = [], give.format("LX_END_TOKEN"), give.format("LX_BAD_TOKEN")
    for each in spellings:
        number = notation.spellings.index(each) + parsers.FIRST_SPELLING
        steps = f"/* rule {number} */{at(each.place)}{action(notation, each, kinds)}"
        rules.append(f"// {each.place.path}:{each.place.line}")
        if each.rule.pattern is ANY_BYTE:
            otherwise = steps
        elif each.pattern != EMPTY:
            rules.append(f"{each.rule.text} {{ {'' if 'run' in each.marks else first}{steps} }}")
        elif each.rule.lookahead:
            rules.append(f"{each.rule.text.partition('/')[2]} {{ {first}cursor = start; {steps} }}")
        if patterns.matches(each.pattern, "") and not each.rule.lookahead:
            at_end = otherwise = f"cursor = start; {steps}"
    rules += [f"$ {{ {first}{at_end} }}", f"* {{ {first}{otherwise} }}"]
    tags = dict.fromkeys(tag for each in spellings for tag in tags_of(each))
    declarations = " ".join(f"LX_UNUSED const uint8_t *{tag} = NULL;" for tag in tags)
    return STATE.format(name=function_name(notation, state), tags=declarations, rules="\n".join(rules))


def scanner(notation: Notation, kinds: Kinds) -> str:
    name = notation.name
    given = Scanner(BASES / "common/scanner.re", []).definitions
    definitions = [f"{word} ={text};" for word, text in notation.definitions.items() if word not in given]
    cases = [
        f"{'default' if state == notation.states[-1] else f'case {state_constant(notation, state)}'}: "
        f"token = {function_name(notation, state)}(scanner, phrase); break;"
        for state in notation.states
    ]
    return "\n".join(
        [
            '/*!include:re2c "scanner.re" */',
            includes(notation),
            *("/*!re2c", *definitions, "*/"),
            *(
                f'/*!include:re2c "{each}" */'
                for each in notation.mark("with").split()
                if each.endswith(".re")
            ),
            *(state_function(notation, state, kinds) for state in notation.states),
            f"int {name}_scan(lx_scanner *scanner, lx_phrase *phrase)\n{{",
            *("int token;", "do switch (scanner->state) {", *cases, "} while (token == LX_SKIPPED);"),
            "return token;\n}\n",
        ]
    )


def trace_back(messages: str, path: Path, text: str) -> str:
    """Puts the author's own file and line into re2c's messages about the text that was written for it."""

    def place(found: re.Match[str]) -> str:
        above = re.findall(r"(?m)^// (.*:\d+)$", "\n".join(text.split("\n")[: int(found[1])]))
        return f"{above[-1]}:" if above else found[0]

    return re.sub(rf"{re.escape(str(path))}:(\d+):\d+:", place, messages)
