"""The preprocessor lines that turn a caller's LUDEX_ONLY, or LUDEX_ONLY_*, into the sources' LUDEX_WITH_*."""

import string
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from linkage import static_macro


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


def either(conditions: list[str]) -> str:
    return " \\\n    ".join(textwrap.wrap(" || ".join(conditions), 100))


def any_requested(notations: list[Part]) -> str:
    return either([f"defined({notation.request})" for notation in notations])


def read_list(notations: list[Part]) -> Iterator[str]:
    """LUDEX_ONLY=pgn,fen. Each name stands for a bit, and one that is no notation's for 0."""
    yield "#ifdef LUDEX_ONLY"
    yield from (f"#define LX_BIT_{each.name} (1ULL << {bit})" for bit, each in enumerate(notations))
    yield f"#define LX_BIT_ (1ULL << {len(notations)})"
    places = [f"n{place}" for place in range(len(notations))]
    bits = [f"LX_BIT_##{place}" for place in places]
    for macro, sign in (("LX_BITS", " | "), ("LX_ALL_KNOWN", " && ")):
        yield f"#define {macro}({', '.join(places)}, ...) ({sign.join(bits)})"
    yield f"#define LX_OVER_NAMES(macro, ...) macro(__VA_ARGS__{',' * len(places)})"
    names = " ".join(each.name for each in notations)
    yield "#if !LX_OVER_NAMES(LX_ALL_KNOWN, LUDEX_ONLY)"
    yield f'#error "LUDEX_ONLY has a name that is no notation. There are: {names}"\n#endif'
    for each in notations:
        yield f"#if LX_OVER_NAMES(LX_BITS, LUDEX_ONLY) & LX_BIT_{each.name} && !defined({each.request})"
        yield f"#define {each.request}\n#endif"
    yield "#endif\n"


def refuse_misspellings(parts: list[Part]) -> Iterator[str]:
    """C cannot list its macros, so this asks for every name that is one letter away from a notation's."""
    names = {part.name.upper() for part in parts if part.is_notation}
    whole = {part.name.upper() for part in parts} | {
        each for name in names for each in (name.lower(), name.title())
    }
    gaps = set()
    for name in names:
        for at in range(len(name) + 1):
            before, after = name[:at], name[at:]
            whole |= {before + after[1:], before + after[1:2] + after[:1] + after[2:]}
            gaps |= {(before, after), (before, after[1:])}
    # The true names have served, and must go, since LX_ANY_LETTER would find them too.
    yield from (f"#undef LUDEX_ONLY_{name}" for name in sorted(names))
    yield "#define LX_IS_SET(macro) (0 - macro - 1 != -1)"
    letters = [f"LX_IS_SET(LUDEX_ONLY_##a##{letter}##b)" for letter in string.ascii_uppercase]
    yield f"#define LX_ANY_LETTER(a, b) ({either(letters)})"
    near = [f"LX_ANY_LETTER({before},{after})" for before, after in sorted(gaps)]
    yield f"#if {either([f'defined(LUDEX_ONLY_{name})' for name in sorted(whole - names)] + near)}"
    yield f'#error "A LUDEX_ONLY_ macro names no notation. There are: {" ".join(sorted(names))}"\n#endif\n'


def selection(parts: list[Part]) -> Iterator[str]:
    notations = [part for part in parts if part.is_notation]
    present = [notation for notation in notations if notation.paths]
    yield from read_list(notations)
    yield f"#if {any_requested(notations)}\n#define LX_EVERY_NOTATION 0"
    yield "#else\n#define LX_EVERY_NOTATION 1\n#endif\n"
    for part in parts:
        if part.paths:
            users = [notation for notation in present if part.name in with_needs(notation, parts)]
            yield f"#if LX_EVERY_NOTATION || {any_requested(users) or 0}\n#define {part.switch} 1"
            yield f"#else\n#define {part.switch} 0\n#endif\n"
        else:
            yield f'#ifdef {part.request}\n#error "This ludex.c was made without {part.name}."\n#endif'
            yield f"#define {part.switch} 0\n"
        macro = static_macro(part.switch)
        yield f"#if {part.switch}\n#define {macro} static\n#else\n#define {macro} extern\n#endif\n"
    yield from refuse_misspellings(parts)
    for notation in present:
        yield f"#if {notation.switch}\n#define LX_LIST_{notation.name}(X) X({notation.name})"
        yield f"#else\n#define LX_LIST_{notation.name}(X)\n#endif"
    yield " \\\n    ".join(["#define LX_NOTATIONS(X)", *(f"LX_LIST_{each.name}(X)" for each in present)])
