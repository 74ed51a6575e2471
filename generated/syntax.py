"""A notation's syntax for people: its rules without recursive lists, its tokens, and which compete."""

import itertools
from dataclasses import replace
from pathlib import Path

from expression import (
    EMPTY,
    SUFFIXES,
    Expression,
    Kind,
    Syntax,
    choice,
    factor,
    name,
    parts,
    repeat,
    replace_names,
    sequence,
)
from lemon_source import is_token, read_grammar
from marks.reading import END, Alternative, Notation, Spelling, is_marked, read_files
from marks.vocabulary import Place
from re2c_source import Scanner

SPELT_OUT = (Kind.TEXT, Kind.ANY_CASE, Kind.PROSE)
SKIPPED, REFUSED = "between_tokens", "no_token"


def names_in(expression: Expression) -> list[str]:
    return [each.text for each in expression.walk() if each.kind is Kind.NAME]


def without_recursion(symbol: str, alternatives: list[Expression]) -> Expression:
    """list ::= a | list b is a b*, and list ::= a | b list is b* a."""
    itself = (name(symbol),)
    after = [sequence(parts(each)[1:]) for each in alternatives if parts(each)[:1] == itself]
    others = [each for each in alternatives if parts(each)[:1] != itself]
    before = [sequence(parts(each)[:-1]) for each in others if parts(each)[-1:] == itself]
    middle = factor(each for each in others if parts(each)[-1:] != itself)
    return sequence([repeat(Kind.ANY_NUMBER, factor(before)), middle, repeat(Kind.ANY_NUMBER, factor(after))])


def needs_no_name(symbol: str, rules: Syntax) -> bool:
    """Whether a rule exists only because lemon has no signs for options and repeats."""
    body = rules[symbol]
    users = [each for each in rules.values() if symbol in names_in(each)]
    core = body.items[0] if body.kind in SUFFIXES else body
    is_alias = users == [name(symbol)]
    return symbol not in names_in(body) and (symbol.endswith("_opt") or core.kind is Kind.NAME or is_alias)


def read_rules(notation: Notation, start: str) -> Syntax:
    alternatives: dict[str, list[Expression]] = {start: []}
    for rule in notation.alternatives:
        if not any(symbol.endswith("_RUN") for symbol in rule.symbols):  # Such a token only adds speed.
            alternatives.setdefault(rule.name, []).append(sequence(map(name, rule.symbols)))
    rules = {symbol: without_recursion(symbol, each) for symbol, each in alternatives.items()}
    wrapping = {
        rule.name for rule in notation.alternatives if "node" in rule.marks or not notation.mark("with")
    }
    # From the end, where the lists are, so that `rank ::= squares` keeps its name and `squares` goes.
    for symbol in reversed(list(rules)[1:]):
        if (symbol not in wrapping or symbol.endswith("_opt")) and needs_no_name(symbol, rules):
            inline = {symbol: rules.pop(symbol)}
            rules = {key: substitute(body, inline) for key, body in rules.items()}
    reached = in_order_of_use(rules, [start])
    return {symbol: body for symbol, body in rules.items() if symbol in reached}


def substitute(expression: Expression, bodies: Syntax) -> Expression:
    return replace_names(expression, lambda each: bodies.get(each.text, each))


def read_any(path: Path, folders: list[Path]) -> Notation:
    """Where actions are written by hand, a rule gives the tokens that it names, and a block is a state."""
    if is_marked(path):
        return read_files(path)
    grammar, scanner = read_grammar(path), Scanner(path.with_suffix(".re"), folders)
    place = Place(path, 1)
    notation = Notation(path.stem, grammar.start, [], [], [], {"with": ("C", place)})
    for rule in grammar.rules:
        marks = {"node": ""} if "lx_wrap" in rule.action else {}
        notation.alternatives += [
            Alternative(rule.name, each, place, marks) for each in itertools.product(*rule.symbols)
        ]
    for each in scanner.rules:
        words = scanner.words_in(each.action)
        tokens = [token for token in grammar.tokens if grammar.prefix + token in words]
        skips = not tokens and words & {"continue", "goto"} and "return" not in words
        in_block = replace(each, states=(f"block_{each.block}",))
        notation.spellings += [Spelling(token, in_block, place, {}) for token in ([""] if skips else tokens)]
    return notation


def matched_by(spellings: list[Spelling]) -> Expression:
    """Their patterns, each with what must follow it."""
    pattern = choice(
        sequence([rule.pattern, Expression(Kind.AHEAD, items=(rule.lookahead,)) if rule.lookahead else EMPTY])
        for rule in (each.rule for each in spellings)
    )
    return pattern.items[0] if pattern.kind is Kind.NAME else pattern


class Namer:
    """Gives patterns rules of their own, where their names are free. Others are spelt out in place."""

    def __init__(self, taken: set[str]) -> None:
        self.taken = taken
        self.patterns: Syntax = {}  # As the scanner has them.
        self.rules: Syntax = {}

    def refer(self, word: str, pattern: Expression) -> Expression:
        if pattern.kind is Kind.NAME:
            pattern = pattern.items[0]
        if (
            word in self.taken
            or pattern.kind in SPELT_OUT
            or pattern == EMPTY
            or self.patterns.setdefault(word, pattern) != pattern
        ):
            return self.resolve(pattern)
        self.rules[word] = self.resolve(pattern)
        return name(word)

    def resolve(self, pattern: Expression) -> Expression:
        return replace_names(pattern, lambda each: self.refer(each.text, each.items[0]))

    def number(self, word: str, pattern: Expression) -> Expression:
        """Each further pattern that wants the same name gets a number after it."""
        words = (f"{word}_{count}" if count > 1 else word for count in itertools.count(1))
        free = next(each for each in words if self.patterns.setdefault(each, pattern) == pattern)
        self.rules[free] = self.resolve(pattern)
        return name(free)


def in_order_of_use(rules: Syntax, first: list[str]) -> Syntax:
    order = list(first)
    for symbol in order:
        order += [
            used for used in dict.fromkeys(names_in(rules[symbol])) if used not in order and used in rules
        ]
    return {symbol: rules[symbol] for symbol in order}


def rivals_in(spellings: list[Spelling], tokens: Syntax, namer: Namer) -> Expression:
    """All that the scanner may read in one state, in the order that settles a tie."""
    rivals = []
    skipped = [each for each in spellings if each.is_skipped and each.pattern != EMPTY]
    for token, group in itertools.groupby(spellings, lambda each: SKIPPED if each in skipped else each.token):
        alike = list(group)
        if token in tokens:
            rivals.append(tokens[token])
            # Another grammar must take all that the pattern matches.
            if "grammar" in alike[0].marks and alike[0].pattern != EMPTY:
                rivals.append(namer.number(REFUSED, matched_by(alike)))
        elif token == SKIPPED:
            rivals.append(namer.number(SKIPPED, matched_by(skipped)))
        elif (pattern := matched_by(alike)) != EMPTY:
            rivals.append(namer.number(REFUSED, pattern))
    return choice(rivals)


def add_inner_grammar(sections: list[Syntax], outer: Notation, stem: str) -> Expression:
    """Adds the rules of a grammar that reads one token of another, and returns the name of its first."""
    inner = derive(stem, read_files(outer.files[1].parent.parent / stem / f"{stem}.y"))
    known = {word: body for section in sections for word, body in section.items()}
    renamed: Syntax = {}
    for word, body in (each for section in inner for each in section.items()):
        if known.get(word, body) != body:
            renamed[word] = name(f"{word}_of_{stem}".upper() if is_token(word) else f"{word}_of_{stem}")
    for section, more in zip(sections, inner, strict=True):
        for word in (each for each in more if each in renamed or each not in known):
            section[renamed.get(word, name(word)).text] = substitute(more[word], renamed)
    return substitute(name(next(iter(inner[0]))), renamed)


def name_tokens(used: list[str], notation: Notation, namer: Namer) -> Syntax:
    """A token of one string stands for itself, unless another is spelt alike. Any other keeps its name."""
    patterns = {}
    for token in used:
        spellings = notation.spellings_of(token)
        words = Expression(Kind.PROSE, token.lower().replace("_", " "))
        patterns[token] = matched_by(spellings) if spellings else words
    every = list(patterns.values())
    return {
        token: pattern
        if pattern.kind in SPELT_OUT and every.count(pattern) == 1
        else namer.number(token, pattern)
        for token, pattern in patterns.items()
    }


def name_rivals(notation: Notation, tokens: Syntax, namer: Namer) -> Syntax:
    """A state that gives other tokens too is shown only if one of these is read nowhere else."""
    spellings = {
        state: [each for each in notation.spellings_in(state) if not each.token.endswith("_RUN")]
        for state in notation.states
    }
    given = {state: {each.token for each in spellings[state]} - {"", END} for state in spellings}
    states = [state for state in given if given[state] and given[state] <= set(tokens)]
    states += [
        state for state in given if given[state] & set(tokens).difference(*map(given.__getitem__, states))
    ]
    named: dict[Expression, str] = {}
    for state in states:
        if (rivals := rivals_in(spellings[state], tokens, namer)).kind is Kind.CHOICE:
            named.setdefault(rivals, state)
    return {f"token_in_{state}" if len(named) > 1 else "token": body for body, state in named.items()}


def derive(entry: str, notation: Notation) -> list[Syntax]:
    """The rules; the tokens and their parts; and for each state of the scanner, the tokens that compete.
    Where two notations share a grammar, each starts at the rule that has its name."""
    rules = read_rules(notation, entry if entry in notation.rules else notation.start)
    used = list(dict.fromkeys(word for body in rules.values() for word in names_in(body) if is_token(word)))
    namer = Namer(set(rules))
    tokens = name_tokens(used, notation, namer)
    rivals = name_rivals(notation, tokens, namer)
    spelt = in_order_of_use(namer.rules, [each for each in namer.rules if is_token(each) or SKIPPED in each])
    rest = in_order_of_use(rivals | namer.rules, list(rivals))
    sections = [
        {symbol: substitute(body, tokens) for symbol, body in rules.items()},
        spelt,
        {word: body for word, body in rest.items() if word not in spelt},
    ]
    for each in notation.spellings:
        if "grammar" in each.marks:
            bounds = spelt[each.token]
            bounds = bounds if bounds.kind is Kind.AHEAD else Expression(Kind.AHEAD, items=(bounds,))
            spelt[each.token] = sequence(
                [bounds, add_inner_grammar(sections, notation, each.marks["grammar"])]
            )
    return sections
