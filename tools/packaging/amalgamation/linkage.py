"""Lets many files share one translation unit: their own names are kept apart, and what they shared
through the linker becomes static."""

from collections import Counter
from itertools import pairwise

from declarations import AGGREGATES, Declaration, declarations, mark_members
from sources import Source
from tokens import Macro, expand, words_of

# ISO C cannot declare a static array ahead of its size, so other compilers leave shared objects external.
PREAMBLE = """\
#ifdef __GNUC__
#define LX_SHARED_DECLARATION __extension__ static
#define LX_SHARED_DEFINITION static
#else
#define LX_SHARED_DECLARATION extern
#define LX_SHARED_DEFINITION
#endif
"""


def is_public(name: str) -> bool:
    return name.startswith(("ludex_", "LUDEX_"))


def macro_names(source: Source) -> set[str]:
    return {line.operands[0] for line in source.definitions}


def tags_mentioned(source: Source) -> set[str]:
    texts = [token.text for line in source.lines for token in line.code]
    return {tag for keyword, tag in pairwise(texts) if keyword in AGGREGATES and tag.isidentifier()}


def read_declarations(source: Source, configuration: Source) -> list[Declaration]:
    macros: dict[str, Macro] = {}
    for each in (source, *source.sees, configuration):
        for line in each.definitions:
            if line.operands[0] not in macros:
                macros[line.operands[0]] = Macro.read(line)
    words = words_of(token for line in source.lines if not line.directive for token in line.code)
    try:
        mark_members(words)
        return list(declarations(list(expand(words, macros))))
    except ValueError as error:
        raise SystemExit(f"{source.title}: {error}") from error


def is_external(declaration: Declaration) -> bool:
    return not declaration.specifier("static") and not declaration.specifier("typedef")


def static_macro(switch: str) -> str:
    """It says `static` only if that part is compiled. An inline function may mention one that is left out,
    and a static function would then have to be defined."""
    return f"LX_STATIC_IF_{switch}"


def static_for_functions(sources: list[Source], declared: dict[Source, list[Declaration]]) -> dict[str, str]:
    """The functions of the parts that can be left out, each with its part's macro."""
    return {
        name: static_macro(switch)
        for source in sources
        if not source.is_header
        for condition in source.conditions
        for switch in condition
        for declaration in declared[source]
        if declaration.is_function and is_external(declaration)
        for name in declaration.names
    }


def make_static(declaration: Declaration, static: str) -> None:
    if keyword := declaration.specifier("extern"):
        keyword.origin.text = static if declaration.is_function else "LX_SHARED_DECLARATION"
    else:
        declaration.words[0].origin.prefix = (
            f"{static} " if declaration.is_function else "LX_SHARED_DEFINITION "
        )


def unite(sources: list[Source], configuration: Source) -> dict[Source, dict[str, str]]:
    """Edits the sources, and returns the new names to write each with. A header precedes its includers."""
    declared = {source: read_declarations(source, configuration) for source in sources}
    tags = {source: tags_mentioned(source) for source in sources if source.is_header}
    conditional = static_for_functions(sources, declared)
    # A header may declare a function of a part that this build lacks altogether.
    defined = {
        name for source in sources if not source.is_header for each in declared[source] for name in each.names
    }
    own: dict[Source, set[str]] = {}
    shared: set[str] = set()
    for source in sources:
        external = [each for each in declared[source] if each.names and is_external(each)]
        names = {name for each in declared[source] for name in each.type_names}
        names.update(name for each in declared[source] if not is_external(each) for name in each.names)
        # What a header has declared, such as an opaque struct, stays the header's.
        inherited = (own[header] | tags[header] for header in source.sees)
        own[source] = (names | macro_names(source)).difference(*inherited)
        for declaration in external:
            shared.update(set(declaration.names) - names)
            absent = declaration.is_function and declaration.names[0] not in defined
            if not absent and not any(map(is_public, declaration.names)):
                make_static(declaration, conditional.get(declaration.names[0], "static"))

    in_headers = Counter(name for source in sources if source.is_header for name in own[source])
    given: dict[Source, dict[str, str]] = {}
    for number, source in enumerate(sources, 1):
        clashing = {name for name in own[source] if name in shared or in_headers[name] > source.is_header}
        # A C file's names could also clash with any system header of another file. Its macros end with it.
        private = set() if source.is_header else own[source] - macro_names(source)
        given[source] = {name: f"{name}__{number}" for name in clashing | private if not is_public(name)}
    return {
        source: {old: new for each in (*source.sees, source) for old, new in given[each].items()}
        for source in sources
    }
