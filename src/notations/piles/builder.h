/* Putting a run of pieces, ranges, simple steps and whole groups straight into the tree. The builder lives in
 * registers, and hands its state back when a phrase is taken from it. */
#ifndef LUDEX_NOTATIONS_PILES_BUILDER_H
#define LUDEX_NOTATIONS_PILES_BUILDER_H

#include "notations/piles/scanner.h"

typedef struct piles_builder {
    piles_scanner *scanner;
    ludex_record *record;
    ludex_node free; /* The next node to be made. */
    ludex_node first_item, last_item, first_group, last_group;
    ludex_node branch; /* The one that is open, or 0. */
    uint32_t mentions;
    uint64_t repeats;
} piles_builder;

LX_INLINE piles_builder piles_start_building(lx_scanner *base)
{
    piles_scanner *scanner = piles_scanner_of(base);
    ludex_node free = (ludex_node)base->record->node_count;
    return (piles_builder){scanner,           base->record,    free, free, 0, 0, 0, 0,
                           scanner->mentions, scanner->repeats};
}

/* Makes an item that takes `nodes` nodes, linked to whatever comes next, and leaves room for its group. */
LX_INLINE bool piles_build_item(piles_builder *built, lx_node item, uint32_t nodes, uint32_t pieces)
{
    ludex_record *record = built->record;
    built->mentions += pieces;
    if (LX_UNLIKELY(built->mentions > PILES_MOST_MENTIONS)) {
        piles_report_too_many(record, item.start, item.end);
        return false;
    }
    if (LX_UNLIKELY((size_t)built->free + nodes >= record->node_capacity)) {
        record->node_count = built->free;
        if (!lx_tree_grow(record, nodes + 1))
            return false;
    }
    built->last_item = built->free;
    item.next = built->free += nodes;
    record->nodes[built->last_item] = item;
    return true;
}

LX_INLINE void piles_mark(piles_builder *built, uint32_t word, uint64_t bits)
{
    uint64_t *marks = &built->scanner->marks[word % PILES_MARK_WORDS];
    built->repeats |= *marks & bits;
    *marks |= bits;
}

LX_INLINE void piles_mark_run(piles_builder *built, piles_run run)
{
    uint64_t bits = UINT64_MAX << run.first % 64;
    uint32_t word = run.first / 64;
    for (; word < run.last / 64 && !built->repeats; word++, bits = UINT64_MAX)
        piles_mark(built, word, bits);
    piles_mark(built, word, bits & UINT64_MAX >> (63 - run.last % 64));
}

LX_INLINE lx_node piles_node_between(const piles_builder *built, const uint8_t *start, const uint8_t *end,
                                     uint32_t kind, uint32_t value)
{
    const uint8_t *text = built->record->text;
    return (lx_node){(uint32_t)(start - text), (uint32_t)(end - text), value, kind, 0, 0};
}

/* These two return false for a number that was refused, and at the limits of mentions and memory. */
LX_INLINE bool piles_build_piece(piles_builder *built, const uint8_t *start, const uint8_t *end,
                                 uint32_t piece)
{
    piles_mark(built, piece / 64, (uint64_t)1 << piece % 64);
    return piece && piles_build_item(built, piles_node_between(built, start, end, PILES_PIECE, piece), 1, 1);
}

LX_INLINE bool piles_build_range(piles_builder *built, const uint8_t *start, const uint8_t *colon,
                                 const uint8_t *end, piles_run run)
{
    if (run.first == run.last)
        return piles_build_piece(built, start, end, run.first);
    if (!run.first || !run.last ||
        !piles_build_item(built, piles_node_between(built, start, end, PILES_RANGE, 0), 3,
                          piles_run_size(run)))
        return false;
    lx_node *range = &built->record->nodes[built->last_item];
    range[1] = piles_node_between(built, start, colon, PILES_BOUND, run.first);
    range[2] = piles_node_between(built, colon + 1, end, PILES_BOUND, run.last);
    range[0].child = built->last_item + 1;
    range[1].next = built->last_item + 2;
    piles_mark_run(built, piles_ascending(run));
    return true;
}

LX_INLINE lx_phrase piles_end_siblings(piles_builder *built, ludex_node first, ludex_node last)
{
    lx_node *nodes = built->record->nodes;
    nodes[last].next = 0;
    return (lx_phrase){nodes[first].start, nodes[last].end, first, last};
}

/* A closure or a hint. */
LX_INLINE bool piles_build_step(piles_builder *built, const uint8_t *start, const uint8_t *end, uint32_t kind,
                                uint32_t value)
{
    built->scanner->notes |= kind == PILES_HINT ? PILES_HAS_HINT : PILES_HAS_CLOSURE;
    return piles_build_item(built, piles_node_between(built, start, end, kind, value), 1, 0);
}

LX_INLINE bool piles_open_branch(piles_builder *built, const uint8_t *start)
{
    built->branch = built->free;
    return piles_build_item(built, piles_node_between(built, start, start, PILES_BRANCH, 0), 1, 0);
}

/* The items made since it was opened become its children. */
LX_INLINE void piles_close_branch(piles_builder *built, const uint8_t *end)
{
    lx_node *nodes = built->record->nodes, *branch = &nodes[built->branch];
    nodes[built->last_item].next = 0;
    branch->end = lx_offset(&built->scanner->base, end);
    branch->child = built->branch + 1;
    branch->next = built->free;
    built->last_item = built->branch;
    built->branch = 0;
}

/* Wraps the items made since the last group. */
LX_INLINE void piles_build_group(piles_builder *built)
{
    lx_phrase items = piles_end_siblings(built, built->first_item, built->last_item);
    lx_node *nodes = built->record->nodes;
    ludex_node group = built->free++;
    nodes[group] = (lx_node){items.start, items.end, 0, PILES_GROUP, 0, items.first};
    /* The first group has no sibling before it, and is linked to itself until one follows. */
    nodes[built->last_group ? built->last_group : group].next = group;
    built->first_group = built->first_group ? built->first_group : group;
    built->last_group = group;
    built->first_item = built->free;
}

LX_INLINE lx_phrase piles_hand_back(piles_builder *built, ludex_node first, ludex_node last)
{
    built->record->node_count = built->free;
    built->scanner->mentions = built->mentions;
    built->scanner->repeats = built->repeats;
    return piles_end_siblings(built, first, last);
}

LX_INLINE lx_phrase piles_built_items(piles_builder *built)
{
    return piles_hand_back(built, built->first_item, built->last_item);
}

LX_INLINE lx_phrase piles_built_groups(piles_builder *built)
{
    return piles_hand_back(built, built->first_group, built->last_group);
}

#endif
