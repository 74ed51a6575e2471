#include "notations/piles/scanner.h"

#include "notations/piles/codes.h"

static uint32_t piles_numbered(lx_scanner *scanner, const uint8_t *start, const uint8_t *digits,
                               const uint8_t *end, const char *noun, const char *first)
{
    uint64_t number = lx_read_number(digits, end, (uint64_t)PILES_LARGEST_PIECE + 1);
    if (number && number <= PILES_LARGEST_PIECE)
        return (uint32_t)number;
    ludex_record *record = scanner->record;
    uint32_t from = lx_offset(scanner, start), to = lx_offset(scanner, end);
    if (number) {
        lx_report_span(record, &piles_number_out_of_range, from, to,
                       "%s is too large; numbers end at 2147483647", lx_quote(record, from, to));
    } else {
        lx_report_span(record, &piles_number_out_of_range, from, to, "there is no %s 0", noun);
        lx_hint(record, "%ss count from 1: the first is %s", noun, first);
    }
    return 0;
}

uint32_t piles_checked_number(lx_scanner *scanner, const uint8_t *start, const uint8_t *end)
{
    return piles_numbered(scanner, start, start, end, "piece", "1");
}

int piles_keyword(lx_scanner *scanner, const uint8_t *digits, const uint8_t *end, lx_phrase *phrase,
                  int token, uint32_t kind)
{
    bool row = kind == PILES_ROW;
    uint32_t number = digits ? piles_numbered(scanner, scanner->token, digits, end, row ? "row" : "column",
                                              row ? "R1" : "C1")
                             : 0;
    if (digits && !number)
        return LX_STOP;
    if (++piles_scanner_of(scanner)->mentions > PILES_MOST_MENTIONS) {
        piles_report_too_many(scanner->record, lx_offset(scanner, scanner->token), lx_offset(scanner, end));
        return LX_STOP;
    }
    scanner->state = PILES_IN_CHAIN;
    return lx_leaf_token(scanner, end, phrase, token, kind, number);
}

uint32_t piles_side_of(uint8_t letter)
{
    static const uint8_t sides[32] = {
        ['N' % 32] = PILES_NORTH,   ['E' % 32] = PILES_EAST,   ['S' % 32] = PILES_SOUTH,
        ['W' % 32] = PILES_WEST,    ['I' % 32] = PILES_INWARD, ['R' % 32] = PILES_RIGHT,
        ['O' % 32] = PILES_OUTWARD, ['L' % 32] = PILES_LEFT,
    };
    return letter <= '5' ? (uint32_t)(PILES_SIDE_0 + letter - '0') : sides[letter % 32];
}

void piles_report_too_many(ludex_record *record, uint32_t start, uint32_t end)
{
    lx_report_span(record, &piles_too_many_pieces, start, end,
                   "%s takes the record past the limit of 1,000,000 piece mentions",
                   lx_quote(record, start, end));
}
