"""A parser and a generator that know a notation only by what `ludex grammar` prints."""

import codecs
import functools
import re

WORD = re.compile(r"""(?:"(?:\\.|[^"])*"|'(?:\\.|[^'])*')i?|\[(?:\\.|[^\]])*\]|<[^>]*>|\w+|\S""")
LIKELY_BYTES = b"\n\t" + bytes(range(0x20, 0x7F))


def read_item(words):
    word = words.pop(0)
    item = read_choice(words) if word == "(" else ("&", read_item(words)) if word == "&" else word
    while words and words[0] in ("?", "*", "+"):
        item = (words.pop(0), item)
    return item


def read_choice(words):
    """Nested tuples, of which the first item is the sign."""
    alternatives = [[]]
    while words and words[0] != ")":
        if words[0] == "|":
            alternatives.append([])
            words.pop(0)
        elif words[0] == "-":
            words.pop(0)
            alternatives[-1][-1] = ("-", alternatives[-1][-1], read_item(words))
        else:
            alternatives[-1].append(read_item(words))
    del words[:1]
    return ("|", *(each[0] if len(each) == 1 else ("sequence", *each) for each in alternatives))


def read_rules(text):
    _, *pieces = re.split(r"(?m)^(\w+) +::=", text)
    return {
        name: read_choice(WORD.findall(body)) for name, body in zip(pieces[::2], pieces[1::2], strict=True)
    }


def bytes_of(string):
    spelt = re.sub(r"\\u(\w{4})", lambda code: chr(int(code[1], 16)), string.removesuffix("i")[1:-1])
    return codecs.escape_decode(spelt.encode())[0]


@functools.cache
def pattern_of(word):
    if word[0] == "[":
        inner = re.sub(r"(?<!\\)[\[&|~]", r"\\\g<0>", word[1:])
        return re.compile(b"." if word == "[^]" else b"[" + inner.encode(), re.DOTALL)
    return re.compile(re.escape(bytes_of(word)), re.IGNORECASE * word.endswith("i"))


class Grammar:
    def __init__(self, text):
        self.rules = read_rules(text)
        self.phrases = read_rules(text.split("\n\n")[0])
        self.rivals = [body[1:] for name, body in self.rules.items() if re.match(r"token(_|$)", name)]

    def rivals_of(self, token):
        return [each for each in self.rivals if token in each] or [(token,)]

    def takes(self, data):
        reading = Reading(self, data)
        ends = reading.ends(next(iter(self.rules)), 0, in_token=False)
        return len(data) in ends or any(
            reading.next_token(rivals, end) == (None, len(data)) for end in ends for rivals in self.rivals
        )

    def draw(self, rng, node=None, depth=0, in_token=False):
        """Its tokens may run together, and so be read as others."""
        node = node or next(iter(self.rules))
        if isinstance(node, str):
            return self.draw_word(rng, node, depth, in_token)
        sign, *items = node
        if sign == "&":
            return b""
        if sign == "|":
            items = items[:1] if depth > 12 else [rng.choice(items)]
        elif sign == "-":
            items = items[:1]
        elif sign != "sequence":
            items *= rng.randint(sign == "+", 1 if sign == "?" else 3) if depth < 12 else sign == "+"
        return b"".join(self.draw(rng, item, depth, in_token) for item in items)

    def draw_word(self, rng, word, depth, in_token):
        if word in self.phrases:
            return self.draw(rng, self.rules[word], depth + 2)
        if not in_token:
            skipped = [each for each in rng.choice(self.rivals_of(word)) if each.startswith("between_")]
            gap = self.draw(rng, skipped[0], in_token=True) if skipped and rng.random() < 0.8 else b""
            return gap + self.draw_word(rng, word, depth, in_token=True)
        if word in self.rules:
            return self.draw(rng, self.rules[word], in_token=True)
        if word[0] != "[":
            return bytes_of(word)
        held = [byte for byte in range(1, 256) if pattern_of(word).match(bytes([byte]))]
        return bytes([rng.choice([byte for byte in held if byte in LIKELY_BYTES] or held)])


class Reading:
    """Finds every offset at which an expression can end."""

    def __init__(self, grammar, text):
        self.grammar, self.text, self.known, self.tokens = grammar, text, {}, {}

    def named(self, name, at):
        """A rule that uses itself is tried again until it finds nothing new."""
        key, in_token = (name, at), name not in self.grammar.phrases
        if key not in self.known:
            self.known[key], count = set(), len(self.known) + 1
            while (found := self.ends(self.grammar.rules[name], at, in_token)) != self.known[key]:
                self.known[key] = found
                if in_token:
                    break
                for stale in [each for each in list(self.known)[count:] if each[1] == at]:
                    del self.known[stale]
        return self.known[key]

    def matches(self, node, at):
        """Pairs of how far a token looks, and where it ends."""
        if isinstance(node, str) and node in self.grammar.rules and node not in self.grammar.phrases:
            return self.matches(self.grammar.rules[node], at)
        sign, *items = ("word",) if isinstance(node, str) else node
        if sign == "&":
            return {(reach, at) for reach in self.ends(items[0], at)}
        if sign in ("|", "?"):
            return (
                {(at, at)}
                if sign == "?" and not self.matches(items[0], at)
                else {pair for item in items for pair in self.matches(item, at)}
            )
        if sign == "sequence":
            return {pair for end in self.ends(node[:-1], at) for pair in self.matches(items[-1], end)}
        return {(end, end) for end in self.ends(node, at)}

    def next_token(self, rivals, at):
        """The longest of them after any skipped text, and its end; or None, and where that text ends."""
        if (rivals, at) not in self.tokens:
            found = [
                (reach, -rank, end)
                for rank, each in enumerate(rivals)
                for reach, end in self.matches(each, at)
            ]
            _, rank, end = max(found, default=(0, 1, at))
            token = rivals[-rank] if found else None
            is_skipped = token and token.startswith("between_")
            self.tokens[rivals, at] = (
                self.next_token(rivals, end) if is_skipped else (token, end if found else at)
            )
        return self.tokens[rivals, at]

    def ends(self, node, at, in_token=True):
        if isinstance(node, str):
            if node in self.grammar.phrases or (in_token and node in self.grammar.rules):
                return self.named(node, at)
            if in_token:
                return {found.end() for found in [pattern_of(node).match(self.text, at)] if found}
            found = (self.next_token(rivals, at) for rivals in self.grammar.rivals_of(node))
            return {end for token, end in found if token == node}
        sign, *items = node
        if sign == "|":
            return set().union(*(self.ends(item, at, in_token) for item in items))
        if sign == "-":
            return self.ends(items[0], at) - self.ends(items[1], at)
        if sign == "&":
            return {at} if self.ends(items[0], at) else set()
        found = fresh = {at}
        if sign == "sequence":
            for item in items:
                found = set().union(*(self.ends(item, start, in_token) for start in found))
            return found
        found = set() if sign == "+" else {at}
        while fresh := set().union(*(self.ends(items[0], start, in_token) for start in fresh)) - found:
            found, fresh = found | fresh, set() if sign == "?" else fresh
        return found
