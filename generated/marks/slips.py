"""The slips in a notation's two files that would otherwise show only in its results."""

import re
from collections.abc import Iterator

import checks
from lemon_source import is_token
from source import MistakeError

from marks import patterns
from marks.reading import END
from marks.shapes import EDGE, Shapes
from marks.vocabulary import FILE_MARKS, RULE_MARKS, TOKEN_MARKS, Place

RESULTS = ("1-0", "0-1", "1/2-1/2", "0-0", "*")
MOST_KINDS_IN_A_GAME = 48


def check_places(shapes: Shapes) -> Iterator[MistakeError]:
    """Some marks say how a value is derived, and others serve C that gives the value itself."""
    notation = shapes.notation
    has_c = "with" in notation.marks
    uses = [(name, FILE_MARKS, place) for name, (_, place) in notation.marks.items()]
    uses += [(name, TOKEN_MARKS, each.place) for each in notation.spellings for name in each.marks]
    uses += [(name, RULE_MARKS, each.place) for each in notation.alternatives for name in each.marks]
    for name, forms, place in uses:
        if name in forms and forms[name].with_c not in (None, has_c):
            yield place.mistake(
                f"the mark {name} {'cannot stand beside' if has_c else 'needs'} the mark `with`"
            )
    for spelling in notation.spellings:
        rule, marks = spelling.rule, spelling.marks
        if not has_c and (rule.states or rule.next_state):
            yield spelling.place.mistake("states need the mark `with`")
        elif not has_c and patterns.matches(spelling.pattern, ""):
            yield spelling.place.mistake("this pattern matches the empty text")
        elif notation.states != [""] and not rule.states:
            yield spelling.place.mistake("other rules have states, so this needs its own, or <*> for all")
        elif rule.next_state and rule.next_state not in notation.states:
            yield spelling.place.mistake(
                f"no rule is in the state {rule.next_state}",
                *checks.suggestion(rule.next_state, notation.states),
            )
        elif notation.mark("through") and "leaf" in marks:
            yield spelling.place.mistake(f"the leaves are left to {notation.mark('through')}")
        elif {"value", "run"} & set(marks) and "leaf" not in marks and not notation.mark("through"):
            yield spelling.place.mistake("only a leaf has a value, or joins a run")
        elif "run" in marks and ("call" in marks or rule.next_state):
            yield spelling.place.mistake("a rule of a run calls nothing, and stays in its state")


def check_names(shapes: Shapes) -> Iterator[MistakeError]:
    notation = shapes.notation
    top = Place(notation.files[1], 1)
    if not re.fullmatch(r"[a-z][a-z0-9]{1,15}", notation.name):
        yield top.mistake("a notation's name is 2 to 16 lower-case letters or digits, a letter first")
    if "notation" not in notation.marks and "with" not in notation.marks:
        yield top.mistake('the file lacks the mark `//@ notation "summary" EXAMPLE`')
    known = notation.rules + notation.tokens
    for rule in notation.alternatives:
        for symbol in (each for each in rule.symbols if each not in known and not each.endswith("_RUN")):
            maker = (
                f"no rule of {notation.files[0].name} gives the token"
                if is_token(symbol)
                else "no rule makes"
            )
            yield rule.place.mistake(f"{maker} {symbol}", *checks.suggestion(symbol, known))
    used = {symbol for rule in notation.alternatives for symbol in rule.symbols}
    for spelling in notation.spellings:
        is_end = spelling.token == END and "with" in notation.marks
        if spelling.token and spelling.token not in used and not is_end:
            yield spelling.place.mistake(
                f"no rule of {notation.files[1].name} uses the token {spelling.token}",
                *checks.suggestion(spelling.token, used),
            )
    if len(notation.tokens) > checks.MOST_TOKENS:
        yield top.mistake(f"a grammar is limited to {checks.MOST_TOKENS} tokens")


def check_rules(shapes: Shapes) -> Iterator[MistakeError]:
    notation = shapes.notation
    reached = shapes.reach([notation.start])
    for name in notation.rules:
        rules = notation.alternatives_of(name)
        if name not in reached:
            yield rules[0].place.mistake(f"nothing leads from {notation.start} to the rule {name}")
        elif name not in shapes.finite:
            yield rules[0].place.mistake(
                f"{name} can never end: give it an alternative that does not hold itself"
            )
        for rule in rules:
            if (
                len(rule.symbols) > 1
                and rule.symbols[-1] == name
                and rule.symbols[0] != name
                and shapes.valued(rule.symbols[:-1])
            ):
                yield rule.place.mistake(
                    "write a list with itself on the left",
                    f"as in {name} ::= {name} {' '.join(rule.symbols[:-1])}.",
                )


def check_root(shapes: Shapes) -> Iterator[MistakeError]:
    notation = shapes.notation
    rooted: set[str] = set()
    for _ in notation.rules:
        bare = [each for each in notation.alternatives if not each.marks and not rooted & set(each.symbols)]
        rooted = set(notation.rules) - {each.name for each in bare}
    for rule in (each for each in bare if each.name == notation.start):
        yield rule.place.mistake(
            "the start rule makes no node, so its records would have no tree", "mark it `node`"
        )


def check_gaps(shapes: Shapes) -> Iterator[MistakeError]:
    notation = shapes.notation
    skipped = b"|".join(map(patterns.regex, notation.skipped))
    gaps = [(each.gap, each.place) for each in notation.spellings] + [
        (each.gap, each.place) for each in notation.alternatives
    ]
    for gap, place in gaps:
        if gap and not re.fullmatch(b"(?:%s)+" % skipped, patterns.raw(gap)):
            yield place.mistake("the scanner does not skip this gap, so what is written could not be read")
        elif gap and "\n" in gap and not notation.mark("starts"):
            yield place.mistake("a record is a line, unless the mark `starts` says where one begins")


def check_values(shapes: Shapes) -> Iterator[MistakeError]:
    for name in shapes.notation.rules if not shapes.notation.mark("game") else []:
        seen: dict[tuple[bool, frozenset[str]], Place] = {}
        is_words = shapes.step_shape(name) == "LX_WORDS_SHAPE"
        for rule, symbols in shapes.steps(name) if not shapes.is_silent(name) else []:
            keys = (
                [" ".join(each for each in symbols if not shapes.is_silent(each))]
                if is_words
                else [each.lower() for each in shapes.valued(symbols)]
            )
            for key in {key for key in keys if keys.count(key) > 1}:
                yield rule.place.mistake(
                    f"the key {key} occurs twice in this rule's value",
                    "give each a rule of its own, which names it",
                )
            earlier = seen.setdefault((symbols != rule.symbols, frozenset(keys)), rule.place)
            if earlier is not rule.place:
                yield rule.place.mistake(
                    f"this has the same value as line {earlier.line}, so `build` could not tell them apart",
                    "give what differs a rule of its own, or a mark such as `means`",
                )


def check_parts(shapes: Shapes) -> Iterator[MistakeError]:
    notation = shapes.notation
    for symbol, part in shapes.parts.items():
        place = (
            notation.spellings_of(symbol)[0] if is_token(symbol) else notation.alternatives_of(symbol)[0]
        ).place
        counts = {shapes.count_valued(form) for form in shapes.forms(symbol) if form}
        if part == "LX_TAG" and counts != {2}:
            yield place.mistake("a tag is a rule with two tokens that have values: its name and its value")
        if part == "LX_VARIATION" and is_token(symbol):
            yield place.mistake("a variation is a rule, which holds moves")
        if part == "LX_ENDING":
            for token in filter(is_token, shapes.reach([symbol])):
                for each in notation.spellings_of(token) if shapes.valued((token,)) or counts == {0} else []:
                    if each.marks.get("means", "").strip('"') not in RESULTS:
                        yield each.place.mistake(
                            f"a result needs the mark `means`, with one of {', '.join(RESULTS)}"
                        )


def check_game(shapes: Shapes) -> Iterator[MistakeError]:
    notation = shapes.notation
    if not notation.mark("game"):
        for _, place in [notation.marks["role"]] if notation.roles else []:
            yield place.mistake("only a game has tags; add `//@ game FIRST SECOND`")
        return
    top = notation.marks["notation"][1]
    if "LX_MOVE" not in shapes.parts.values():
        yield top.mistake("a game needs a token MOVE or a rule move")
    if len(notation.tokens) + len(shapes.parts) >= MOST_KINDS_IN_A_GAME:
        yield top.mistake(f"a game is limited to {MOST_KINDS_IN_A_GAME - 1} tokens and parts")
    holders = frozenset(symbol for symbol, part in shapes.parts.items() if part != "LX_VARIATION")
    for token in filter(is_token, shapes.reach([notation.start], holders)):
        if shapes.valued((token,)) and token not in holders:
            yield notation.spellings_of(token)[0].place.mistake(
                f"the value of {token} would be lost, since it is in no part of the game",
                "put it in a tag, move, comment, glyph, setup or result; or mark it `silent`",
            )
    yield from check_parts(shapes)


def check_records(shapes: Shapes) -> Iterator[MistakeError]:
    notation = shapes.notation
    if not (starts := notation.mark("starts")):
        return
    place = notation.marks["starts"][1]
    enders = [before for before, after in shapes.gaps if after == EDGE]
    if (EDGE, starts) not in shapes.gaps:
        yield place.mistake(f"no record can start with {starts}", *checks.suggestion(starts, notation.tokens))
    elif "LX_ENDING" not in shapes.parts.values() and all((each, starts) in shapes.gaps for each in enders):
        yield place.mistake(
            f"nothing keeps two records apart, since {starts} may follow any token that ends one"
        )


def find(shapes: Shapes) -> list[MistakeError]:
    """Those of the first check that finds any, since each relies on those before it."""
    of_values = (
        (check_root,)
        if shapes.notation.mark("with")
        else (check_gaps, check_values, check_game, check_records)
    )
    for check in (check_places, check_names, check_rules, *of_values):
        if found := list({str(each): each for each in check(shapes)}.values()):
            return found
    return []
