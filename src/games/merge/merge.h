/* Many games as one tree for each start position. */
#ifndef LUDEX_GAMES_MERGE_H
#define LUDEX_GAMES_MERGE_H

#include "author/map.h"
#include "games/held/overlay.h"

/* ---- A packed game: this head, its tags, and then its items. Nothing in it is aligned ---- */

typedef struct games_packed_head {
    uint64_t start[2]; /* Tells start positions apart. */
    uint32_t tags_length, step_count;
    lx_result result;
    bool has_variations, is_cut;
} games_packed_head;

/* A step, or a remark on one. Steps are numbered from 1 as they come, and its text follows an item. */
typedef struct games_packed_item {
    uint32_t owner; /* The step before it, or the one that it is about; 0 is the start. */
    lx_play play;
    uint32_t length : 28, part : 4;
} games_packed_item;

/* Takes the next name or value off packed tags. */
ludex_text games_take_packed_text(ludex_text *packed);

/* ---- The trees ---- */

typedef struct games_start {
    uint32_t root;
    lx_result result;
    bool results_differ, is_cut;
    ludex_text head;  /* The first game without its remarks and later moves, as canonical text. */
    ludex_text tags;  /* Its tags, packed. */
    uint32_t *agreed; /* The offsets there of the tags that all games have. */
    size_t agreed_count;
} games_start;

typedef struct games_tally {
    uint32_t first_wins, draws, second_wins;
} games_tally;

struct ludex_merger {
    ludex_allocator allocator;
    lx_buffer error;
    uint64_t max_ply, min_games;
    unsigned counts;
    ludex_parser *parser; /* As that of the first game. */
    lx_arena kept;
    games_step *steps;    /* The first is unused. */
    games_tally *tallies; /* By step, with `counts`. */
    size_t step_count, step_capacity, tally_capacity;
    games_start *starts;
    size_t start_count, start_capacity, written;
    lx_map start_numbers, seen_remarks;
    uint32_t *reached; /* By a packed game's step: the merged one. */
    size_t reached_capacity;
    bool has_failed;
};

/* Adds it before those that the step has. False without memory. */
bool games_add_merged_remark(ludex_merger *merger, uint32_t step, lx_part part, ludex_text text);
/* Frees all that adding games needs, and the steps. */
void games_free_merged_steps(ludex_merger *merger);

#endif
