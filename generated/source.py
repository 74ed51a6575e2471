"""A cursor over a .y or .re file, and the error that points into one."""

import re
from pathlib import Path

C_STRING = r'"(?:\\.|[^"\\\n])*"'
C_CHARACTER = r"'(?:\\.|[^'\\\n])*'"
COMMENT = r"//[^\n]*|/\*.*?\*/"
BLANKS = re.compile(rf"(?:\s+|{COMMENT})*", re.DOTALL)
BRACES = re.compile(rf"{COMMENT}|{C_STRING}|{C_CHARACTER}|[{{}}]", re.DOTALL)


class MistakeError(Exception):
    """A mistake of the author's, written as a compiler would."""

    def __init__(self, path: Path, line: int, message: str, *notes: str) -> None:
        super().__init__("\n    ".join([f"{path}:{line}: error: {message}", *notes]))


def c_string(text: str) -> str:
    """Question marks are escaped, because two may start a trigraph."""
    escaped = re.sub(r'[\\"]|(?<=\?)\?', r"\\\g<0>", text)
    return '"' + escaped.replace("\n", '\\n"\n"') + '"'


class Source:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = path.read_text(encoding="utf-8", errors="replace")
        self.at = 0

    @property
    def line(self) -> int:
        return self.text.count("\n", 0, self.at) + 1

    def mistake(self, message: str) -> MistakeError:
        return MistakeError(self.path, self.line, message)

    def at_end(self) -> bool:
        """Passes over blanks and comments."""
        blanks = BLANKS.match(self.text, self.at)
        self.at = blanks.end() if blanks else self.at
        return self.at == len(self.text)

    def take(self, pattern: str) -> str:
        """The next word if it matches, or ""."""
        found = not self.at_end() and re.compile(pattern).match(self.text, self.at)
        if not found:
            return ""
        self.at = found.end()
        return found[0]

    def expect(self, pattern: str, what: str) -> str:
        if word := self.take(pattern):
            return word
        raise self.mistake(f"expected {what}")

    def take_block(self) -> str:
        """C code in braces if it comes next, or ""."""
        if not self.take(r"\{"):
            return ""
        start, depth = self.at - 1, 1
        for found in BRACES.finditer(self.text, self.at):
            depth += {"{": 1, "}": -1}.get(found[0], 0)
            if depth == 0:
                self.at = found.end()
                return self.text[start : self.at]
        raise self.mistake('this "{" is never closed')
