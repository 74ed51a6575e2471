"""What the generator needs to know of a scanner rule's pattern."""

import re

from expression import SUFFIXES, Expression, Kind, parts, replace_names

FIXED = (Kind.TEXT, Kind.ANY_CASE)
# A sample of a class is the first of these that it holds.
LIKELY_BYTES = b"1a A" + bytes(range(0x21, 0x100)) + bytes(range(1, 0x20))


def resolved(pattern: Expression) -> Expression:
    return replace_names(pattern, lambda name: resolved(name.items[0]))


def raw(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def class_regex(bracketed: str) -> bytes:
    return (
        rb"[\x00-\xFF]"
        if bracketed == "[^]"
        else b"[" + raw(re.sub(r"(?<!\\)[\[&|~]", r"\\\g<0>", bracketed[1:]))
    )


def regex(pattern: Expression) -> bytes:
    items = [b"(?:%s)" % regex(item) for item in pattern.items]
    if pattern.kind in FIXED:
        return (b"(?i:%s)" if pattern.kind is Kind.ANY_CASE else b"%s") % re.escape(raw(pattern.text))
    if pattern.kind is Kind.CLASS:
        return class_regex(pattern.text)
    if pattern.kind is Kind.EXCEPT:
        return b"(?!%s)%s" % (items[1], items[0])
    if pattern.kind in SUFFIXES:
        return items[0] + SUFFIXES[pattern.kind].encode()
    return (b"|" if pattern.kind is Kind.CHOICE else b"").join(items)


def matches(pattern: Expression, text: str) -> bool:
    return bool(re.fullmatch(regex(pattern), raw(text)))


def sample(pattern: Expression) -> bytes:
    """A short text that it matches."""
    if pattern.kind in FIXED:
        return raw(pattern.text)
    if pattern.kind in (Kind.CLASS, Kind.EXCEPT):
        candidates = (bytes([byte]) for byte in LIKELY_BYTES)
        return next((each for each in candidates if re.fullmatch(regex(pattern), each)), b"")
    if pattern.kind in (Kind.OPTIONAL, Kind.ANY_NUMBER):
        return b""
    return b"".join(map(sample, pattern.items if pattern.kind is Kind.SEQUENCE else pattern.items[:1]))


def is_fixed(pattern: Expression) -> bool:
    return all(item.kind in FIXED for item in parts(pattern))


def quotes(pattern: Expression) -> tuple[bytes, bytes]:
    """The strings at its two ends."""
    items = parts(pattern)
    varying = [index for index, item in enumerate(items) if item.kind not in FIXED]
    if not varying:
        return b"", b""
    return b"".join(map(sample, items[: varying[0]])), b"".join(map(sample, items[varying[-1] + 1 :]))


def has_escapes(pattern: Expression) -> bool:
    inner = (each for item in parts(pattern) if item.kind not in FIXED for each in item.walk())
    return any(each.kind is Kind.TEXT and each.text.startswith("\\") for each in inner)


def for_re2c(pattern: Expression) -> str:
    items = [f"({for_re2c(item)})" for item in pattern.items]
    if pattern.kind in FIXED:
        quote = "'" if pattern.kind is Kind.ANY_CASE else '"'
        return (
            quote
            + "".join(
                chr(byte) if bytes([byte]).isalnum() else f"\\x{byte:02X}" for byte in raw(pattern.text)
            )
            + quote
        )
    if pattern.kind is Kind.CLASS:
        return pattern.text
    if pattern.kind in SUFFIXES:
        return items[0] + SUFFIXES[pattern.kind]
    return {Kind.CHOICE: " | ", Kind.EXCEPT: " \\ ", Kind.SEQUENCE: " "}[pattern.kind].join(items) or '""'
