/* A record's mentions: the runs of pieces that its items and closures name, in written order. */
#ifndef LUDEX_NOTATIONS_PILES_MENTIONS_H
#define LUDEX_NOTATIONS_PILES_MENTIONS_H

#include "notations/piles/puzzle.h"

typedef struct piles_mention {
    piles_run run;
    ludex_node node;
} piles_mention;

/* In each group the closures come last. A group that cannot be resolved has no mentions. */
typedef struct piles_mentions {
    piles_mention *items;
    size_t count;
    size_t group_count, closures;
    uint32_t pieces; /* What counts toward the limit so far. */
} piles_mentions;

/* False when memory runs out, or after reporting too many pieces or an exclusion that leaves none. */
bool piles_gather_mentions(ludex_record *record, piles_mentions *mentions);
/* Counts a node's pieces toward the limit. False after reporting. */
bool piles_count_pieces(ludex_record *record, piles_mentions *mentions, ludex_node node, uint32_t pieces);
LX_COLD void piles_report_too_many(ludex_record *record, uint32_t start, uint32_t end);

#endif
