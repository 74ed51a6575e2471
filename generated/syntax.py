"""A notation's syntax for people: its grammar without recursive lists, and its tokens as their patterns."""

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
from lemon_source import Grammar, is_token, read_grammar
from re2c_source import Scanner

SPELT_OUT = (Kind.TEXT, Kind.ANY_CASE, Kind.PROSE)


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


def read_rules(grammar: Grammar, start: str) -> Syntax:
    alternatives: dict[str, list[Expression]] = {start: []}
    for rule in grammar.rules:
        if any(symbol[0].endswith("_RUN") for symbol in rule.symbols):
            continue  # A token for a whole run of others adds speed, and nothing to the syntax.
        symbols = (choice(map(name, symbol)) for symbol in rule.symbols)
        alternatives.setdefault(rule.name, []).append(sequence(symbols))
    rules = {symbol: without_recursion(symbol, each) for symbol, each in alternatives.items()}
    wrapping = {rule.name for rule in grammar.rules if "lx_wrap" in rule.action}
    # From the end, where the lists are, so that `rank ::= squares` keeps its name and `squares` goes.
    for symbol in reversed(list(rules)[1:]):
        if (symbol not in wrapping or symbol.endswith("_opt")) and needs_no_name(symbol, rules):
            inline = {symbol: rules.pop(symbol)}
            rules = {key: substitute(body, inline) for key, body in rules.items()}
    return rules


def substitute(expression: Expression, bodies: Syntax) -> Expression:
    return replace_names(expression, lambda each: bodies.get(each.text, each))


def token_pattern(token: str, grammar: Grammar, scanner: Scanner) -> Expression:
    """The patterns of the rules that return it, or else its name in words. Where C code reads some or all of
    it, the definitions shown_TOKEN and shown_after_TOKEN say what that takes."""
    constant = grammar.prefix + token
    patterns = [rule.pattern for rule in scanner.rules if constant in scanner.words_in(rule.action)]
    words = grammar.token_names.get(constant) or token.lower().replace("_", " ")
    if shown := scanner.definitions.get(f"shown_{token.lower()}"):
        return shown
    if after := scanner.definitions.get(f"shown_after_{token.lower()}"):
        return sequence([Expression(Kind.NAME, f"plain_{token.lower()}", (choice(patterns),)), after])
    if patterns:
        return choice(patterns)
    return (
        Expression(Kind.TEXT, words[1:-1]) if words[0] == words[-1] == '"' else Expression(Kind.PROSE, words)
    )


def skipped_patterns(grammar: Grammar, scanner: Scanner) -> Syntax:
    """What the rules pass over, in the blocks that return tokens."""
    constants = {grammar.prefix + token for token in grammar.tokens}
    blocks = {rule.block for rule in scanner.rules if constants & scanner.words_in(rule.action)}
    skipping = [
        rule
        for rule in scanner.rules
        if rule.block in blocks
        and (words := scanner.words_in(rule.action)) & {"continue", "goto"}
        and not words & {"return", *constants}
    ]
    where = "between_tokens" if {rule.block for rule in skipping} == blocks else "between_some_tokens"
    return {where: choice(rule.pattern for rule in skipping)} if skipping else {}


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


def in_order_of_use(rules: Syntax, first: list[str]) -> Syntax:
    order = list(first)
    for symbol in order:
        order += [used for used in dict.fromkeys(names_in(rules[symbol])) if used not in order]
    return {symbol: rules[symbol] for symbol in order}


def add_inner_grammar(rules: Syntax, stem: str, path: Path, folders: list[Path]) -> Expression:
    """Adds the rules of a grammar that reads one token of this one, and returns the name of its first."""
    inner = read_syntax(stem, path.parent.parent / stem / f"{stem}.y", folders)
    renamed = {word: name(f"{stem}_{word}") for word, body in inner.items() if rules.get(word, body) != body}
    rules |= {renamed.get(word, name(word)).text: substitute(body, renamed) for word, body in inner.items()}
    return substitute(name(next(iter(inner))), renamed)


def read_syntax(notation: str, path: Path, folders: list[Path]) -> Syntax:
    return derive_syntax(notation, read_grammar(path), Scanner(path.with_suffix(".re"), folders), folders)


def derive_syntax(notation: str, grammar: Grammar, scanner: Scanner, folders: list[Path]) -> Syntax:
    """A notation that shares another's grammar starts at the rule that has its own name, if there is one."""
    path = grammar.path
    has_own_rule = notation != path.stem and any(rule.name == notation for rule in grammar.rules)
    start = notation if has_own_rule else grammar.start
    rules = read_rules(grammar, start)
    namer = Namer(set(rules))
    used = dict.fromkeys(word for body in rules.values() for word in names_in(body) if is_token(word))
    # A definition such as grammar_head = "kifhead" says that another grammar reads the token HEAD.
    inner = {
        token: stem.text for token in used if (stem := scanner.definitions.get(f"grammar_{token.lower()}"))
    }
    tokens = {
        token: namer.refer(token.lower(), token_pattern(token, grammar, scanner))
        for token in used
        if token not in inner
    }
    rules = {symbol: substitute(body, tokens) for symbol, body in rules.items()}
    skipped = {word: namer.resolve(pattern) for word, pattern in skipped_patterns(grammar, scanner).items()}
    everything = rules | namer.rules | skipped
    tokens = {token: add_inner_grammar(everything, stem, path, folders) for token, stem in inner.items()}
    everything = {symbol: substitute(body, tokens) for symbol, body in everything.items()}
    # Of what the start rule reaches, the grammar's rules come first, as written, and then the patterns.
    reached = in_order_of_use(everything, [start])
    shown = in_order_of_use(everything, [symbol for symbol in rules if symbol in reached])
    return in_order_of_use(everything, [*shown, *skipped])
