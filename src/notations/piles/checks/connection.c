/* The warning for a group that is not connected. It lists the parts, and the bonds that join two of them. */
#include "notations/piles/codes.h"
#include "notations/piles/groups.h"
#include "notations/piles/order.h"
#include "notations/piles/steps.h"
#include "notations/piles/words/wording.h"

/* These keep the message within LX_MESSAGE_ROOM even for the longest numbers. */
enum { PILES_PARTS_NAMED = 6, PILES_BYTES_PER_PART = 48, PILES_GAPS_NAMED = 8 };

/* Pairs that the text joins, but that lie in different parts. */
typedef struct piles_gaps {
    piles_run named[PILES_GAPS_NAMED];
    size_t count;
    bool more;
    uint32_t start, end; /* The span of the first pair. */
} piles_gaps;

static void piles_note_gap(piles_gaps *gaps, const piles_parts *parts, piles_run pair, uint32_t start,
                           uint32_t end)
{
    if (parts->leaders[piles_member_of(parts, pair.first)] ==
        parts->leaders[piles_member_of(parts, pair.last)])
        return;
    pair = piles_ascending(pair);
    for (size_t i = 0; i < gaps->count; i++)
        if (gaps->named[i].first == pair.first && gaps->named[i].last == pair.last)
            return;
    if (gaps->count == 0) {
        gaps->start = start;
        gaps->end = end;
    }
    gaps->more = gaps->count == PILES_GAPS_NAMED;
    if (!gaps->more)
        gaps->named[gaps->count++] = pair;
}

/* Where steps reach and leave an item: at the ends of a range, and at the first piece of a keyword. */
static piles_run piles_ends_of(const piles_puzzle *puzzle, piles_item item)
{
    if (!piles_needs_puzzle(item.kind))
        return item.run;
    uint32_t first = piles_selection_after(puzzle, item, 0).first;
    return (piles_run){first, first};
}

static void piles_find_gaps_in_range(piles_gaps *gaps, const piles_parts *parts, const ludex_record *record,
                                     ludex_node node)
{
    piles_item item = piles_item_at(record, node);
    for (uint32_t i = 1; item.kind == PILES_RANGE && i < piles_run_size(item.run) && !gaps->more; i++)
        piles_note_gap(gaps, parts,
                       (piles_run){piles_piece_of_run(item.run, i - 1), piles_piece_of_run(item.run, i)},
                       lx_at(record, node)->start, lx_at(record, node)->end);
}

static void piles_find_gaps(piles_gaps *gaps, const piles_parts *parts, const ludex_record *record,
                            ludex_node group)
{
    piles_walk walk;
    piles_walk_group(&walk, record, group);
    piles_find_gaps_in_range(gaps, parts, record, lx_at(record, group)->child);
    for (piles_step step; !gaps->more && piles_next_step(&walk, &step);) {
        if (lx_at(record, step.node)->kind == PILES_HINT)
            continue;
        piles_run pair = {piles_ends_of(parts->puzzle, piles_item_at(record, step.from)).last,
                          piles_ends_of(parts->puzzle, piles_item_at(record, step.to)).first};
        piles_note_gap(gaps, parts, pair, lx_at(record, step.from)->start, lx_at(record, step.node)->end);
        piles_find_gaps_in_range(gaps, parts, record, step.to);
    }
}

/* "{1:4, 7}", cut short when long. */
static void piles_put_part(lx_buffer *out, const piles_parts *parts, uint32_t leader)
{
    size_t start = out->length;
    const char *separator = "{";
    for (size_t i = 0; i < parts->run_count; i++) {
        piles_run run = piles_run_of_key(parts->runs[i]);
        const uint32_t *leaders = parts->leaders + parts->first_members[i];
        for (uint32_t first = 0, last; first < piles_run_size(run); first = last + 1) {
            for (last = first; last + 1 < piles_run_size(run) && leaders[last + 1] == leaders[first];)
                last++;
            if (leaders[first] != leader)
                continue;
            if (out->length - start > PILES_BYTES_PER_PART) {
                lx_put(out, ", ...}");
                return;
            }
            lx_put(out, separator);
            lx_put_number(out, run.first + first);
            if (last > first) {
                lx_put(out, last > first + 1 ? ":" : ", ");
                lx_put_number(out, run.first + last);
            }
            separator = ", ";
        }
    }
    lx_put_char(out, '}');
}

static void piles_put_parts(lx_buffer *out, const piles_parts *parts)
{
    size_t named = LX_MIN(parts->count, PILES_PARTS_NAMED), index = 0;
    for (uint32_t member = 0; index < named; member++) {
        if (parts->leaders[member] == member) {
            lx_put_list_separator(out, index++, named + (named < parts->count));
            piles_put_part(out, parts, member);
        }
    }
    if (named < parts->count)
        lx_put_format(out, ", and %zu more", parts->count - named);
}

static void piles_put_gaps(lx_buffer *out, const piles_gaps *gaps)
{
    for (size_t i = 0; i < gaps->count; i++) {
        lx_put(out, i ? ", " : "; not adjacent: ");
        lx_put_number(out, gaps->named[i].first);
        lx_put(out, " and ");
        lx_put_number(out, gaps->named[i].last);
    }
    if (gaps->more)
        lx_put(out, ", ...");
}

static void piles_report_parts(ludex_record *record, const piles_groups *groups, size_t index,
                               const piles_parts *parts)
{
    ludex_node group = groups->items[index].node;
    piles_gaps gaps = {.start = lx_at(record, group)->start, .end = lx_at(record, group)->end};
    for (; group; group = groups->merged_with ? groups->merged_with[group] : 0)
        piles_find_gaps(&gaps, parts, record, group);

    lx_buffer *out = piles_begin_message(record);
    lx_put_format(out, "%sgroup %zu falls into %u parts, ", groups->merged_with ? "merged " : "", index + 1,
                  parts->count);
    piles_put_parts(out, parts);
    piles_put_gaps(out, &gaps);
    piles_report_message(record, &piles_disconnected_group, gaps.start, gaps.end);
}

void piles_check_connection(ludex_record *record, const piles_groups *groups)
{
    piles_parts parts;
    if (!piles_parts_init(&parts, record, groups))
        return;
    for (size_t i = 0; i < groups->count; i++) {
        piles_find_parts(&parts, groups, &groups->items[i]);
        if (parts.count > 1)
            piles_report_parts(record, groups, i, &parts);
    }
}
