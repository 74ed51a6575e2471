/* A game as a tree of steps that can be changed. A step that was read still points into its record. */
#ifndef LUDEX_GAMES_STEPS_H
#define LUDEX_GAMES_STEPS_H

#include "core/memory.h"
#include "games/game.h"

/* What was added to a step: its comment, its glyphs as bytes, or the text of its move or setup. */
typedef struct games_remark {
    struct games_remark *next;
    uint32_t length;
    uint8_t part;
    char text[];
} games_remark;

/* Steps are named by their index. 0 is a root, so as a link it is none. */
typedef struct games_step {
    uint32_t child, sibling;
    lx_play play;
    union {
        ludex_node source; /* Its first item in the record; 0 for a step that was added. */
        uint32_t games;    /* While games are merged: how many have it. */
    };
    games_remark *remarks;
} games_step;

typedef struct games_place {
    uint32_t parent, depth, ply;
    uint32_t generation; /* Even while the step is in the tree. */
} games_place;

/* The line from the root to the step that was asked for last, and its positions. */
typedef struct games_path {
    uint32_t *steps; /* By depth. */
    size_t depth, capacity;
    char *checkpoints; /* The position at every GAMES_STRIDE steps. */
    size_t checkpoint_capacity;
    void *position, *spare;
    size_t room; /* The depth up to which the first position was prepared; 0 before it is. */
} games_path;

enum { GAMES_STRIDE = 16 };

typedef struct games_tree {
    ludex_record *record;
    ludex_allocator allocator;
    games_step *steps;
    games_place *places;
    size_t count, capacity, place_capacity;
    uint32_t unused; /* The first of the removed steps, which are linked as siblings. */
    uint32_t added;  /* Counts the steps that were made. */
    ludex_node tail; /* The main line's result and all after it, where that is no step. */
    games_path path;
    ludex_parser *mover; /* Its record reads a move. */
} games_tree;

LX_INLINE const lx_holding *games_holding_of(const ludex_record *record)
{
    static const lx_holding usual = {0};
    return record->notation->game->holding ? record->notation->game->holding : &usual;
}

LX_INLINE ludex_text games_remark_text(const games_remark *remark)
{
    return (ludex_text){remark->text, remark->length};
}

/* Whether an added move needs its text beside its lx_play. */
LX_INLINE bool games_needs_move_text(const ludex_record *record)
{
    return !record->outline->checked || !games_holding_of(record)->writes_plays;
}

/* Whether the game's first step holds its tags and its first comment, and no move. */
LX_INLINE bool games_holds_tags_in_step(const ludex_record *record)
{
    return record->notation->game->variations == LX_FORKED &&
           lx_part_of(record, record->outline->first) == LX_SETUP;
}

/* ---- steps.c. A refused allocation gives false, NULL or 0 ---- */

/* Takes the record's steps up to that ply. Free the tree even after a failure. */
bool games_load_tree(games_tree *tree, ludex_record *record, ludex_allocator allocator, uint64_t max_ply);
void games_free_tree(games_tree *tree);
/* A new step that is linked to nothing yet. */
uint32_t games_new_step(games_tree *tree, uint32_t parent, bool is_move);
/* Takes a step out of its parent's children. */
void games_unlink_step(games_tree *tree, uint32_t step);
/* The same, and then frees it with all that follows it. */
void games_remove_step(games_tree *tree, uint32_t step);
/* The first step if that is a move, or else 0. Some grammars take no game without a move. */
uint32_t games_opening_move(const games_tree *tree);
/* The next step without children in written order, after this one or from the root; 0 after the last. */
uint32_t games_next_leaf(const games_tree *tree, uint32_t step);

/* The main line's result, where that is an item and no step; or 0. */
ludex_node games_tail_of(const ludex_record *record);
/* The node of the step that this item leads to, or 0. */
ludex_node games_step_node(const ludex_record *record, ludex_node item);
/* LX_MOVE, LX_SETUP or LX_ENDING; for a root, LX_OTHER. */
lx_part games_part_of_step(const ludex_record *record, const games_step *step);
/* The first of the items that follow a step and belong to it. */
ludex_node games_items_after(const games_tree *tree, uint32_t step);
/* Whether an item belongs to the step before it. A setup does, unless the line forks there. */
bool games_is_trailing(const ludex_record *record, ludex_node item, lx_part of_step);

games_remark *games_new_remark(const ludex_allocator *allocator, lx_part part, ludex_text text);
void games_free_remarks(const ludex_allocator *allocator, games_remark *first);
games_remark *games_find_remark(const games_step *step, lx_part part);

/* ---- path.c ---- */

/* Makes the path end at this step. Its position is then known if the game was played. */
bool games_go_to(games_tree *tree, uint32_t step);
/* Adds a child of the path's last step, whose position is the spare one. */
bool games_go_on(games_tree *tree, uint32_t child);
/* Which of the `wanted` lx_ending bits hold at the end of the path. */
unsigned games_endings_here(games_tree *tree, unsigned wanted);
void games_free_path(games_tree *tree);

/* ---- moves.c. Those that give LUDEX_INVALID leave their report in the record of `mover` ---- */

/* That record, started anew on this text; NULL without memory. */
ludex_record *games_move_record(games_tree *tree, ludex_text text);
/* Appends the two spellings of a step's move to those buffers that are not NULL. */
bool games_spell_step(games_tree *tree, uint32_t step, lx_move *told);
/* The child of a step for this move. With `adds`, it is made if need be. */
ludex_status games_find_child(games_tree *tree, uint32_t *step, ludex_text move, bool adds);
/* The step after these moves, which may be numbered. */
ludex_status games_follow(games_tree *tree, ludex_text moves, uint32_t *step);

/* write/picture.c: appends the position at the end of the path. */
void games_draw_path(const games_tree *tree, lx_buffer *out);

#endif
