/* The warning for a group that shares pieces with earlier ones. */
#include "notations/piles/codes.h"
#include "notations/piles/groups.h"
#include "notations/piles/words/wording.h"

void piles_note_overlap(piles_overlaps *overlaps, piles_run run, uint32_t group, ludex_node node)
{
    struct piles_overlap *next = overlaps->named + overlaps->count;
    if (!overlaps->count)
        overlaps->node = node;
    if (overlaps->count && next[-1].group == group && next[-1].run.last + 1 == run.first) {
        next[-1].run.last = run.last;
    } else if (overlaps->count < PILES_OVERLAPS_NAMED) {
        *next = (struct piles_overlap){run, group};
        overlaps->count++;
    } else {
        overlaps->unnamed += piles_run_size(run);
    }
}

/* Writes "pieces 2 and 6 with group 1" for the overlaps from `first` on that are with one group, and returns
 * the index after them. */
static size_t piles_put_overlap(lx_buffer *out, const piles_overlaps *overlaps, size_t first)
{
    const struct piles_overlap *named = overlaps->named;
    size_t end = first + 1;
    while (end < overlaps->count && named[end].group == named[first].group)
        end++;
    lx_put(out, end - first > 1 || piles_run_size(named[first].run) > 1 ? "pieces " : "piece ");
    for (size_t i = first; i < end; i++) {
        lx_put_list_separator(out, i - first, end - first);
        piles_put_numbers(out, named[i].run);
    }
    lx_put(out, " with group ");
    lx_put_number(out, named[first].group);
    return end;
}

void piles_report_overlaps(ludex_record *record, const piles_overlaps *overlaps, size_t group)
{
    lx_buffer *out = piles_begin_message(record);
    lx_put(out, "group ");
    lx_put_number(out, group);
    for (size_t i = 0; i < overlaps->count; i = piles_put_overlap(out, overlaps, i))
        lx_put(out, i ? ", and " : " shares ");
    if (overlaps->unnamed)
        lx_put_format(out, ", and %u more with earlier groups", overlaps->unnamed);
    piles_report_message_at(record, &piles_overlapping_groups, overlaps->node);
    lx_hint(record, "the option `merge` unites groups that share a piece");
}
