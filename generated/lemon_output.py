"""Adapt the C that lemon writes to the template parser.lt."""

import re

RULES_WITH_ACTION = re.compile(r"((?:^ +case \d+: /\* .*\n)+)((?:.*\n)*?) {8}break;\n", re.MULTILINE)
RULES_WITHOUT_ACTION = re.compile(r"^ +default:\n((?: +/\* \(\d+\) .*\n)*) {8}break;\n", re.MULTILINE)
PACKED_TABLE = re.compile(
    r"^static const [\w ]+ yy_(action|lookahead|shift_ofst|reduce_ofst|default)\[\] = \{\n([^}]*)\};\n",
    re.MULTILINE,
)


def cases(numbers: list[str], action: str = "") -> str:
    return "".join(
        f"      case {number}:\n{action}        return yy_replace(yymsp, {number});\n" for number in numbers
    )


def separate_rules(text: str) -> str:
    """lemon lets rules share a case. With a case for each, a rule's length and symbol are constants."""
    text = RULES_WITH_ACTION.sub(lambda found: cases(re.findall(r"case (\d+):", found[1]), found[2]), text)
    return RULES_WITHOUT_ACTION.sub(lambda found: cases(re.findall(r"/\* \((\d+)\)", found[1])), text)


def constant(text: str, name: str) -> int:
    return int(text.partition(f"#define {name} ")[2].split()[0])


def unpack_tables(text: str) -> str:
    """lemon overlaps the rows of its table to save room. Whole rows take one look-up a step, not three."""
    packed = {
        name: [int(number) for number in re.findall(r"(-?\d+),", body)]
        for name, body in PACKED_TABLE.findall(text)
    }
    if not packed:
        return text
    tokens, symbols = constant(text, "YYNTOKEN"), constant(text, "YYNOCODE")

    def action(state: int, symbol: int) -> int:
        offsets = packed["shift_ofst" if symbol < tokens else "reduce_ofst"]
        index = offsets[state] + symbol if state < len(offsets) else -1
        listed = 0 <= index < len(packed["action"]) and packed["lookahead"][index] == symbol
        return packed["action"][index] if listed else packed["default"][state]

    states = range(len(packed["default"]))
    rows = "".join(
        f"  {{{', '.join(str(action(state, symbol)) for state in states)}}},\n" for symbol in range(symbols)
    )
    table = f"static const YYACTIONTYPE yy_actions[][{len(states)}] = {{\n{rows}}};\n"
    return PACKED_TABLE.sub(lambda found: table if found[1] == "action" else "", text)


def renumber_lines(text: str, name: str) -> str:
    """Corrects the #line directives that lead back from an action to the file of this name."""
    lines = text.split("\n")
    for index, line in enumerate(lines):
        if line.startswith("#line ") and line.endswith(f'"{name}"'):
            lines[index] = f'#line {index + 2} "{name}"'
    return "\n".join(lines)


def adapt(text: str, name: str) -> str:
    # These serve the tests of lemon's own template.
    text = re.sub(r" (yytestcase|assert)\(yyruleno[=!]=\d+\);", "", text)
    return renumber_lines(separate_rules(unpack_tables(text)), name)
