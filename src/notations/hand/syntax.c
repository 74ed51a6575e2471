/* Reading a hand, and which of its codes a mistake gets. */
#include "notations/hand/syntax.h"

#include "notations/hand/codes.h"

void hand_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    lx_recode(record, &hand_invalid_format);
    uint8_t byte = mistake->token == LX_BAD_TOKEN ? record->text[mistake->phrase.start] : 0;
    if (byte && strchr(" \t,;", byte))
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

/* Whether the count that ends at `end` is too large anyway, which is then the better thing to say. */
static bool counts_too_many(const lx_scanner *scanner, const uint8_t *end)
{
    uint64_t pieces = hand_count(scanner->token, end);
    for (ludex_node item = 1; item < scanner->record->node_count; item++)
        pieces += pnn_lot_count(lx_at(scanner->record, item)->value);
    return pieces > HAND_MOST_PIECES;
}

int hand_refuse_bare_count(lx_scanner *scanner, const uint8_t *end)
{
    if (counts_too_many(scanner, end))
        return refuse_hand_token(scanner, &hand_invalid_count, end, HAND_TOO_MANY);
    refuse_hand_token(scanner, &hand_invalid_format, end, "counts nothing; expected a piece after it");
    lx_hint(scanner->record, "a count comes right before its piece, as in 2P");
    return LX_STOP;
}

int hand_refuse_modifier(lx_scanner *scanner, const uint8_t *end)
{
    if (counts_too_many(scanner, end - 1))
        return refuse_hand_token(scanner, &hand_invalid_count, end - 1, HAND_TOO_MANY);
    scanner->token = end - 1;
    char modifier = (char)*scanner->token;
    if (modifier == '^' && !pnn_is_2026(scanner->record))
        return refuse_hand_token(scanner, &hand_invalid_format, end, "is not part of the 2025 dialect");
    refuse_hand_token(scanner, &hand_invalid_pnn, end,
                      modifier == '+' || modifier == '-' ? "modifies no piece; expected a letter after it"
                                                         : "modifies no piece; it may follow a letter once");
    lx_hint(scanner->record, "the order is count, sign, letter, marks, as in %s",
            pnn_is_2026(scanner->record) ? "2+P^'" : "2+P'");
    return LX_STOP;
}

/* A wrong number of slashes is reported in place of any fault of an item. False after reporting it. */
static bool check_hand_separator(ludex_record *record, uint32_t start, uint32_t end)
{
    uint32_t slashes = 0, place = end;
    for (uint32_t at = start; at < end; at++) {
        slashes += record->text[at] == '/';
        /* A character beyond ASCII may only look like a slash or a space, so the message points at it. */
        if (place == end && (slashes > 1 || record->text[at] >= 0x80))
            place = at;
    }
    if (slashes == 1)
        return true;
    lx_withdraw_error(record);
    lx_report_span(record, &hand_missing_separator, place, LX_MIN(place + 1, end),
                   "expected one \"/\" between the two players' hands, but found %s",
                   slashes ? "more" : "none");
    if (end - start == 1 && record->text[start] == '-')
        lx_hint(record, "two empty hands are written /");
    else if (!slashes)
        lx_hint(record, "the slash stays when a hand is empty, as in 2P/ and /p");
    return false;
}

/* A hand of the items that the scanner made before it met a mistake. */
static ludex_node gather_hand_items(ludex_record *record, uint32_t slash)
{
    lx_phrase halves[2] = {LX_NOTHING, LX_NOTHING};
    for (ludex_node item = 1; item < record->node_count; item++) {
        const lx_node *leaf = lx_at(record, item);
        lx_phrase *half = &halves[leaf->start > slash];
        *half = lx_join(record, *half, (lx_phrase){leaf->start, leaf->end, item, item});
    }
    lx_phrase both = hand_halves(record, halves[0], (lx_phrase){slash, slash + 1, 0, 0}, halves[1]);
    return lx_wrap(record, HAND_HAND, both).first;
}

ludex_node hand_parse(ludex_record *record, uint32_t start, uint32_t end)
{
    if (start == end) {
        lx_report_span(record, &hand_empty_string, start, end, "the text is empty; expected at least \"/\"");
        lx_hint(record, "two empty hands are written /");
        return 0;
    }
    ludex_node hand = lx_parse_span(record, &hand_grammar, start, end);
    if (!hand && !record->out_of_memory && check_hand_separator(record, start, end)) {
        const uint8_t *slash = memchr(record->text + start, '/', end - start);
        record->fragment = gather_hand_items(record, (uint32_t)(slash - record->text));
    }
    return hand;
}
