/* Counts, limits and stocks of pieces. */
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

void lx_report_surplus(ludex_record *record, ludex_node node, const lx_piece_set *set, size_t kind,
                       uint32_t used)
{
    const lx_stock *stock = &set->stocks[kind];
    lx_report_node(record, set->code, node, "this makes %u %ss, but %s has %u", (unsigned)used, stock->name,
                   set->name, (unsigned)stock->in_set);
}
