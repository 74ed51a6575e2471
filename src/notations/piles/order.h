/* Sorting, searching and disjoint sets, without memory of their own. */
#ifndef LUDEX_NOTATIONS_PILES_ORDER_H
#define LUDEX_NOTATIONS_PILES_ORDER_H

#include "notations/piles/piles.h"

/* Two numbers as one key, which sorts by the first and then the second. */
LX_INLINE uint64_t piles_key(uint32_t major, uint32_t minor)
{
    return (uint64_t)major << 32 | minor;
}

LX_INLINE piles_run piles_run_of_key(uint64_t key)
{
    return (piles_run){(uint32_t)(key >> 32), (uint32_t)key};
}

/* Sorts the keys, drops repeats and returns how many are left. */
size_t piles_sort_unique(uint64_t *keys, size_t count);
/* The same for ascending runs as keys, of which those that overlap or abut become one. */
size_t piles_sort_runs(uint64_t *runs, size_t count);

/* How many of the sorted keys are below `key`. */
LX_INLINE size_t piles_count_below(const uint64_t *keys, size_t count, uint64_t key)
{
    size_t base = 0;
    for (; count > 1; count -= count / 2)
        base += keys[base + count / 2 - 1] < key ? count / 2 : 0;
    return base + (count && keys[base] < key);
}

/* The index of the first of the sorted runs that reaches `piece`, or `count`. */
LX_INLINE size_t piles_run_reaching(const uint64_t *runs, size_t count, uint32_t piece)
{
    size_t index = piles_count_below(runs, count, piles_key(piece, 0));
    return index && piles_run_of_key(runs[index - 1]).last >= piece ? index - 1 : index;
}

/* Finds the leader of a member's set, which is its least member and the only one that points to itself. */
LX_INLINE uint32_t piles_leader(uint32_t *leaders, uint32_t member)
{
    while (leaders[member] != member)
        member = leaders[member] = leaders[leaders[member]];
    return member;
}

/* False if the two were in one set already. */
LX_INLINE bool piles_unite(uint32_t *leaders, uint32_t a, uint32_t b)
{
    a = piles_leader(leaders, a);
    b = piles_leader(leaders, b);
    leaders[LX_MAX(a, b)] = LX_MIN(a, b);
    return a != b;
}

#endif
