/* PILES: groups of jigsaw pieces to fuse. A node's value is its number, or a hint's side. */
#ifndef LUDEX_NOTATIONS_PILES_H
#define LUDEX_NOTATIONS_PILES_H

#include "piles_grammar.h"

enum { PILES_LARGEST_PIECE = INT32_MAX, PILES_MOST_MENTIONS = 1000000 };

/* A side is an index into this: those of a rectangular, a concentric and a hexagonal piece. */
#define PILES_SIDE_LETTERS "NESWIROL012345"

enum {
    PILES_NORTH,
    PILES_EAST,
    PILES_SOUTH,
    PILES_WEST,
    PILES_INWARD,
    PILES_RIGHT,
    PILES_OUTWARD,
    PILES_LEFT,
    PILES_SIDE_0,
    PILES_ANY_SIDE = PILES_SIDE_0 + 6
};

/* Consecutive pieces, both ends included. A run that counts down has the larger end first. */
typedef struct piles_run {
    uint32_t first, last;
} piles_run;

/* A piece, range or keyword, however it is spelt. A keyword's number stands at both ends. */
typedef struct piles_item {
    uint32_t kind;
    piles_run run;
} piles_item;

extern const lx_option piles_merge_option, piles_puzzle_option;

LX_INLINE piles_run piles_ascending(piles_run run)
{
    return (piles_run){LX_MIN(run.first, run.last), LX_MAX(run.first, run.last)};
}

LX_INLINE uint32_t piles_run_size(piles_run run)
{
    run = piles_ascending(run);
    return run.last - run.first + 1;
}

LX_INLINE bool piles_is_item(uint32_t kind)
{
    return kind <= PILES_EXCLUSION;
}

LX_INLINE bool piles_needs_puzzle(uint32_t kind)
{
    return kind > PILES_RANGE && kind <= PILES_EXCLUSION;
}

/* A closure reads as the piece that it reaches. The bounds of a range are the two nodes before it. */
LX_INLINE piles_item piles_item_at(const ludex_record *record, ludex_node node)
{
    const lx_node *at = lx_at(record, node);
    if (at->kind == PILES_RANGE)
        return (piles_item){PILES_RANGE, {at[-2].value, at[-1].value}};
    return (piles_item){at->kind == PILES_CLOSURE ? PILES_PIECE : at->kind, {at->value, at->value}};
}

/* The nodes of a group lie just before it in the tree's array, with the leaves in written order, so
 * most questions need no walk. This gives the first of them. */
LX_INLINE ludex_node piles_group_start(const ludex_record *record, ludex_node group)
{
    ludex_node first = lx_at(record, group)->child;
    return lx_at(record, first)->child ? lx_at(record, first)->child : first;
}

void piles_validate(ludex_record *record);

lx_writer piles_write_canonical, piles_write_value, piles_write_explanation, piles_write_svg;

#endif
