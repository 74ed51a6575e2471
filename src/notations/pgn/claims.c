/* Checking what a game says of itself: its result, its dates, its length, and whose side an engine's scores
 * are from. */
#include "notations/pgn/codes.h"
#include "notations/pgn/lexemes.h"

static ludex_node marker_of(ludex_record *record)
{
    return pgn_facts_of(record)->marker ? lx_at(record, lx_outline_of(record)->line)->next : 0;
}

void pgn_check_marker(ludex_record *record)
{
    const pgn_facts *facts = pgn_facts_of(record);
    if (!facts->marker && !facts->truncated && record->notation == &pgn_notation)
        lx_report_span(record, &pgn_missing_result, facts->end, facts->end, "the game ends without a result");
    ludex_node tag = pgn_tag(facts, PGN_RESULT_TAG), marker = marker_of(record);
    if (!tag || (marker && lx_text_equal(lx_text(record, tag), lx_text(record, marker))))
        return;
    pgn_result tagged = pgn_tagged_result(record);
    if (!tagged) {
        lx_report_node(record, &pgn_invalid_result, tag, "%s is no result", lx_quote_node(record, tag));
        lx_hint(record, "write 1-0, 0-1, 1/2-1/2 or *");
    } else if (marker && tagged != facts->marker &&
               !(tagged == PGN_DOUBLE_FORFEIT && facts->marker == PGN_UNFINISHED)) {
        lx_report_node(record, &pgn_result_mismatch, marker,
                       tagged == PGN_UNFINISHED
                           ? "the moves end in %s, which counts, but the Result tag says %s"
                           : "the moves end in %s, but the Result tag, which counts, says %s",
                       pgn_result_text(facts->marker), pgn_result_text(tagged));
    }
}

static void check_result(ludex_record *record)
{
    const pgn_facts *facts = pgn_facts_of(record);
    ludex_node tag = pgn_tag(facts, PGN_RESULT_TAG);
    /* Without a warning so far, the tag agrees with the marker and need not be read. */
    pgn_result claimed = record->report_count ? pgn_result_of(record) : facts->marker;
    bool by_tag = record->report_count ? pgn_tagged_result(record) == claimed : tag;
    lx_check_result(record, by_tag ? tag : marker_of(record), pgn_shared_result(claimed),
                    record->outline->last);
}

/* In thousandths of a pawn, from White's side; 0 if the comment has no engine's score. */
static int64_t engine_score(const ludex_record *record, ludex_node comment, bool black_moved)
{
    lx_notes notes = {0};
    pgn_read_engine_score(record, comment, black_moved, &notes);
    return notes.score;
}

/* An engine that scores a game scores its last moves too, so a look at those spares most games a search. */
static bool has_engine_scores(const ludex_record *record)
{
    enum { NODES_TRIED = 6 };
    ludex_node end = record->outline->line;
    for (ludex_node node = end - LX_MIN(end, NODES_TRIED); node < end; node++)
        if (lx_at(record, node)->kind == PGN_COMMENT && engine_score(record, node, false))
            return true;
    return false;
}

/* A clear advantage does not change sides with every move, but it seems to if every other sign is wrong. */
static void check_scores(ludex_record *record)
{
    enum { CLEAR_ADVANTAGE = 750, FEWEST_SWINGS = 3 };
    bool black_moved = chess_table.turn(record->outline->start).side == LUDEX_FIRST;
    int leader = 0, last_leader = 0;
    uint64_t swings = 0, steady = 0;
    ludex_node first_swing = 0;
    LX_FOR_ITEMS (node, record, record->outline->first) {
        if (lx_at(record, node)->kind == PGN_MOVE) {
            black_moved = !black_moved;
            last_leader = leader;
            leader = 0;
        } else if (lx_at(record, node)->kind == PGN_COMMENT && !leader) {
            int64_t score = engine_score(record, node, black_moved);
            leader = (score >= CLEAR_ADVANTAGE) - (score <= -CLEAR_ADVANTAGE);
            steady += leader * last_leader > 0;
            if (leader * last_leader < 0 && !swings++)
                first_swing = node;
        }
    }
    if (swings < FEWEST_SWINGS || swings <= FEWEST_SWINGS * steady)
        return;
    bool as_white = lx_choice(record, &pgn_scores_option) == PGN_SCORES_FROM_WHITE;
    lx_report_node(record, &pgn_score_side, first_swing,
                   "the scores seem to be from %s side, but are read as from %s",
                   as_white ? "the mover's" : "White's", as_white ? "White's" : "the mover's");
    lx_hint(record, "the option `scores=%s` reads them so", as_white ? "mover" : "white");
}

void pgn_check_claims(ludex_record *record)
{
    static const pgn_tag_id dates[] = {PGN_DATE, PGN_EVENT_DATE, PGN_UTC_DATE};
    const pgn_facts *facts = pgn_facts_of(record);
    for (size_t i = 0; i < LX_COUNT(dates); i++)
        if (pgn_tag(facts, dates[i]))
            lx_check_date(record, pgn_tag(facts, dates[i]));
    if (facts->truncated || lx_error(record))
        return;
    check_result(record);
    if (pgn_tag(facts, PGN_PLY_COUNT))
        lx_check_length_tag(record, pgn_tag(facts, PGN_PLY_COUNT));
    if (has_engine_scores(record))
        check_scores(record);
}
