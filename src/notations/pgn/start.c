/* A game's rules and first position. */
#include "notations/fen/codes.h"
#include "notations/pgn/codes.h"
#include "notations/pgn/game.h"

static const void *prepare_position(ludex_record *record)
{
    chess_position *position = lx_keep(record, 1, sizeof *position);
    if (position)
        fen_read(record, 0, record->length, lx_prepared(record, &fen_variant_option), position);
    return position;
}

const lx_option pgn_position_option = {{"position", "FEN", "where a game without a FEN tag starts", false},
                                       prepare_position};

static bool holds_text(const ludex_record *record, ludex_node value)
{
    const uint8_t *end = record->text + lx_at(record, value)->end;
    return lx_skip_blanks(record->text + lx_at(record, value)->start, end) < end;
}

ludex_node pgn_fen_tag(const ludex_record *record)
{
    ludex_node fen = pgn_tag(pgn_facts_of(record), PGN_FEN);
    return fen && holds_text(record, fen) ? fen : 0;
}

/* It would not help a game that also has a syntax error. */
static void hint_at_syntax_only(ludex_record *record)
{
    if (!pgn_facts_of(record)->truncated)
        lx_hint(record, "the option `syntax-only` reads the game without playing it");
}

static bool read_variant_tag(ludex_record *record, ludex_node tag, chess_rules *rules)
{
    if (fen_rules_named(lx_text(record, tag), rules))
        return true;
    lx_report_node(record, &pgn_unknown_variant, tag, "the variant %s is unknown",
                   lx_quote_node(record, tag));
    hint_at_syntax_only(record);
    return false;
}

/* The reports from `first` on were made in the tag's text without its escapes. */
static void move_reports_past_escapes(ludex_record *record, ludex_node fen, size_t first)
{
    uint32_t start = lx_at(record, fen)->start;
    for (size_t i = first; i < record->report_count; i++) {
        lx_report *report = &record->reports[i];
        report->start = pgn_offset_with_escapes(record, fen, report->start - start);
        report->end = pgn_offset_with_escapes(record, fen, report->end - start);
    }
}

/* A FEN is read where it stands in the record. One with escapes, as around the strings of EPD, is read in a
 * copy of the record that lacks them. */
static bool read_fen_value(ludex_record *record, ludex_node fen, const chess_rules *rules,
                           chess_position *position)
{
    uint32_t start = lx_at(record, fen)->start, end = lx_at(record, fen)->end;
    ludex_text plain = pgn_tag_text(record, fen);
    if (plain.length == end - start)
        return fen_read(record, start, end, rules, position);
    const uint8_t *text = record->text;
    uint8_t *copy = lx_take(record, record->length, 1);
    if (!copy)
        return false;
    memcpy(copy, text, record->length);
    memcpy(copy + start, plain.data, plain.length);
    size_t earlier_reports = record->report_count;
    uint32_t earlier_error = lx_error(record) ? lx_error(record)->start : 0;
    record->text = copy;
    bool sound = fen_read(record, start, start + (uint32_t)plain.length, rules, position);
    record->text = text;
    /* An error in the FEN takes the place of one further on in the game. */
    if (earlier_error && lx_error(record)->start < earlier_error)
        earlier_reports--;
    move_reports_past_escapes(record, fen, earlier_reports);
    return sound;
}

static bool read_fen_tag(ludex_record *record, ludex_node fen, const chess_rules *rules,
                         chess_position *start)
{
    ludex_node setup = pgn_tag(pgn_facts_of(record), PGN_SETUP);
    if (record->notation == &pgn_notation && !(setup && lx_text_equal(lx_text(record, setup), LX_TEXT("1"))))
        lx_report_node(record, &pgn_missing_setup, fen - 1, "the FEN tag comes without [SetUp \"1\"]");
    if (read_fen_value(record, fen, rules, start))
        return true;
    /* A diagram, as in a lesson on pawns. */
    if (record->latest && strcmp(record->latest->code->name, fen_illegal_position.name) == 0)
        hint_at_syntax_only(record);
    return false;
}

static bool adapt_to_variant(ludex_record *record, ludex_node tag, chess_rules rules, chess_position *start)
{
    bool loses_pockets = start->rules.variant == CHESS_CRAZYHOUSE && rules.variant != CHESS_CRAZYHOUSE;
    start->rules.variant = rules.variant;
    start->rules.chess960 |= rules.chess960;
    const char *fault = loses_pockets ? "it is one of Crazyhouse" : chess_setup_fault(start);
    if (fault)
        lx_report_node(record, &pgn_wrong_start, tag, "the position given does not suit this variant: %s",
                       fault);
    return !fault;
}

bool pgn_set_up(ludex_record *record, void *position)
{
    chess_position *start = position;
    const pgn_facts *facts = pgn_facts_of(record);
    const chess_rules *rules = lx_prepared(record, &fen_variant_option);
    const chess_position *given = lx_prepared(record, &pgn_position_option);
    ludex_node variant = pgn_tag(facts, PGN_VARIANT), fen = pgn_fen_tag(record);
    chess_rules tagged = {0};
    if (variant && holds_text(record, variant)) {
        if (!read_variant_tag(record, variant, &tagged))
            return false;
        rules = &tagged;
    }
    if (fen)
        return read_fen_tag(record, fen, rules, start);
    if (pgn_tag(facts, PGN_FEN))
        lx_report_node(record, &pgn_empty_fen, pgn_tag(facts, PGN_FEN) - 1,
                       "the FEN tag is empty, and is passed over");
    if (!given) {
        chess_start(start, rules ? *rules : tagged);
        return true;
    }
    *start = *given;
    return rules != &tagged || adapt_to_variant(record, variant, tagged, start);
}
