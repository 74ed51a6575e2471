/* Reading a FEEN, and the hints for its syntax errors. */
#include "notations/feen/syntax.h"

#include "feen_grammar.h"
#include "notations/feen/codes.h"

ludex_node feen_parse(ludex_record *record, pnn_dialect dialect, bool *valid_hand)
{
    *valid_hand = false;
    if (record->length > FEEN_MOST_BYTES) {
        lx_report_span(record, &feen_position_too_long, 0, FEEN_MOST_BYTES,
                       "the position is longer than the limit of 4,096 bytes");
        return 0;
    }
    feen_scanner scanner = {
        .base = lx_scanner_over(record, 0, record->length), .dialect = dialect, .may_shorten = true};
    ludex_node position = lx_drive(&feen_grammar, &scanner.base);
    *valid_hand = scanner.valid_hand;
    return position;
}

lx_phrase feen_rank(ludex_record *record, lx_phrase cells)
{
    lx_phrase rank = lx_wrap(record, FEEN_RANK, cells);
    uint32_t width = 0;
    for (ludex_node cell = cells.first; cell; cell = lx_at(record, cell)->next)
        width += pnn_lot_count(lx_at(record, cell)->value);
    if (rank.first)
        record->nodes[rank.first].value = width;
    return rank;
}

int feen_read_slashes(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase)
{
    feen_scanner *feen = (feen_scanner *)scanner;
    int count = (int)(end - scanner->token);
    feen->may_shorten = count > 1;
    if (count < FEEN_MOST_DIMENSIONS)
        return lx_token(scanner, end, phrase, FEEN_T_SLASH_1 + count - 1);
    lx_report_span(scanner->record, &feen_too_many_dimensions, lx_offset(scanner, scanner->token),
                   lx_offset(scanner, end), "so many slashes pass the limit of %d dimensions",
                   feen->dialect == PNN_2026 ? FEEN_MOST_DIMENSIONS_2026 : FEEN_MOST_DIMENSIONS);
    return LX_STOP;
}

int feen_read_hand(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase)
{
    feen_scanner *feen = (feen_scanner *)scanner;
    lx_token(scanner, end, phrase, FEEN_T_HAND);
    hand_reading hand = hand_read(scanner->record, phrase->start, phrase->end, feen->dialect);
    phrase->first = phrase->last = hand.node;
    feen->valid_hand = hand.valid;
    if (hand.valid)
        return FEEN_T_HAND;

    ludex_text field = lx_text_between(scanner->token, end);
    if (lx_text_equal(field, LX_TEXT("w")) || lx_text_equal(field, LX_TEXT("b")))
        lx_hint(scanner->record,
                "a side to move after the board belongs to FEN or SFEN: try -n fen or -n sfen");
    return hand.node ? FEEN_T_HAND : LX_STOP;
}

static bool is_slashes_token(int token)
{
    return (token >= FEEN_T_SLASH_1 && token <= FEEN_T_SLASH_7) || token == FEEN_T_RANKS;
}

static const char *placement_advice(const lx_mistake *mistake, uint8_t byte)
{
    bool ends_rank = is_slashes_token(mistake->token) || mistake->token == FEEN_T_SPACE;
    bool after_cell = mistake->previous == FEEN_T_PIECE || mistake->previous == FEEN_T_EMPTIES ||
                      mistake->previous == FEEN_T_CELLS;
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
    const char *advice = feen_advice(scanner, mistake);
    if (advice)
        lx_hint(scanner->record, "%s", advice);
}
