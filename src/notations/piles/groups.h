/* The groups of a record as runs of pieces, and what follows from them. */
#ifndef LUDEX_NOTATIONS_PILES_GROUPS_H
#define LUDEX_NOTATIONS_PILES_GROUPS_H

#include "notations/piles/puzzle.h"

typedef struct piles_group {
    uint32_t first_run, run_count;
    uint32_t size;   /* 0 for a group that cannot be resolved without a puzzle. */
    ludex_node node; /* For a merged group, that of the first written group in it. */
} piles_group;

typedef struct piles_groups {
    piles_group *items; /* The final groups. */
    size_t count;
    piles_run *runs;
    bool resolved; /* The pieces of every group are known. */
    /* NULL unless the groups were merged. By a written group's node, the next one that was merged with it. */
    ludex_node *merged_with;
    const ludex_group *expanded; /* Once ludex_piles_groups has been called. */
} piles_groups;

/* Works the groups out on the first call, reporting stray closures, overlaps and dropped groups.
 * NULL when memory runs out or the limit is passed. */
piles_groups *piles_groups_of(ludex_record *record);

LX_INLINE const piles_run *piles_runs_of(const piles_groups *groups, const piles_group *group)
{
    return groups->runs + group->first_run;
}

/* Canonical text writes such a group as a range. */
LX_INLINE bool piles_is_one_range(const piles_groups *groups, const piles_group *group)
{
    const piles_run *run = piles_runs_of(groups, group);
    return group->run_count == 1 && group->size >= 3 && run->first < run->last;
}

/* The piece `index` steps into a run. */
LX_INLINE uint32_t piles_piece_of_run(piles_run run, uint32_t index)
{
    return run.first <= run.last ? run.first + index : run.first - index;
}

/* ---- items.c ---- */

/* A written group's items and then the targets of its closures, or else the pieces that it excludes,
 * without repeats. */
typedef struct piles_item_list {
    piles_item *items;
    size_t count;
    bool excludes;
    uint64_t *keys; /* These two are working memory, for dropping the repeats. */
    bool *listed;
} piles_item_list;

/* Makes room for the list of any one group of the record. */
bool piles_item_list_init(piles_item_list *list, ludex_record *record);
void piles_list_items(piles_item_list *list, const ludex_record *record, ludex_node group);

/* ---- parts.c ---- */

/* The connected parts of one group. Its pieces are its members, indexed from 0 in ascending order. */
typedef struct piles_parts {
    const piles_puzzle *puzzle;
    uint64_t *runs;          /* Sorted. */
    uint32_t *first_members; /* By run. */
    size_t run_count;
    uint32_t *leaders;    /* By member, the least member of its part. */
    uint32_t size, count; /* Of members, and of parts. */
} piles_parts;

enum { PILES_NO_MEMBER = INT32_MAX };

/* Makes room for the parts of any one of the groups. */
bool piles_parts_init(piles_parts *parts, ludex_record *record, const piles_groups *groups);
void piles_find_parts(piles_parts *parts, const piles_groups *groups, const piles_group *group);
uint32_t piles_member_of(const piles_parts *parts, uint32_t piece);

/* ---- overlaps.c ---- */

enum { PILES_OVERLAPS_NAMED = 8 };

/* The pieces that one group has in common with earlier ones. Setting both counts to 0 empties it. */
typedef struct piles_overlaps {
    struct piles_overlap {
        piles_run run;
        uint32_t group;
    } named[PILES_OVERLAPS_NAMED];
    size_t count;
    uint32_t unnamed; /* The number of pieces that `named` had no room for. */
    ludex_node node;  /* The first item that overlaps. */
} piles_overlaps;

/* Groups are numbered from 1. */
void piles_note_overlap(piles_overlaps *overlaps, piles_run run, uint32_t group, ludex_node node);
void piles_report_overlaps(ludex_record *record, const piles_overlaps *overlaps, size_t group);

/* ---- connection.c ---- */

/* Warns of each group that falls into several parts. */
void piles_check_connection(ludex_record *record, const piles_groups *groups);

/* ---- write.c ---- */

void piles_put_group(lx_buffer *out, const piles_groups *groups, const piles_group *group);

#endif
