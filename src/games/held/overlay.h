/* Steps laid over a record, so that the notation's own writers write them. */
#ifndef LUDEX_GAMES_OVERLAY_H
#define LUDEX_GAMES_OVERLAY_H

#include "games/held/steps.h"

/* All that a record had before something was laid over it, or was worked out in its memory. */
typedef struct games_bookmark {
    lx_outline outline;
    lx_arena arena;
    const uint8_t *text;
    uint32_t length;
    size_t node_count, report_count;
} games_bookmark;

games_bookmark games_mark_record(ludex_record *record);
/* Takes the record back there. It keeps its output, and any new report with the memory that this needs. */
void games_restore_record(ludex_record *record, const games_bookmark *mark);

/* Zeroed is unused. It serves one record, and is kept so that laying out a line costs only that line. */
typedef struct games_overlay {
    ludex_allocator allocator;
    ludex_node *order;
    lx_play *plays;
    size_t order_capacity, play_capacity;
    uint8_t *replaced; /* By node: a bit for each lx_part. */
    size_t replaced_count;
    lx_buffer text; /* The record's, and then that of the added nodes. */
} games_overlay;

typedef struct games_plan {
    const games_step *steps;
    uint32_t root;
    const uint32_t *line; /* By depth: the only steps to lay out; NULL for all. */
    size_t depth;
    ludex_node tail;
    const void *last; /* The position after the main line, if it is known. */
} games_plan;

/* The plan of a whole tree, or of the line that its path takes. The path must end where the main line does.
 */
games_plan games_plan_tree(const games_tree *tree, bool path_only);

/* Mark the record first. False without memory, or after reporting. */
bool games_lay_over(games_overlay *overlay, ludex_record *record, const games_plan *plan);
/* Room to mark nodes as replaced. False without memory. */
bool games_prepare_replacing(games_overlay *overlay, const ludex_record *record);
void games_free_overlay(games_overlay *overlay);

#endif
