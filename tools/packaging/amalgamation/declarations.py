"""Finds what a file declares at file scope. It reads every branch of an #if, and needs no list of types."""

from collections.abc import Iterator
from dataclasses import dataclass

from tokens import Word, group_end, split

AGGREGATES = ("struct", "union", "enum")
QUALIFIERS = ("const", "volatile", "restrict", "_Atomic")


@dataclass
class Declaration:
    words: list[Word]  # Without a function's body.
    names: list[str]  # Of its functions, objects or typedefs.
    type_names: list[str]  # The tags and enum constants that it defines on the way.
    is_function: bool

    def specifier(self, keyword: str) -> Word | None:
        return next((word for word in without_groups(self.words) if word.text == keyword), None)


def without_groups(words: list[Word]) -> Iterator[Word]:
    at = 0
    while at < len(words):
        yield words[at]
        at = group_end(words, at) if words[at].text in ("(", "[", "{") else at + 1


def declared_name(words: list[Word]) -> tuple[Word | None, bool]:
    """The name in one declarator, which may follow its type, and whether it is a function's."""
    name, at = None, 0
    while at < len(words) and words[at].text not in ("=", "[", ":", ")"):
        word, before = words[at], words[at - 1].text if at else ""
        if word.text == "{" or (word.text == "(" and before == "_Atomic"):
            at = group_end(words, at)
            continue
        if word.text == "(" and words[at + 1].text != "*":
            return name, True
        if word.is_name and word.text not in AGGREGATES + QUALIFIERS and before not in AGGREGATES:
            name = word
        at += 1
    return name, False


def aggregates(words: list[Word]) -> Iterator[tuple[str, str, list[Word]]]:
    """The keyword, the tag if any, and the body of every struct, union and enum that is defined."""
    for at, word in enumerate(words[:-2]):
        if word.text in AGGREGATES:
            tag = words[at + 1].text if words[at + 1].is_name else ""
            start = at + 1 + bool(tag)
            if words[start].text == "{":
                yield word.text, tag, words[start + 1 : group_end(words, start) - 1]


def mark_members(words: list[Word]) -> None:
    """Marks members where they are declared and in offsetof. After "." and "->" they are marked already."""
    for keyword, _, body in aggregates(words):
        for member in split(body, ";") if keyword != "enum" else []:
            for declarator in split(member, ","):
                if name := declared_name(declarator)[0]:
                    name.origin.is_member = True
    for at, word in enumerate(words):
        if word.text == "offsetof":
            split(words[at + 2 : group_end(words, at + 1) - 1], ",")[1][0].origin.is_member = True


def read_declaration(words: list[Word]) -> Declaration:
    declarators = [declared_name(declarator) for declarator in split(words, ",")]
    type_names = []
    for keyword, tag, body in aggregates(words):
        type_names += [tag] if tag else []
        type_names += [constant[0].text for constant in split(body, ",") if constant and keyword == "enum"]
    return Declaration(words, [name.text for name, _ in declarators if name], type_names, declarators[0][1])


def declarations(words: list[Word]) -> Iterator[Declaration]:
    """The words have had their macros expanded."""
    start = at = 0
    while at < len(words):
        text = words[at].text
        is_body = text == "{" and words[at - 1].text == ")" and declared_name(words[start:at])[1]
        end, at = at, group_end(words, at) if text in ("(", "[", "{") else at + 1
        if text == ";" or is_body:
            if end > start and words[start].text != "_Static_assert":
                yield read_declaration(words[start:end])
            start = at
