#include "notations/piles/steps.h"

void piles_walk_group(piles_walk *walk, const ludex_record *record, ludex_node group)
{
    ludex_node first = lx_at(record, group)->child;
    walk->record = record;
    walk->depth = 0;
    walk->chains[0] = (struct piles_chain){lx_at(record, first)->next, first, 0};
}

static ludex_node piles_reached_by(const ludex_record *record, ludex_node node)
{
    return lx_at(record, node)->kind == PILES_BRANCH ? lx_at(record, node)->child : node;
}

bool piles_next_step(piles_walk *walk, piles_step *step)
{
    const ludex_record *record = walk->record;
    while (walk->depth && !walk->chains[walk->depth].next)
        walk->depth--;
    struct piles_chain *chain = &walk->chains[walk->depth];
    ludex_node node = chain->next;
    if (!node)
        return false;
    *step = (piles_step){node, chain->current, piles_reached_by(record, node)};
    chain->next = lx_at(record, node)->next;

    uint32_t kind = lx_at(record, node)->kind;
    if (kind == PILES_HINT)
        step->to = chain->next ? piles_reached_by(record, chain->next) : chain->earlier;
    else if (kind == PILES_BRANCH)
        walk->chains[++walk->depth] =
            (struct piles_chain){lx_at(record, step->to)->next, step->to, step->from};
    else if (kind != PILES_CLOSURE)
        *chain = (struct piles_chain){chain->next, node, step->from};
    return true;
}
