/* What a program needs to hold a game of shogi: the hooks of author/holding.h. */
#include "notations/kifu/kifu.h"

/* Whether the record's text is one move to the notation's own scanner. */
static bool scan_move(ludex_record *record, shogi_written *written)
{
    const kifu_style *style = kifu_facts_of(record)->style;
    lx_scanner scanner = lx_scanner_over(record, 0, record->length);
    lx_phrase phrase = LX_NOTHING;
    scanner.state = style->state_in_moves;
    record->muted = true;
    bool is_token = style->scan && style->scan(&scanner, &phrase) > LX_END_TOKEN;
    record->muted = false;
    if (!is_token || !phrase.first || lx_at(record, phrase.first)->kind != KIFU_MOVE)
        return false;
    *written = kifu_value_of(record, phrase.first).move;
    return kifu_skip_blanks(record->text + lx_at(record, phrase.first)->end, scanner.limit) == scanner.limit;
}

static lx_play play(ludex_record *record, const void *before, void *after)
{
    shogi_written written;
    lx_play made;
    if (!kifu_read_coordinates(lx_trim(ludex_record_text(record)), &written) && !scan_move(record, &written))
        return 0;
    unsigned fault = shogi_table.apply(after, kifu_move_bits(written), &made);
    if (fault == SHOGI_PASSES)
        lx_report_span(record, &lx_illegal_move, 0, record->length,
                       "this is a pass, which the rules do not allow");
    else if (fault)
        kifu_refuse_move(record, NULL, (lx_node){.end = record->length, .value = kifu_move_bits(written)},
                         before, made, (shogi_fault)fault);
    return made;
}

enum { KIFU_GIVEN_POSITION, KIFU_GIVEN_HANDICAP };

static void put_start(ludex_record *record, const char *const *values, lx_buffer *out)
{
    const char *sfen = values[KIFU_GIVEN_POSITION], *handicap = values[KIFU_GIVEN_HANDICAP];
    const char *given = sfen ? sfen : handicap;
    shogi_position start;
    if (!given)
        return;
    lx_record_reset(record, (const uint8_t *)given, LX_MIN(strlen(given), UINT16_MAX));
    if (sfen && handicap) {
        lx_report_span(record, &lx_invalid_option, 0, 0,
                       "a game starts from a position or a handicap, not both");
    } else if (handicap &&
               !kifu_set_handicap(record, kifu_handicap_in_japanese(lx_text_of(handicap)), &start)) {
        lx_report_span(record, &lx_invalid_option, 0, record->length,
                       "this is no handicap, such as 香落ち, 二枚落ち, lance, bishop, rook or two-piece");
    } else if (handicap || kifu_positions.read(record, &start)) {
        lx_put(out, ",\"start\":\"");
        sfen_put_position(out, &start);
        lx_put_char(out, '"');
    }
}

const lx_holding kifu_holding = {
    .play = play, .start_options = "position|handicap", .put_start = put_start, .writes_plays = true};
