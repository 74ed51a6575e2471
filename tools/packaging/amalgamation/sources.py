"""The library's files and how they include one another."""

from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from tokens import Line, read_lines

# The amalgamation has its own ludex.h beside it, and its own choice of notations.
PROVIDED = ("ludex.h", "notations.h")

# Macros LUDEX_WITH_* that must all be true.
Condition = frozenset[str]


@dataclass(eq=False)
class Source:
    """A C file, or a header that is written once, ahead of them all."""

    title: str
    is_header: bool
    lines: list[Line] = field(default_factory=list)
    includes: list[tuple["Source", Condition]] = field(default_factory=list)
    conditions: set[Condition] = field(default_factory=set)  # It is compiled when any of them holds.
    sees: list["Source"] = field(default_factory=list)  # Its headers, direct or not.

    @property
    def definitions(self) -> list[Line]:
        return [line for line in self.lines if line.directive == "define"]

    def require(self, condition: Condition) -> None:
        if not any(known <= condition for known in self.conditions):
            self.conditions = {known for known in self.conditions if not condition < known} | {condition}
            for header, own in self.includes:
                header.require(condition | own)


def is_read_once(lines: list[Line]) -> bool:
    """Whether a header has a guard, or needs none. Any other is a template, to be pasted each time."""
    code = [line for line in lines if line.code]
    has_guard = [line.directive for line in code[:2]] == ["ifndef", "define"] and code[
        -1
    ].directive == "endif"
    return has_guard or all(line.directive == "define" for line in code)


def notations_tested(line: Line) -> Condition:
    """What an #if demands, if it only asks for notations. Including a header too often does no harm."""
    names = frozenset(line.operands) - {"&"}
    return names if all(name.startswith("LUDEX_WITH_") for name in names) else frozenset()


class Library:
    def __init__(self, root: Path, generated: Path, absent: Condition) -> None:
        self.root, self.generated = root.resolve(), generated.resolve()
        self.absent = absent  # The macros of the parts that the build leaves out, and makes no headers for.
        self.headers: dict[Path, Source] = {}  # Each after those that it includes.
        self.units: list[Source] = []
        self.paths_read: set[Path] = set()

    def add_unit(self, path: Path, condition: Condition) -> None:
        self.units.append(self.load(path, self.read(path), is_header=False))
        self.units[-1].require(condition)

    def configuration(self) -> Source:
        """The build's notations.h, for the macros that declarations use."""
        return Source("notations.h", is_header=True, lines=self.read(self.generated / "notations.h"))

    def read(self, path: Path) -> list[Line]:
        self.paths_read.add(path)
        lines = read_lines(path.read_text(encoding="utf-8"))
        if path.parent == self.generated:
            # The generators' banners and #line name the build's folders.
            lines = [line for line in lines[not lines[0].code :] if line.directive != "line"]
        return lines

    def find(self, name: str, includer: Path) -> Path:
        for folder in (includer.parent, self.root / "src", self.root / "src/include", self.generated):
            if (folder / name).is_file():
                return (folder / name).resolve()
        raise SystemExit(f"{includer}: cannot find {name}")

    def load(self, path: Path, lines: list[Line], is_header: bool) -> Source:
        base = self.generated.parent if path.parent == self.generated else self.root
        # The rules of an added notation may lie anywhere.
        source = Source(
            path.relative_to(base).as_posix() if path.is_relative_to(base) else path.name, is_header
        )
        self.paste(source, path, lines, [])
        seen = (each for header, _ in source.includes for each in (*header.sees, header))
        source.sees = list(dict.fromkeys(seen))
        return source

    def paste(self, source: Source, path: Path, lines: list[Line], open_ifs: list[Condition]) -> None:
        for line in lines:
            if line.directive in ("else", "elif", "endif"):
                open_ifs.pop()
            if line.directive in ("if", "ifdef", "ifndef", "else", "elif"):
                open_ifs.append(notations_tested(line) if line.directive == "if" else frozenset())
            if line.directive != "include" or line.operands[0] == "<":
                source.lines.append(line)
            elif (name := line.operands[0].strip('"')) not in PROVIDED and self.absent.isdisjoint(
                chain(*open_ifs)
            ):
                self.include(source, self.find(name, path), open_ifs)

    def include(self, source: Source, path: Path, open_ifs: list[Condition]) -> None:
        if path not in self.headers:
            lines = self.read(path)
            if not is_read_once(lines):
                self.paste(source, path, lines, open_ifs)
                return
            self.headers[path] = self.load(path, lines, is_header=True)
        source.includes.append((self.headers[path], frozenset(name for each in open_ifs for name in each)))
