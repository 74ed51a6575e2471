/* FEEN: a position of any game. This is its tree; position.h has it as plain arrays. A position has a rank or
 * a group, a hand, and two styles with the mover's first. The value of a piece and of empties is a pnn_lot,
 * and that of a style is its side. */
#ifndef LUDEX_NOTATIONS_FEEN_H
#define LUDEX_NOTATIONS_FEEN_H

#include "feen_grammar.h"
#include "notations/hand/hand.h"

enum {
    FEEN_MOST_BYTES = 4096,
    FEEN_MOST_DIMENSIONS = 8,
    FEEN_MOST_DIMENSIONS_2026 = 3,
    FEEN_MOST_MEMBERS = 255,
    FEEN_MOST_CELLS = 255 * 255
};

LX_INLINE ludex_node feen_board(const ludex_record *record, ludex_node position)
{
    return lx_at(record, position)->child;
}

LX_INLINE ludex_node feen_hand(const ludex_record *record, ludex_node position)
{
    return lx_at(record, feen_board(record, position))->next;
}

LX_INLINE ludex_side feen_turn(const ludex_record *record, ludex_node position)
{
    return (ludex_side)lx_at(record, lx_at(record, feen_hand(record, position))->next)->value;
}

LX_INLINE ludex_node feen_style(const ludex_record *record, ludex_node position, ludex_side side)
{
    ludex_node mover = lx_at(record, feen_hand(record, position))->next;
    return side == feen_turn(record, position) ? mover : lx_at(record, mover)->next;
}

/* Visits the ranks in written order: for (walk = feen_first_rank(...); walk.rank; feen_next_rank(...)). */
typedef struct feen_walk {
    ludex_node rank;                       /* 0 after the last. */
    ludex_node path[FEEN_MOST_DIMENSIONS]; /* From the whole board down to the rank. */
    unsigned dimensions;
    unsigned entered; /* From this depth on, the path's nodes were not on that of the rank before. */
} feen_walk;

LX_INLINE feen_walk feen_first_rank(const ludex_record *record, ludex_node position)
{
    feen_walk walk = {.rank = feen_board(record, position)};
    for (; lx_at(record, walk.rank)->kind == FEEN_GROUP; walk.rank = lx_at(record, walk.rank)->child)
        walk.path[walk.dimensions++] = walk.rank;
    walk.path[walk.dimensions++] = walk.rank;
    return walk;
}

LX_INLINE void feen_next_rank(const ludex_record *record, feen_walk *walk)
{
    unsigned depth = walk->dimensions - 1;
    while (depth && !lx_at(record, walk->path[depth])->next)
        depth--;
    walk->entered = depth;
    walk->rank = walk->path[depth] = depth ? lx_at(record, walk->path[depth])->next : 0;
    while (walk->rank && ++depth < walk->dimensions)
        walk->rank = walk->path[depth] = lx_at(record, walk->rank)->child;
}

/* The slashes written before the rank. */
LX_INLINE unsigned feen_slashes_before(const feen_walk *walk)
{
    return walk->entered ? walk->dimensions - walk->entered : 0;
}

/* The member of a group at an index below its size. */
LX_INLINE ludex_node feen_member(const ludex_record *record, ludex_node group, size_t index)
{
    ludex_node member = lx_at(record, group)->child;
    while (index--)
        member = lx_at(record, member)->next;
    return member;
}

/* The cells of a rank, or the members of a group. */
LX_INLINE uint32_t feen_size(const ludex_record *record, ludex_node node)
{
    return lx_at(record, node)->kind == FEEN_RANK ? lx_rank_width(record, node, pnn_leaf_count)
                                                  : lx_count_children(record, node);
}

pnn_dialect_check feen_validate;

lx_writer feen_write_explanation, feen_write_svg;
lx_builder feen_build;

#endif
