"""Join the library's sources into ludex.c, and put ludex.h beside it."""

import argparse
import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path

import linkage
from selection import Part, selection
from sources import Library, Source

BANNER = """\
/* ludex {version}: parsers for the notations of board games and puzzles, in one file.
 * It is generated from ludex's sources; change those instead. To use it: cc app.c ludex.c
 *
 * These macros may be defined while it is compiled:
 *   LUDEX_NO_THREADS  No pthreads: a job runs on the caller's thread.
 *   LUDEX_PORTABLE    No vector instructions.
 *   LUDEX_ONLY=a,b    Only these notations, and those they need. LUDEX_ONLY_NAME does the same for one:
{requests}
 *
{licence}
 */
#include "ludex.h"
"""

# A compiler forgives these in a header or an external function, which here they no longer are. They stay
# off to the end of the file, which is where gcc reports a function of a part that was left out.
UNUSED_IN_HEADERS = ["unused-function", "unused-const-variable"]


def ignore(warnings: list[str]) -> str:
    ignored = "".join(f'#pragma GCC diagnostic ignored "-W{warning}"\n' for warning in warnings)
    return f"#ifdef __GNUC__\n{ignored}#endif"


def text_of(source: Source, new_names: dict[str, str]) -> str:
    pieces = []
    for line in source.lines:
        for token in line.tokens:
            keeps_name = token.is_member or line.directive in ("include", "pragma")
            pieces.append(
                token.prefix + (token.text if keeps_name else new_names.get(token.text, token.text))
            )
    return "".join(pieces).strip("\n")


def macro_endings(unit: Source, new_names: dict[str, str]) -> Iterator[str]:
    own = linkage.macro_names(unit).difference(*map(linkage.macro_names, unit.sees))
    for name in sorted(own):
        yield f"#undef {new_names.get(name, name)}"


def section(source: Source, new_names: dict[str, str]) -> str:
    text = text_of(source, new_names)
    if not source.is_header:
        text = "\n".join([text, *macro_endings(source, new_names)])
    if frozenset() not in source.conditions:
        condition = " || ".join(sorted(f"({' && '.join(sorted(each))})" for each in source.conditions))
        text = f"#if {condition}\n{text}\n#endif"
    return f"\n/* ======== {source.title} ======== */\n\n{text}"


def banner(version: str, root: Path, parts: list[Part]) -> str:
    requests = " ".join(part.request for part in parts if part.is_notation and part.paths)
    indent = " *" + " " * 21
    licence = (root / "LICENSE").read_text(encoding="utf-8").strip()
    return BANNER.format(
        version=version,
        requests=textwrap.fill(requests, 100, initial_indent=indent, subsequent_indent=indent),
        licence="\n".join(f" * {line}".rstrip() for line in licence.splitlines()),
    )


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--version", required=True)
    parser.add_argument("--root", type=Path, required=True, help="the source tree")
    parser.add_argument("--generated", type=Path, required=True, help="where re2c and lemon wrote")
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--depfile", type=Path)
    parser.add_argument("--core", type=Path, nargs="+", required=True, help="built always, unless a part's")
    for kind in ("--module", "--notation"):
        parser.add_argument(kind, nargs="+", action="append", default=[], metavar=("NAME[:NEED...]", "FILE"))
    return parser.parse_args()


def read_part(words: list[str], is_notation: bool) -> Part:
    name, *needs = words[0].split(":")
    return Part(name, needs, [Path(word).resolve() for word in words[1:]], is_notation)


def main() -> None:
    arguments = read_arguments()
    parts = [read_part(words, is_notation=False) for words in arguments.module]
    parts += [read_part(words, is_notation=True) for words in arguments.notation]
    conditions = {path.resolve(): frozenset[str]() for path in arguments.core}
    conditions |= {path: frozenset([part.switch]) for part in parts for path in part.paths}

    absent = frozenset(part.switch for part in parts if not part.paths)
    library = Library(arguments.root, arguments.generated, absent)
    for path, condition in conditions.items():
        library.add_unit(path, condition)
    sources = [*library.headers.values(), *library.units]
    new_names = linkage.unite(sources, library.configuration())
    body = "\n".join(section(source, new_names[source]) for source in sources)

    opening = [
        banner(arguments.version, library.root, parts),
        ignore(["undef"]),
        *selection(parts),
        "",
        linkage.PREAMBLE,
    ]
    text = "\n".join([*opening, ignore(UNUSED_IN_HEADERS), body, ""])
    arguments.output.write_bytes(text.encode())
    header = library.root / "src/include/ludex.h"
    shutil.copyfile(header, arguments.output.with_suffix(".h"))
    if arguments.depfile:
        paths = [header, library.root / "LICENSE", *sorted(library.paths_read)]
        escaped = (str(path).replace(" ", r"\ ") for path in paths)
        arguments.depfile.write_text(f"{arguments.output}: {' '.join(escaped)}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
