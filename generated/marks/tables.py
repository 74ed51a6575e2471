"""The C tables and the descriptor, from which src/marks/ runs a notation."""

import re

from lemon_source import is_token
from source import c_string

from marks import parsers, patterns
from marks.reading import Spelling, as_json
from marks.shapes import EDGE, Shapes
from marks.vocabulary import TOKEN_MARKS, unquoted

VALUE_WRITERS = """\
    .write_canonical = lx_write_marked_text, .write_value = lx_write_marked_value,
    .write_explanation = lx_write_marked_explanation, .build = lx_build_marked,"""
GAME_WRITERS = """\
    .write_canonical = lx_write_marked_game, .write_value = lx_write_game_value,
    .write_explanation = lx_write_game_explanation, .build = lx_build_marked_game,
    .record_noun = "game", .game = &marked_game,"""
GAME_HOOKS = """\
    .read_name = lx_read_marked_name, .read_tag = lx_read_marked_value, .result = lx_read_marked_result,
    .read_comment = lx_read_marked_comment, .spell_unplayed = lx_spell_marked_move,
    .find_edges = lx_find_marked_edges, .editable = true,"""
FRAMING = """\
static bool marked_starts(const lx_line_start *start)
{
    return lx_starts_marked(&marked_tables, start);
}

static size_t marked_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    return lx_find_record_start(text, length, from, to, marked_starts);
}

static const lx_framing marked_framing = {lx_read_marked, marked_cut, marked_cut};
"""


def c_bytes(data: bytes | None) -> str:
    return (
        "NULL"
        if data is None
        else '"'
        + "".join(chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}" for byte in data)
        + '"'
    )


def c_text(text: str | None) -> str:
    return c_bytes(None if text is None else patterns.raw(text))


def c_array(item_type: str, name: str, rows: list[str]) -> str:
    return (
        f"static const {item_type} marked_{name}[] = {{\n" + "".join(f"    {row},\n" for row in rows) + "};\n"
    )


def c_symbols(symbols: tuple[str, ...], kinds: list[str]) -> str:
    return f"(const uint16_t[]){{{', '.join([*(str(kinds.index(each)) for each in symbols), '0'])}}}"


def spelling_row(spelling: Spelling, kinds: list[str]) -> str:
    marks, pattern = spelling.marks, spelling.pattern
    bounds = re.fullmatch(TOKEN_MARKS["number"].argument, marks.get("number", ""))
    fields = [
        kinds.index(spelling.token),
        int("fold" in marks),
        int("quoted" in marks and patterns.has_escapes(pattern)),
        int(bool(bounds)),
        *map(c_bytes, patterns.quotes(pattern) if "quoted" in marks else (b"", b"")),
        c_text(spelling.gap),
        c_bytes(patterns.sample(pattern)),
        c_text(as_json(marks["means"]) if "means" in marks else None),
        c_text(unquoted(marks["numbering"]) if "numbering" in marks else None),
        *(int(each) * 1000 for each in (bounds.groups() if bounds else "00")),
    ]
    return f"{{{', '.join(map(str, fields))}}}"


def symbol_row(shapes: Shapes, symbol: str, kinds: list[str]) -> str:
    if not symbol:
        return "{LX_SINGLE_SHAPE, false, 0}"
    if symbol.endswith(" item"):
        return f"{{{shapes.step_shape(symbol.split()[0])}, false, 0}}"
    item = kinds.index(f"{symbol} item") if f"{symbol} item" in kinds else 0
    return f"{{{shapes.shape(symbol)}, {int(symbol in shapes.optional)}, {item}}}"


def alternative_rows(shapes: Shapes, kinds: list[str]) -> list[str]:
    rows = []
    for name in shapes.notation.rules if not shapes.notation.mark("game") else []:
        owner = kinds.index(f"{name} item" if shapes.shape(name) == "LX_LIST_SHAPE" else name)
        may_be_empty = any(not each.symbols for each in shapes.notation.alternatives_of(name))
        for rule, symbols in shapes.steps(name):
            grows = symbols != rule.symbols
            rows.append(
                f"{{{owner}, {int(not grows or may_be_empty)}, {int(grows)}, {c_symbols(symbols, kinds)}}}"
            )
    return [*rows, "{0}"]


def form_rows(shapes: Shapes, kinds: list[str]) -> list[str]:
    forms = []
    for symbol, part in shapes.parts.items():
        if part == "LX_VARIATION":
            symbols = shapes.notation.alternatives_of(symbol)[0].symbols
            inner = [
                index for index, each in enumerate(symbols) if not is_token(each) or shapes.valued((each,))
            ] or [0]
            forms += [(part, 0, symbols[: inner[0]]), (part, 1, symbols[inner[-1] + 1 :])]
        elif part != "LX_MOVE" or is_token(symbol):
            wanted = 2 if part == "LX_TAG" else 1
            forms += [(part, 0, each) for each in shapes.forms(symbol) if shapes.count_valued(each) == wanted]
    return [*(f"{{{part}, {closes}, {c_symbols(tokens, kinds)}}}" for part, closes, tokens in forms), "{0}"]


def tables(shapes: Shapes, kinds: list[str], has_rules: bool) -> list[str]:
    notation = shapes.notation
    tokens = [EDGE, *notation.tokens]
    skipped = notation.skipped
    blank = (
        b" "
        if not skipped or any(patterns.matches(each, " ") for each in skipped)
        else patterns.sample(skipped[0])
    )
    wraps = bool(notation.mark("starts")) and any(patterns.matches(each, "\n") for each in skipped)
    members = [
        "marked_match, &marked_grammar",
        "marked_spellings, marked_symbols, marked_alternatives, marked_forms, marked_gaps",
        c_bytes(blank),
        len(notation.spellings) + parsers.FIRST_SPELLING,
        len(notation.tokens),
        kinds.index(notation.start) if notation.start in kinds else 0,
        kinds.index(notation.mark("starts")),
        int(wraps),
        f"&{notation.name}_rules" if has_rules else "NULL",
    ]
    return [
        c_array(
            "lx_spelling",
            "spellings",
            ['{.open = "", .close = ""}'] * parsers.FIRST_SPELLING
            + [spelling_row(each, kinds) for each in notation.spellings],
        ),
        c_array("lx_symbol", "symbols", [symbol_row(shapes, each, kinds) for each in kinds]),
        c_array("lx_alternative", "alternatives", alternative_rows(shapes, kinds)),
        c_array("lx_part_form", "forms", form_rows(shapes, kinds)),
        c_array(
            "char *const",
            "gaps",
            [", ".join(c_text(shapes.gaps.get((before, after))) for after in tokens) for before in tokens],
        ),
        f"static const lx_marks marked_tables = {{{', '.join(map(str, members))}}};\n",
    ]


def game(shapes: Shapes, kinds: list[str], has_rules: bool) -> str:
    notation = shapes.notation
    name = notation.name
    parts = ", ".join(f"[{kinds.index(symbol)}] = {part}" for symbol, part in shapes.parts.items())
    # A notation that lists roles has only those among a table's usual columns.
    roles = (
        {
            each: [each]
            for each in ("Event", "Site", "Date", "Round", "White", "Black", "WhiteElo", "BlackElo")
        }
        if notation.roles
        else {}
    )
    for role, tag in reversed(notation.roles):
        roles[role] = [tag, *roles.get(role, [])]
    rows = "".join(f"{{{c_text(role)}, {c_text('|'.join(tags))}}}, " for role, tags in roles.items())
    lines = [
        "static const lx_game marked_game = {",
        f"    .parts = {{{parts}}}, .sides = {{{', '.join(map(c_text, notation.words('game')))}}},",
        f"    .roles = (const lx_role[]){{{rows}{{0}}}}," if roles else "",
        GAME_HOOKS,
        f"    .rules = &{name}_rules.rules, .positions = &{name}_rules.positions,"
        " .start = lx_start_marked_game, .checks = &lx_marked_checks, .holding = &lx_marked_holding,"
        if has_rules
        else "",
        "};\n",
    ]
    return "\n".join(filter(None, lines))


def descriptor(shapes: Shapes, has_rules: bool) -> str:
    notation = shapes.notation
    kinds = parsers.kinds(shapes)
    summary, example = notation.words("notation")
    is_game, spans_lines = notation.mark("game"), notation.mark("starts")
    names = [
        ("game" if is_game else "record") if not each else each.lower().replace(" ", "_") for each in kinds
    ]
    lines = [
        f"extern const lx_game_rules {notation.name}_rules;\n" if has_rules else "",
        *tables(shapes, kinds, has_rules),
        FRAMING if spans_lines else "",
        game(shapes, kinds, has_rules) if is_game else "",
        f"const ludex_notation {notation.name}_notation = {{",
        f"    .name = {c_string(notation.name)}, .summary = {c_text(unquoted(summary))},",
        f"    .example = {c_text(example)},",
        f"    .kinds = (const char *const[]){{{', '.join(map(c_string, names))}}},",
        "    .grammar = &marked_grammar, .validate = lx_validate_marked, .marks = &marked_tables,",
        GAME_WRITERS if is_game else VALUE_WRITERS,
        "    .framing = &marked_framing," if spans_lines else "",
        "    .write_svg = lx_write_marked_picture, .options = lx_marked_game_options," if has_rules else "",
        "};\n",
    ]
    return "\n".join(filter(None, lines))
