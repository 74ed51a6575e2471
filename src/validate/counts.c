/* Counts, limits and stocks of pieces. */
#include "author/codes.h"
#include "author/tree.h"
#include "author/validate.h"

uint32_t lx_count_children(const ludex_record *record, ludex_node parent)
{
    uint32_t count = 0;
    LX_FOR_CHILDREN (child, record, parent)
        count++;
    return count;
}

bool lx_check_limit(ludex_record *record, ludex_node node, uint64_t count, const lx_limit *limit)
{
    if (count > limit->most)
        lx_report_node(record, limit->code, node, "%s", limit->message);
    return count <= limit->most;
}

bool lx_check_length(ludex_record *record, const lx_limit *limit)
{
    if (record->length > limit->most)
        lx_report_span(record, limit->code, 0, limit->most, "%s", limit->message);
    return record->length <= limit->most;
}

void lx_report_zeros(ludex_record *record, const uint8_t *zero)
{
    uint32_t start = (uint32_t)(zero - record->text);
    lx_report_span(record, &lx_syntax_error_code, start, start + 1,
                   "the file is damaged: it has NUL bytes here");
    lx_hint(record, "they may stand where moves or whole games were");
}

bool lx_check_zeros(ludex_record *record)
{
    const uint8_t *zero = memchr(record->text, 0, record->length);
    if (zero)
        lx_report_zeros(record, zero);
    return !zero;
}

void lx_report_surplus(ludex_record *record, ludex_node node, const lx_piece_set *set, size_t kind,
                       uint32_t used)
{
    const lx_stock *stock = &set->stocks[kind];
    lx_report_node(record, set->code, node, "this makes %u %ss, but %s has %u", (unsigned)used, stock->name,
                   set->name, (unsigned)stock->in_set);
}
