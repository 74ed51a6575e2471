/* Reading a hand, and which of its codes a mistake gets. */
#include "notations/hand/syntax.h"

#include "notations/hand/codes.h"

void hand_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    lx_recode(record, &hand_invalid_format);
    if (mistake->token == LX_BAD_TOKEN && strchr(" \t,;", record->text[mistake->phrase.start]))
        lx_hint(record, "nothing stands between the pieces of a hand, as in 3P2B/p");
}

static int refuse_hand_token(lx_scanner *scanner, const lx_code *code, const uint8_t *end, const char *fault)
{
    uint32_t from = lx_offset(scanner, scanner->token), to = lx_offset(scanner, end);
    lx_report_span(scanner->record, code, from, to, "%s %s", lx_quote(scanner->record, from, to), fault);
    return LX_STOP;
}

int hand_refuse_count(lx_scanner *scanner, const uint8_t *end)
{
    refuse_hand_token(scanner, &hand_invalid_count, end,
                      "is not a count; expected 2 or more, with no leading zero");
    if (*scanner->token == '1')
        lx_hint(scanner->record, "write a single piece without a count");
    return LX_STOP;
}

static int refuse_excess_in_hand(lx_scanner *scanner, const uint8_t *end)
{
    return refuse_hand_token(scanner, &hand_invalid_count, end, "passes the limit of 65,535 pieces in hand");
}

bool hand_read_item(lx_scanner *scanner, const uint8_t *piece, const uint8_t *end, lx_phrase *phrase)
{
    hand_scanner *hand = (hand_scanner *)scanner;
    uint32_t count = piece == scanner->token ? 1 : hand_count(scanner, piece);
    if ((hand->pieces += count) > HAND_MOST_PIECES) {
        refuse_excess_in_hand(scanner, end);
        return false;
    }
    lx_leaf_token(scanner, end, phrase, 0, HAND_ITEM, pnn_lot_of(count, pnn_pack(piece, end)));
    /* The grammar links an item a token later, and so not at all before a mistake. */
    if (hand->first_items[hand->holder])
        scanner->record->nodes[hand->last_item].next = phrase->first;
    else
        hand->first_items[hand->holder] = phrase->first;
    hand->last_item = phrase->first;
    return true;
}

static bool counts_too_many(const lx_scanner *scanner, const uint8_t *end)
{
    return ((const hand_scanner *)scanner)->pieces + hand_count(scanner, end) > HAND_MOST_PIECES;
}

int hand_refuse_bare_count(lx_scanner *scanner, const uint8_t *end)
{
    if (counts_too_many(scanner, end))
        return refuse_excess_in_hand(scanner, end);
    refuse_hand_token(scanner, &hand_invalid_format, end, "counts nothing; expected a piece after it");
    lx_hint(scanner->record, "a count comes right before its piece, as in 2P");
    return LX_STOP;
}

int hand_refuse_modifier(lx_scanner *scanner, const uint8_t *end)
{
    if (counts_too_many(scanner, end - 1))
        return refuse_excess_in_hand(scanner, end - 1);
    scanner->token = end - 1;
    char modifier = (char)*scanner->token;
    if (modifier == '^' && ((hand_scanner *)scanner)->dialect == PNN_2025)
        return refuse_hand_token(scanner, &hand_invalid_format, end, "is not part of the 2025 dialect");
    refuse_hand_token(scanner, &hand_invalid_pnn, end,
                      modifier == '+' || modifier == '-' ? "modifies no piece; expected a letter after it"
                                                         : "modifies no piece; it may follow a letter once");
    lx_hint(scanner->record, "the order is count, sign, letter, marks, as in %s",
            ((hand_scanner *)scanner)->dialect == PNN_2026 ? "2+P^'" : "2+P'");
    return LX_STOP;
}

/* A wrong number of slashes outranks every fault of an item. */
static void check_hand_separator(ludex_record *record, uint32_t start, uint32_t end)
{
    uint32_t slashes = 0, place = end;
    for (uint32_t at = start; at < end; at++) {
        slashes += record->text[at] == '/';
        /* Beyond ASCII lie the look-alikes of a slash and of a space, which are then the cause. */
        if (place == end && (slashes > 1 || record->text[at] >= 0x80))
            place = at;
    }
    if (slashes == 1)
        return;
    lx_withdraw_error(record);
    lx_report_span(record, &hand_missing_separator, place, LX_MIN(place + 1, end),
                   "expected one \"/\" between the two players' hands, but found %s",
                   slashes ? "more" : "none");
    if (end - start == 1 && record->text[start] == '-')
        lx_hint(record, "two empty hands are written /");
    else if (!slashes)
        lx_hint(record, "the slash stays when a hand is empty, as in 2P/ and /p");
}

hand_reading hand_read(ludex_record *record, uint32_t start, uint32_t end, pnn_dialect dialect)
{
    if (start == end) {
        lx_report_span(record, &hand_empty_string, start, end, "the text is empty; expected at least \"/\"");
        lx_hint(record, "two empty hands are written /");
        return (hand_reading){0, false};
    }
    hand_scanner scanner = {.base = lx_scanner_over(record, start, end), .dialect = dialect};
    ludex_node node = lx_drive(&hand_grammar, &scanner.base);
    bool sound = (dialect == PNN_2025 && scanner.suits_2025) ||
                 (hand_validate_half(record, scanner.first_items[LUDEX_FIRST], LUDEX_FIRST, dialect) &&
                  hand_validate_half(record, scanner.first_items[LUDEX_SECOND], LUDEX_SECOND, dialect));
    if (!node)
        check_hand_separator(record, start, end);
    return (hand_reading){node, node && sound};
}
