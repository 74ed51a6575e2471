/* A walk over a group's bonds, branches, closures and hints, in written order. */
#ifndef LUDEX_NOTATIONS_PILES_STEPS_H
#define LUDEX_NOTATIONS_PILES_STEPS_H

#include "notations/piles/piles.h"

typedef struct piles_step {
    ludex_node node; /* The branch, closure or hint; for a bond, the item that it reaches. */
    ludex_node from; /* The current item. */
    ludex_node to;   /* The item or closure reached or faced; 0 for a hint that faces nothing. */
} piles_step;

typedef struct piles_walk {
    const ludex_record *record;
    size_t depth;
    struct piles_chain {
        ludex_node next, current, earlier;
    } chains[LX_MAX_DEPTH + 1];
} piles_walk;

void piles_walk_group(piles_walk *walk, const ludex_record *record, ludex_node group);
/* False after the last. */
bool piles_next_step(piles_walk *walk, piles_step *step);

#endif
