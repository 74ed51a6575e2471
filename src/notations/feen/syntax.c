/* Reading a FEEN, and the hints for its syntax errors. */
#include "notations/feen/syntax.h"

#include "notations/feen/codes.h"

/* After a syntax error at or beyond the second field, the parser of hands reads that field alone. It has
 * codes and hints for a faulty hand, and a sound one is left as the fragment for the validator. */
static void reread_feen_hand(ludex_record *record)
{
    const uint8_t *space = memchr(record->text, ' ', record->length);
    uint32_t start = space ? (uint32_t)(space + 1 - record->text) : record->length, end = start;
    while (end < record->length && record->text[end] > ' ')
        end++;
    if (start == end || lx_error(record)->start < start)
        return;
    if (lx_error(record)->start < end)
        lx_withdraw_error(record);
    record->node_count = 1;
    ludex_node hand = hand_parse(record, start, end);
    if (hand)
        record->fragment = hand;
    else if (end == start + 1 && strchr("wb", record->text[start]))
        lx_hint(record, "a side to move after the board belongs to FEN or SFEN: read it as fen or sfen");
}

ludex_node feen_parse(ludex_record *record)
{
    static const lx_limit length = {&feen_position_too_long, FEEN_MOST_BYTES,
                                    "the position is longer than the limit of 4,096 bytes"};
    if (!lx_check_length(record, &length))
        return 0;
    ludex_node position = lx_parse_span(record, &feen_grammar, 0, record->length);
    if (lx_error(record))
        reread_feen_hand(record);
    return position;
}

int feen_refuse_slashes(lx_scanner *scanner, const uint8_t *end)
{
    lx_report_span(scanner->record, &feen_too_many_dimensions, lx_offset(scanner, scanner->token),
                   lx_offset(scanner, end), "so many slashes pass the limit of %d dimensions",
                   pnn_is_2026(scanner->record) ? FEEN_MOST_DIMENSIONS_2026 : FEEN_MOST_DIMENSIONS);
    return LX_STOP;
}

static bool is_slashes_token(int token)
{
    return token >= FEEN_T_SLASH_1 && token <= FEEN_T_SLASH_7;
}

static const char *placement_advice(const lx_mistake *mistake, uint8_t byte)
{
    bool ends_rank = is_slashes_token(mistake->token) || mistake->token == FEEN_T_SPACE;
    bool after_cell = mistake->previous == FEEN_T_PIECE || mistake->previous == FEEN_T_EMPTIES;
    if (ends_rank && after_cell)
        return "every layer needs two or more ranks, and every larger group two or more members";
    if (is_slashes_token(mistake->token) || (ends_rank && is_slashes_token(mistake->previous)))
        return "slashes stand only between ranks";
    switch (byte) {
    case '0': return "a number of empty cells is 1 or more, with no leading zero";
    case '.':
    case '_': return "write empty cells as their number, as in K6k";
    case '+':
    case '-': return "one sign may stand right before a letter, as in +P";
    case '\'':
    case '^': return "a mark may follow a letter once, as in K' or, in the 2026 dialect, K^'";
    default: return NULL;
    }
}

static const char *feen_advice(const lx_scanner *scanner, const lx_mistake *mistake)
{
    uint8_t byte = mistake->token == LX_END_TOKEN ? 0 : scanner->record->text[mistake->phrase.start];
    bool after_style = mistake->previous == FEEN_T_UPPER_STYLE || mistake->previous == FEEN_T_LOWER_STYLE;
    bool spaced = mistake->token == FEEN_T_SPACE;
    if (byte == '\t')
        return "this is a tab; exactly one space stands between two fields";
    if (spaced && mistake->previous == FEEN_T_SPACE)
        return "exactly one space stands between two fields";
    bool in_styles = scanner->state == FEEN_IN_STYLES;
    if ((mistake->token == LX_END_TOKEN && !in_styles) || (spaced && after_style))
        return "a FEEN has three fields: board, hands and styles, as in k/K / A/a";
    if (in_styles)
        return "one style is in upper case and one in lower case, the mover's first, as in A/a or b/A";
    return placement_advice(mistake, byte);
}

void feen_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    /* After one space, a mistake is at an edge of the hand, or else reread_feen_hand will replace it. */
    ludex_record *record = scanner->record;
    lx_phrase at = mistake->phrase;
    const uint8_t *space = memchr(record->text, ' ', at.start);
    if (space && !memchr(space + 1, ' ', (size_t)(record->text + at.start - space - 1)))
        lx_reword(record, "unexpected %s; expected %s",
                  at.start == at.end ? "end" : lx_quote(record, at.start, at.end),
                  mistake->previous == FEEN_T_SPACE ? "the pieces in hand" : "a space");
    const char *advice = feen_advice(scanner, mistake);
    if (advice)
        lx_hint(record, "%s", advice);
}
