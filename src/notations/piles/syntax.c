#include "notations/piles/syntax.h"

#include "notations/piles/codes.h"
#include "notations/piles/mentions.h"

/* For a 0, the message names the `noun` that is counted, and how the `first` one is written. */
LX_COLD static void piles_refuse_number(lx_scanner *scanner, const uint8_t *start, const uint8_t *end,
                                        bool is_zero, const char *noun, const char *first)
{
    ludex_record *record = scanner->record;
    uint32_t from = lx_offset(scanner, start), to = lx_offset(scanner, end);
    if (is_zero) {
        lx_report_span(record, &piles_number_out_of_range, from, to, "there is no %s 0", noun);
        lx_hint(record, "%ss count from 1: the first is %s", noun, first);
    } else {
        lx_report_span(record, &piles_number_out_of_range, from, to,
                       "%s is too large; numbers end at 2147483647", lx_quote(record, from, to));
    }
}

/* Returns the number, or 0 after reporting the text from `start` on as out of range. */
LX_INLINE uint32_t piles_checked_number(lx_scanner *scanner, const uint8_t *start, const uint8_t *digits,
                                        const uint8_t *end, const char *noun, const char *first)
{
    uint64_t number = lx_read_number(digits, end, (uint64_t)PILES_LARGEST_PIECE + 1);
    if (LX_LIKELY(number && number <= PILES_LARGEST_PIECE))
        return (uint32_t)number;
    piles_refuse_number(scanner, start, end, !number, noun, first);
    return 0;
}

static bool piles_count_mentions(lx_scanner *scanner, const uint8_t *start, const uint8_t *end,
                                 uint32_t count)
{
    if ((((piles_scanner *)scanner)->mentions += count) <= PILES_MOST_MENTIONS)
        return true;
    piles_report_too_many(scanner->record, lx_offset(scanner, start), lx_offset(scanner, end));
    return false;
}

int piles_number(lx_scanner *base, lx_phrase *phrase, int token)
{
    uint32_t kind = token == PILES_T_EXCLUDED ? PILES_EXCLUDED : PILES_PIECE;
    piles_scanner *scanner = (piles_scanner *)base;
    const uint8_t *digits = base->token, *end = base->cursor;
    uint32_t piece = piles_checked_number(base, digits, digits, end, "piece", "1");
    if (!piece)
        return LX_STOP;
    if (kind == PILES_PIECE) {
        /* The end of a range adds all its pieces but the first, which has been counted. */
        bool ends_range = digits > base->record->text && digits[-1] == ':';
        uint32_t count = ends_range ? piles_run_size((piles_run){scanner->last_piece, piece}) - 1 : 1;
        if (!piles_count_mentions(base, ends_range ? scanner->last_digits : digits, end, count))
            return LX_STOP;
        scanner->last_piece = piece;
        scanner->last_digits = digits;
    }
    return lx_leaf_token(base, end, phrase, token, kind, piece);
}

bool piles_check_closure(lx_scanner *scanner, const uint8_t *end)
{
    return piles_checked_number(scanner, scanner->token + 1, scanner->token + 1, end, "piece", "1");
}

int piles_keyword(lx_scanner *scanner, const lx_phrase *phrase, int token)
{
    if (!phrase->first)
        return LX_STOP;
    lx_node *leaf = &scanner->record->nodes[phrase->first];
    const uint8_t *end = scanner->cursor, *digits = end;
    while (digits[-1] <= '9')
        digits--;
    bool row = leaf->kind == PILES_ROW;
    if (digits < end && leaf->kind != PILES_CENTER &&
        !(leaf->value = piles_checked_number(scanner, scanner->token, digits, end, row ? "row" : "column",
                                             row ? "R1" : "C1")))
        return LX_STOP;
    return piles_count_mentions(scanner, scanner->token, end, 1) ? token : LX_STOP;
}

lx_phrase piles_range(ludex_record *record, lx_phrase first, lx_phrase last)
{
    if (record->out_of_memory)
        return first;
    lx_node *from = &record->nodes[first.first], *to = &record->nodes[last.first];
    if (from->value == to->value) {
        /* 3:3 is the piece 3, so the second leaf is taken back. */
        from->end = first.end = last.end;
        record->node_count--;
        return first;
    }
    from->kind = to->kind = PILES_BOUND;
    return lx_wrap(record, PILES_RANGE, lx_join(record, first, last));
}

lx_phrase piles_closure(ludex_record *record, lx_phrase closure)
{
    const uint8_t *digits = record->text + closure.start + 1, *end = record->text + closure.end;
    uint32_t target = (uint32_t)lx_read_number(digits, end, PILES_LARGEST_PIECE);
    return lx_leaf(record, PILES_CLOSURE, closure.start, closure.end, target);
}

lx_phrase piles_hint(ludex_record *record, lx_phrase hint)
{
    static const char sides[] = PILES_SIDE_LETTERS;
    int letter = record->text[hint.start + 1];
    const char *side = strchr(sides, letter >= 'a' ? letter - 'a' + 'A' : letter);
    return lx_leaf(record, PILES_HINT, hint.start, hint.end, (uint32_t)(side - sides));
}
