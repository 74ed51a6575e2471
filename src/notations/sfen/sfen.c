/* The descriptor of SFEN, and the hints for its syntax errors. */
#include "notations/sfen/sfen.h"

#include "notations/sfen/codes.h"

static const char *sfen_advice(const lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_text whole = ludex_record_text(scanner->record);
    ludex_text rest = lx_text_between(scanner->record->text + mistake->phrase.start, scanner->limit);
    if (lx_text_starts_with(whole, "position") || lx_text_starts_with(whole, "startpos") ||
        lx_text_starts_with(lx_trim(rest), "moves"))
        return "an SFEN has no command and no moves; this may be a game: read it as usi";
    if (scanner->state == SFEN_IN_BEYOND)
        return "a record is one position: board, side to move, hands and move number";
    if (mistake->token == LX_END_TOKEN)
        return "the board is followed by the side to move and the hands, as in \"b -\"";
    if (mistake->token != LX_BAD_TOKEN)
        return NULL;
    switch (scanner->state) {
    case SFEN_IN_BOARD:
        return *rest.data == '+' ? "only R, B, S, N, L and P can be promoted"
                                 : "the pieces are K, R, B, G, S, N, L and P, in lower case for White";
    case SFEN_IN_SIDE:
        return memchr(rest.data, '/', rest.length) ? "this may be FEEN: read it as feen" : NULL;
    case SFEN_IN_HANDS:
        return "hands hold R, B, G, S, N, L and P, each after its count, as in S2Pb3p; - is none";
    default: return NULL;
    }
}

void sfen_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    const char *advice = sfen_advice(scanner, mistake);
    if (advice)
        lx_hint(scanner->record, "%s", advice);
}

static ludex_node parse_sfen(ludex_record *record)
{
    static const lx_limit longest = {&sfen_too_long, 1024,
                                     "the position is longer than the limit of 1,024 bytes"};
    const uint8_t *end = record->text + record->length;
    uint32_t start = (uint32_t)(lx_skip_comments(record->text, end, lx_read_hash_comment) - record->text);
    if (record->length - start <= longest.most)
        return lx_parse_span(record, &sfen_grammar, 0, record->length);
    lx_report_span(record, longest.code, start, start + longest.most, "%s", longest.message);
    return 0;
}

const ludex_notation sfen_notation = {
    SFEN_FROM_MARKS,
    .parse = parse_sfen,
    .validate = sfen_validate,
    .write_canonical = sfen_write_canonical,
    .write_value = sfen_write_value,
    .write_explanation = sfen_write_explanation,
    .write_svg = sfen_write_svg,
    .options = (const lx_option *const[]){&sfen_pieces_option, &board_flip_option, NULL},
    .build = sfen_build,
    .framing = &lx_commented_lines,
};
