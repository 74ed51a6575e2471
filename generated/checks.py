"""The mistakes in a grammar that lemon would let pass, or would report without saying where they are."""

import difflib
import re
from collections.abc import Iterable, Iterator

from lemon_source import Grammar, Rule, is_token
from source import MistakeError

MOST_TOKENS = 255
ALLOWED = (
    "include",
    "code",
    "token_prefix",
    "token",
    "token_class",
    "start_symbol",
    "left",
    "right",
    "nonassoc",
)
REASONS = {
    "stack_size": "the stack grows as it needs to",
    "syntax_error": "the driver reports syntax errors; LX_GRAMMAR takes a function that adds hints",
    "extra_context": "every action has `record`",
    "extra_argument": "every action has `record`",
    "token_type": "every symbol's value is an lx_phrase",
    "default_type": "every symbol's value is an lx_phrase",
    "type": "every symbol's value is an lx_phrase",
    "fallback": "a %token_class, or a rule for each token, does the same",
}


def suggestion(word: str, known: Iterable[str]) -> list[str]:
    return [f"did you mean {near}?" for near in difflib.get_close_matches(word, sorted(known), 1, 0.7)]


def check_directives(grammar: Grammar) -> Iterator[MistakeError]:
    for directive in grammar.directives:
        if directive.name not in ALLOWED:
            reason = REASONS.get(directive.name, "ludex takes " + ", ".join(f"%{name}" for name in ALLOWED))
            yield MistakeError(grammar.path, directive.line, f"remove %{directive.name}: {reason}")


def check_token_names(grammar: Grammar) -> Iterator[MistakeError]:
    named = [constant.removeprefix(grammar.prefix) for constant in grammar.token_names]
    for token, line in sorted({**grammar.tokens, "LX_END_TOKEN": grammar.rules[0].line}.items()):
        if token not in named:
            entry = (
                f'[{token}] = "the end"' if token == "LX_END_TOKEN" else f'[{grammar.prefix}{token}] = "..."'
            )
            yield MistakeError(
                grammar.path,
                line,
                f"the token {token} has no name",
                *suggestion(token, named),
                f"if it is spelt right, add {entry} to the names in %code, to say what a message calls it",
            )
    if len(grammar.tokens) > MOST_TOKENS:
        yield MistakeError(grammar.path, 1, f"a grammar is limited to {MOST_TOKENS} tokens")


def check_nonterminals(grammar: Grammar) -> Iterator[MistakeError]:
    names = {rule.name for rule in grammar.rules}
    for rule in grammar.rules:
        for symbol, *_ in rule.symbols:
            if not is_token(symbol) and symbol not in names:
                yield MistakeError(
                    grammar.path, rule.line, f"no rule makes {symbol}", *suggestion(symbol, names)
                )


def check_root(grammar: Grammar) -> Iterator[MistakeError]:
    """The call may be left to a symbol all of whose rules make it, or to a function named ...root."""
    rooted: set[str] = set()

    def makes_root(rule: Rule) -> bool:
        return bool(re.search(r"root\s*\(", rule.action)) or any(each[0] in rooted for each in rule.symbols)

    for _ in grammar.rules:
        rooted |= {rule.name for rule in grammar.rules} - {r.name for r in grammar.rules if not makes_root(r)}
    for rule in grammar.rules:
        if rule.name == grammar.start and not makes_root(rule):
            yield MistakeError(
                grammar.path,
                rule.line,
                f"the start rule `{rule}` makes no root, so its records would have no tree",
                "end it with an action such as { lx_root(record, KIND, A); }",
            )


def check_actions(grammar: Grammar) -> Iterator[MistakeError]:
    """Without an action a rule's value is that of its first symbol, or garbage if it has none."""
    used = {name for rule in grammar.rules for name in rule.labelled}
    for rule in grammar.rules:
        if rule.name in used and not rule.action and not rule.symbols:
            yield MistakeError(
                grammar.path,
                rule.line,
                f"the empty rule `{rule}` gives no value, but another rule uses it",
                f"write {rule.name}(A) ::= . {{ A = LX_NOTHING; }}",
            )


def check(grammar: Grammar) -> list[MistakeError]:
    checks = (check_directives, check_token_names, check_nonterminals, check_root, check_actions)
    return [mistake for each in checks for mistake in each(grammar)]


def explain_conflicts(grammar: Grammar, report: str) -> list[MistakeError]:
    """From lemon's report of its states. In each, * marks how far a rule has been read."""
    rules = {str(rule): rule for rule in grammar.rules}
    found: dict[tuple[str, ...], list[str]] = {}
    for state in re.split(r"^State \d+:$", report, flags=re.MULTILINE):
        items = re.findall(r"^ *(?:\((\d+)\))? *(\w+ ::=.*?) *$", state.split("\n\n")[0], re.MULTILINE)
        for token in dict.fromkeys(re.findall(r"^ *(\S+) .*Parsing conflict", state, re.MULTILINE)):
            reduced = re.findall(rf"^ *{re.escape(token)} reduce +(\d+)", state, re.MULTILINE)
            shifts = re.compile(rf"\* (\w+\|)*{re.escape(token)}\b")
            clashing = tuple(item for number, item in items if number in reduced or shifts.search(item))
            found.setdefault(clashing, []).append("the end" if token == "$" else token)

    def explain(clashing: tuple[str, ...], tokens: list[str]) -> MistakeError:
        """The author's own rules come before inherited ones."""
        places = [(item, rules.get(item.replace(" *", ""), grammar.rules[0])) for item in clashing]
        own = [rule for _, rule in places if rule.path in (None, grammar.path)]
        return MistakeError(
            grammar.path,
            (own or grammar.rules)[0].line,
            f"these rules clash when {' or '.join(dict.fromkeys(tokens))} comes next;"
            " * is how far each has been read",
            *(
                f"{'' if rule in own else f'{rule.path}, '}line {rule.line}: {item}"
                f"  (could {'end here' if item.endswith('*') else 'read on'})"
                for item, rule in places
            ),
            'see "When rules clash" in the manual\'s page on adding a notation',
        )

    return [explain(clashing, tokens) for clashing, tokens in found.items()]
