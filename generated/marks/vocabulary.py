"""The marks that there are, and how one is written."""

import re
from dataclasses import dataclass
from pathlib import Path

import checks
import re2c_source
from source import C_CHARACTER, C_STRING, MistakeError

MARK = re.compile(r"//@(.*)")
KIND = r"\w+"


@dataclass(frozen=True)
class Form:
    argument: str  # A regular expression.
    shown: str = ""  # For messages; empty if the mark takes nothing.
    with_c: bool | None = False  # Whether it belongs to a grammar that has the mark `with`. None for any.


TOKEN_MARKS = {
    "number": Form(r"(-?\d{1,15})\.\.(-?\d{1,15})", "LOW..HIGH"),
    "means": Form(r'"[^"\\]*"|[^\s"\\]+', "VALUE"),
    "gap": Form(C_STRING, '"TEXT"'),
    "numbering": Form(C_STRING, '"TEXT"'),
    "quoted": Form(""),
    "fold": Form(""),
    "silent": Form("", with_c=None),
    "refused": Form("", with_c=None),
    "leaf": Form(f"({KIND})?", "[KIND]", with_c=True),
    "value": Form(r"\S.*", "C", with_c=True),
    "call": Form(r"\S.*", "C", with_c=True),
    "run": Form("", with_c=True),
    "grammar": Form(r"[a-z]\w*", "NAME", with_c=True),
}
RULE_MARKS = {
    "gap": TOKEN_MARKS["gap"],
    "node": Form(rf"({KIND}( {KIND})*)?", "[KIND...]", with_c=True),
    "call": TOKEN_MARKS["call"],
}
FILE_MARKS = {
    "notation": Form(rf"({C_STRING})\s+(\S.*)", '"summary" EXAMPLE', with_c=None),
    "game": Form(r"([a-z]+)\s+([a-z]+)", "FIRST SECOND"),
    "extends": Form(r"\w+", "BASE"),
    "role": Form(r"(\w+)\s+([^\s|]+)", "ROLE TAG"),
    "starts": Form(r"[A-Z]\w*", "TOKEN"),
    "with": Form(r"\S+\.h( \S+\.(h|re))*", "HEADER.h [MORE.re]...", with_c=True),
    "advise": Form(r"\w+", "FUNCTION", with_c=True),
    "through": Form(r"\w+", "FUNCTION", with_c=True),
    "kinds": Form(r"[A-Z_]+|[a-z_]+( [a-z_]+)*", "KIND...", with_c=True),
    "shares": Form(r"[a-z]\w*", "NAME", with_c=True),
}


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def mistake(self, message: str, *notes: str) -> MistakeError:
        return MistakeError(self.path, self.line, message, *notes)


def unquoted(string: str) -> str:
    return re2c_source.read_string(string).text


def read_mark(text: str, allowed: dict[str, Form], place: Place) -> tuple[str, str]:
    name, argument = (*text.split(maxsplit=1), "", "")[:2]
    if name in allowed and re.fullmatch(allowed[name].argument, argument):
        return name, argument
    if name in allowed:
        raise place.mistake(f"write this mark as `{f'{name} {allowed[name].shown}'.strip()}`")
    if name in FILE_MARKS:
        raise place.mistake(f"the mark {name} stands on a line of its own in the .y file")
    if name in TOKEN_MARKS or name in RULE_MARKS or name.startswith('"'):
        owner = "a rule" if name in RULE_MARKS else "the action of a token"
        raise place.mistake(f"the mark {name} stands after {owner}, on its line")
    known = [*TOKEN_MARKS, *RULE_MARKS, *FILE_MARKS]
    raise place.mistake(f"there is no mark `{name}`", *checks.suggestion(name, known))


def split_marks(text: str) -> list[str]:
    """At the commas that stand outside strings and brackets."""
    marks, depth = [""], 0
    for word in re.findall(rf"{C_STRING}|{C_CHARACTER}|.", text):
        depth += (word in "([{") - (word in ")]}")
        if word == "," and not depth:
            marks.append("")
        else:
            marks[-1] += word
    return list(filter(None, map(str.strip, marks)))


def read_rule_marks(text: str, allowed: dict[str, Form], place: Place) -> dict[str, str]:
    """A token's name in messages is kept as the mark "name"."""
    marks = {}
    for each in split_marks(text):
        is_name = allowed is TOKEN_MARKS and re.fullmatch(C_STRING, each)
        name, argument = ("name", unquoted(each)) if is_name else read_mark(each, allowed, place)
        if name in marks:
            raise place.mistake(f"this rule has two marks for its {name}")
        marks[name] = argument
    return marks


def marked_lines(path: Path) -> dict[int, tuple[str, bool]]:
    """By line: its marks, and whether they stand alone. Those that end in a comma go on in the next line."""
    found: dict[int, tuple[str, bool]] = {}
    unfinished = 0
    for number, line in enumerate(path.read_text(encoding="utf-8", errors="replace").split("\n"), 1):
        mark = MARK.search(line)
        is_alone = bool(mark and not line[: mark.start()].strip())
        if mark and is_alone and unfinished:
            found[unfinished] = (f"{found[unfinished][0]} {mark[1].strip()}", False)
        elif mark:
            found[number] = (mark[1].strip(), is_alone)
            unfinished = 0 if is_alone else number
        if not (mark and line.rstrip().endswith(",")):
            unfinished = 0
    return found
