/* The one way through a game, for validators, writers and conditions alike. It does not recurse, and its
 * memory is the record's. */
#ifndef LUDEX_AUTHOR_WALK_H
#define LUDEX_AUTHOR_WALK_H

#include "author/game.h"

/* The item after this one in its line, or 0. The outline must have been asked for. */
LX_INLINE ludex_node lx_next_item(const ludex_record *record, ludex_node item)
{
    return record->outline->order ? record->outline->order[item] : lx_at(record, item)->next;
}

#define LX_FOR_ITEMS(variable, record, first) \
    for (ludex_node variable = (first); variable; (variable) = lx_next_item(record, variable))

/* The first item of that part in a line, from this one on; or 0. */
ludex_node lx_find_item(const ludex_record *record, ludex_node first, lx_part part);

/* ---- Remarks ---- */

typedef struct lx_remarks {
    const ludex_record *record;
    ludex_node next, inner;
    bool ended; /* They follow the line's ending, so a further ending is no step. */
} lx_remarks;

/* Those from this item up to the next step, with those of nested variations that hold no move. */
LX_INLINE lx_remarks lx_remarks_from(const ludex_record *record, ludex_node first)
{
    return (lx_remarks){record, first, 0, false};
}

/* Those that belong to a step; none if that is 0. */
LX_INLINE lx_remarks lx_remarks_after(const ludex_record *record, ludex_node step)
{
    return (lx_remarks){record, lx_next_item(record, step), 0, lx_part_of(record, step) == LX_ENDING};
}

/* Those among the children of the LX_HEAD. */
lx_remarks lx_remarks_of_head(const ludex_record *record);
/* The next of them, or 0. */
ludex_node lx_next_remark(lx_remarks *remarks);
/* Fills in zeroed notes, apart from their buffers, from all that is said of a move. */
void lx_read_notes(ludex_record *record, ludex_node move, ludex_side side, lx_notes *notes);

/* ---- Walking ---- */

/* A line of play that a walk is in. */
typedef struct lx_line {
    struct lx_line *outer, *inner;
    ludex_node first, next;        /* Its first item, and the coming one. */
    ludex_node step, move, ending; /* The latest of each that it has had, or 0. */
    unsigned depth;                /* 0 for the main line. */
    bool leads;                    /* On a walk with variations: the latest step is its first. */
    bool forks;                    /* A variation replaces the latest step. */
    bool has_sibling;          /* Going line by line: a later variation replaces the same step as this one. */
    bool lost;                 /* The position is not known. */
    uint64_t ply, ply_before;  /* The moves from the game's start: now, and before the latest step. */
    lx_turn turn, turn_before; /* Likewise, if the sides take turns. */
    void *position, *before;   /* Likewise; `before` only if the line forks there. */
    uint64_t tally[2]; /* For the walker's own use. A variation starts with what the line had at its fork. */
} lx_line;

typedef enum lx_walk_flag {
    LX_WITH_VARIATIONS = 1, /* Each is an item right after the step that it replaces. */
    /* Instead, lx_walk_next_line gives them after their whole line, from its last fork back to its first. */
    LX_LINE_BY_LINE = 2,
    LX_TRY_UNCHECKED = 4, /* Play a game that is not checked too, as far as it is legal. */
    LX_NO_POSITIONS = 8,
    LX_STEP_BY_STEP =
        16 /* The setups before the first move are steps too, and no part of the first position. */
} lx_walk_flag;

typedef struct lx_walk {
    ludex_record *record;
    const lx_game *game;
    const lx_outline *outline;
    const ludex_node *order;
    lx_line *line;
    lx_line *waiting, *spare; /* The forks whose variations are yet to come, and lines to reuse for those. */
    void *trial;              /* A position in which to try the moves of a game that is not checked. */
    uint64_t max_ply;
    unsigned flags;
} lx_walk;

/* False without memory. */
bool lx_walk_begin(lx_walk *walk, ludex_record *record, unsigned flags);
/* The slow part of lx_walk_next. */
bool lx_walk_prepare_fork(lx_walk *walk, ludex_node step, lx_part part);

/* The current line's next item; or 0 at its end, where `next` is what an edit has cut off. Play each move;
 * enter a variation or ignore it. */
LX_INLINE ludex_node lx_walk_next(lx_walk *walk)
{
    lx_line *line = walk->line;
    for (ludex_node item; (item = line->next);) {
        const lx_node *at = lx_at(walk->record, item);
        lx_part part = (lx_part)walk->game->parts[at->kind];
        if (part > LX_ENDING || (part == LX_ENDING && !line->ending)) {
            if ((part == LX_MOVE && line->ply >= walk->max_ply) ||
                (walk->flags & (LX_WITH_VARIATIONS | LX_LINE_BY_LINE) &&
                 !lx_walk_prepare_fork(walk, item, part)))
                return 0;
            line->step = item;
            if (LX_LIKELY(part == LX_MOVE))
                line->move = item;
            else if (part == LX_ENDING)
                line->ending = item;
        }
        line->next = walk->order ? walk->order[item] : at->next;
        if (part != LX_VARIATION || (walk->flags & LX_WITH_VARIATIONS && line->ply_before < walk->max_ply))
            return item;
    }
    return 0;
}

/* Applies a setup, or those beside a move. */
void lx_walk_set_up(const lx_walk *walk, ludex_node step);
/* Goes on to the next move, and applies any setups before it. False at the line's end. */
bool lx_walk_next_move(lx_walk *walk, ludex_node *move);
/* Plays that move, and appends its two spellings to those of the buffers that are not NULL. The setups right
 * after it count as part of it, unless the line forks there. */
lx_move lx_walk_play(lx_walk *walk, ludex_node move, lx_buffer *text, lx_buffer *coordinates);
/* Enters the line that starts at this item, in the position before the latest step. False without memory. */
bool lx_walk_enter(lx_walk *walk, ludex_node first);
/* At a line's end: returns to the outer line, or gives false for the main line. */
bool lx_walk_leave(lx_walk *walk);
/* At a line's end, going line by line: starts the next variation, or gives false after the last. */
bool lx_walk_next_line(lx_walk *walk);

/* Counts a move that was made on that turn. */
LX_INLINE void lx_pass_turn(lx_line *line, lx_turn turn)
{
    line->ply++;
    line->turn = (lx_turn){(ludex_side)(turn.side ^ 1), turn.number + turn.side};
}

/* Whether a variation, now or later in the walk, is an alternative to the latest step. */
LX_INLINE bool lx_has_alternative(const lx_line *line)
{
    return line->forks || (line->has_sibling && line->leads);
}

/* ---- The main line as a whole ---- */

/* Whether the moves were played; if not, reports that the form being written needs them to be. */
bool lx_needs_rules(ludex_record *record);
/* Appends the main line's moves, separated by blanks, as text or as coordinates. */
void lx_put_main_line(ludex_record *record, bool coordinates, lx_buffer *out);
/* The position after the main line, in the record's memory; NULL if it is not known. */
const void *lx_last_position(ludex_record *record);
/* The main line, which is played now if the game is not checked. False if it cannot be played to its end. */
bool lx_find_history(ludex_record *record, lx_history *history);
/* Writes a position, or the move that is made from it, which is 0 for the last. Returns NULL, or why it
 * cannot. */
typedef const char *lx_position_writer(ludex_record *record, lx_buffer *out, const void *position,
                                       lx_play next);
/* Appends a line for the position before `each` move, and one for the `last` position. */
void lx_put_positions(ludex_record *record, lx_buffer *out, lx_position_writer *write, bool each, bool last);

#endif
