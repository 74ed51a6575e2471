"""Adapt the C that lemon writes to the template parser.lt."""

import re

RULES_WITH_ACTION = re.compile(r"((?:^ +case \d+: /\* .*\n)+)((?:.*\n)*?) {8}break;\n", re.MULTILINE)
RULES_WITHOUT_ACTION = re.compile(r"^ +default:\n((?: +/\* \(\d+\) .*\n)*) {8}break;\n", re.MULTILINE)


def cases(numbers: list[str], action: str = "") -> str:
    return "".join(
        f"      case {number}:\n{action}        return yy_replace(yymsp, {number});\n" for number in numbers
    )


def separate_rules(text: str) -> str:
    """lemon lets rules share a case. With a case for each, a rule's length and symbol are constants."""
    text = RULES_WITH_ACTION.sub(lambda found: cases(re.findall(r"case (\d+):", found[1]), found[2]), text)
    return RULES_WITHOUT_ACTION.sub(lambda found: cases(re.findall(r"/\* \((\d+)\)", found[1])), text)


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
    return renumber_lines(separate_rules(text), name)
