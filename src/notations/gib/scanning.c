/* What the rules of gib.re call. The scanner's note is the side that a pass would be made by. */
#include "notations/gib/codes.h"
#include "notations/gib/gib.h"

uint32_t gib_number(const uint8_t *start, const uint8_t *limit)
{
    enum { LARGEST_NUMBER = 254 };
    const uint8_t *end = start;
    while (end < limit && *end >= '0' && *end <= '9')
        end++;
    return (uint32_t)lx_read_number(start, end, LARGEST_NUMBER);
}

uint32_t gib_move(lx_scanner *scanner, unsigned side, go_place place)
{
    scanner->note = side ^ 1;
    return go_move_of((ludex_side)side, place);
}

uint32_t gib_handicap(lx_scanner *scanner, uint32_t stones)
{
    scanner->note = stones >= 2;
    return stones;
}

int gib_add_value(lx_scanner *scanner, lx_phrase *phrase, int token)
{
    ludex_record *record = scanner->record;
    if (!phrase->first)
        return token;
    lx_phrase value = lx_leaf(record, GIB_VALUE, lx_at(record, phrase->first)->end + 1, phrase->end - 2, 0);
    *phrase = lx_join(record, *phrase, (lx_phrase){0, 0, value.first, value.last});
    return token;
}

int gib_warn_of_command(lx_scanner *scanner, lx_phrase *phrase, int token)
{
    lx_token(scanner, lx_trim_blanks(scanner->token, scanner->cursor), phrase, token);
    lx_warn_quoting(scanner->record, &gib_unknown, phrase->start, phrase->end,
                    "is no known command, and is skipped", NULL);
    return token;
}
