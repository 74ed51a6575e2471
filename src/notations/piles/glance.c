/* Most records are short and mention no piece twice. One pass over a small bitmap shows that, and
 * spares `check` the sorting that working out the groups takes. */
#include "notations/piles/piles.h"

enum { PILES_GLANCE_NODES = 256, PILES_GLANCE_WORDS = 32 };

/* Marks an ascending run, with numbers wrapping around. Returns the marks that were there already. */
LX_INLINE uint64_t piles_mark_run(uint64_t *marks, piles_run run)
{
    uint64_t repeated = 0, bits = UINT64_MAX << run.first % 64;
    for (uint32_t word = run.first / 64; word <= run.last / 64; word++, bits = UINT64_MAX) {
        if (word == run.last / 64)
            bits &= UINT64_MAX >> (63 - run.last % 64);
        repeated |= marks[word % PILES_GLANCE_WORDS] & bits;
        marks[word % PILES_GLANCE_WORDS] |= bits;
    }
    return repeated;
}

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
    if (record->root > PILES_GLANCE_NODES)
        return false;
    uint64_t marks[PILES_GLANCE_WORDS] = {0}, repeated = 0;
    for (ludex_node node = 1; node < record->root; node++) {
        const lx_node *at = lx_at(record, node);
        uint64_t bit = (uint64_t)(at->kind == PILES_PIECE) << at->value % 64;
        repeated |= marks[at->value / 64 % PILES_GLANCE_WORDS] & bit;
        marks[at->value / 64 % PILES_GLANCE_WORDS] |= bit;
        if (at->kind == PILES_RANGE) {
            piles_run run = piles_ascending(piles_item_at(record, node).run);
            if (piles_run_size(run) > 64 * PILES_GLANCE_WORDS)
                return false;
            repeated |= piles_mark_run(marks, run);
        } else if (at->kind >= PILES_CLOSURE) {
            if (!(at->kind == PILES_CLOSURE ? piles_closes_a_ring(record, node)
                                            : piles_faces_an_item(record, node)))
                return false;
        }
    }
    return !repeated;
}
