/* Most records mention no piece twice and use closures and hints in the usual way. Seeing that spares
 * `check` the sorting that working out the groups takes. */
#include "notations/piles/piles.h"

/* Each closure may look back over the whole tree. */
enum { PILES_GLANCE_NODES = 256 };

/* Whether a closure reaches a piece or range that comes before it in its group. */
static bool piles_closes_a_ring(const ludex_record *record, ludex_node closure)
{
    uint32_t target = lx_at(record, closure)->value;
    for (ludex_node node = closure - 1; node && lx_at(record, node)->kind != PILES_GROUP; node--) {
        piles_run run = piles_ascending(piles_item_at(record, node).run);
        if (lx_at(record, node)->kind <= PILES_RANGE && run.first <= target && target <= run.last)
            return true;
    }
    return false;
}

/* Only a hint that ends a group can face nothing, and not if the group has a bond of its own. */
static bool piles_faces_an_item(const ludex_record *record, ludex_node hint)
{
    const lx_node *after = lx_at(record, hint + 1);
    if (lx_at(record, hint)->next)
        return true;
    while (after->kind == PILES_BRANCH)
        after++;
    if (after->kind != PILES_GROUP)
        return true;
    for (ludex_node node = after->child; (node = lx_at(record, node)->next);)
        if (piles_is_item(lx_at(record, node)->kind))
            return true;
    return false;
}

bool piles_is_sound_at_a_glance(const ludex_record *record)
{
    uint32_t notes = lx_at(record, record->root)->value;
    if (notes == 0)
        return true;
    if (notes & PILES_MAY_REPEAT || record->root > PILES_GLANCE_NODES)
        return false;
    for (ludex_node node = 1; node < record->root; node++) {
        uint32_t kind = lx_at(record, node)->kind;
        if ((kind == PILES_CLOSURE && !piles_closes_a_ring(record, node)) ||
            (kind == PILES_HINT && !piles_faces_an_item(record, node)))
            return false;
    }
    return true;
}
