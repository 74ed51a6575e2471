"""The preprocessor lines that turn a caller's LUDEX_ONLY_* into the sources' LUDEX_WITH_*."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Part:
    """A notation, or a module that notations share."""

    name: str
    needs: list[str]
    paths: list[Path]  # Empty when the build leaves it out.
    is_notation: bool

    @property
    def switch(self) -> str:
        return f"LUDEX_WITH_{self.name.upper()}"

    @property
    def request(self) -> str:
        return f"LUDEX_ONLY_{self.name.upper()}"


def with_needs(part: Part, parts: list[Part]) -> set[str]:
    names = {part.name}
    for _ in parts:
        names.update([need for each in parts if each.name in names for need in each.needs])
    return names


def any_requested(notations: list[Part]) -> str:
    return " || \\\n    ".join(f"defined({notation.request})" for notation in notations)


def selection(parts: list[Part]) -> Iterator[str]:
    notations = [part for part in parts if part.is_notation]
    present = [notation for notation in notations if notation.paths]
    yield f"#if {any_requested(notations)}\n#define LX_EVERY_NOTATION 0"
    yield "#else\n#define LX_EVERY_NOTATION 1\n#endif\n"
    for part in parts:
        if part.paths:
            users = [notation for notation in present if part.name in with_needs(notation, parts)]
            yield f"#if LX_EVERY_NOTATION || {any_requested(users)}\n#define {part.switch} 1"
            yield f"#else\n#define {part.switch} 0\n#endif\n"
        else:
            yield f'#ifdef {part.request}\n#error "This ludex.c was made without {part.name}."\n#endif'
            yield f"#define {part.switch} 0\n"
    for notation in present:
        yield f"#if {notation.switch}\n#define LX_LIST_{notation.name}(X) X({notation.name})"
        yield f"#else\n#define LX_LIST_{notation.name}(X)\n#endif"
    yield " \\\n    ".join(["#define LX_NOTATIONS(X)", *(f"LX_LIST_{each.name}(X)" for each in present)])
