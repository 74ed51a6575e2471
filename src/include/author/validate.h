/* The checks that notations share. They read a finished tree and never change it. A check that gives an error
 * returns false after reporting. */
#ifndef LUDEX_AUTHOR_VALIDATE_H
#define LUDEX_AUTHOR_VALIDATE_H

#include "author/diagnostics.h"
#include "author/walk.h"

/* ---- Counts and limits ---- */

typedef struct lx_limit {
    const lx_code *code;
    uint32_t most;
    const char *message;
} lx_limit;

/* The number of a node's children. */
uint32_t lx_count_children(const ludex_record *record, ludex_node parent);

/* Reports `node` if `count` is over the limit. */
bool lx_check_limit(ludex_record *record, ludex_node node, uint64_t count, const lx_limit *limit);
/* The same for the record's length in bytes. It needs no tree, so it can spare a parse. */
bool lx_check_length(ludex_record *record, const lx_limit *limit);

/* Reports the first NUL in the record's text, which no game has unless its file is damaged. */
bool lx_check_zeros(ludex_record *record);
/* The same for a NUL that has been found. */
LX_COLD void lx_report_zeros(ludex_record *record, const uint8_t *zero);

/* ---- Grids: a board's children are its ranks, and theirs stand for squares ---- */

/* How many squares a rank's child stands for: 1 for a piece, 3 for three empty squares, 0 for a label. */
typedef uint32_t lx_squares_in(const lx_node *child);

typedef struct lx_grid {
    const lx_code *code;
    uint32_t ranks, files;
    lx_squares_in *squares_in; /* NULL if every child is one square. */
} lx_grid;

typedef struct lx_grid_shape {
    uint32_t ranks;
    ludex_node bad_rank;           /* The first rank that is not as wide as the grid, or 0. */
    uint32_t bad_index, bad_width; /* The number of ranks before it, and its squares. */
} lx_grid_shape;

/* The squares that a rank's children stand for. */
LX_INLINE uint32_t lx_rank_width(const ludex_record *record, ludex_node rank, lx_squares_in *squares_in)
{
    uint64_t width = 0;
    LX_FOR_CHILDREN (child, record, rank)
        width += squares_in ? squares_in(lx_at(record, child)) : 1;
    return (uint32_t)LX_MIN(width, UINT32_MAX);
}

/* Is given a rank's child, and the numbers of ranks and of that rank's squares before it. */
typedef void lx_place_child(void *context, const lx_node *child, uint32_t rank, uint32_t file);

/* Reports nothing, for a notation that has its own words for a wrong shape. Unless `place` is NULL, it is
 * called for each child that starts on the grid, so that one pass can also set up a position. */
LX_INLINE lx_grid_shape lx_measure_grid(const ludex_record *record, ludex_node board, const lx_grid *grid,
                                        lx_place_child *place, void *context)
{
    lx_grid_shape shape = {0};
    LX_FOR_CHILDREN (rank, record, board) {
        uint64_t width = 0, files = shape.ranks < grid->ranks ? grid->files : 0;
        LX_FOR_CHILDREN (child, record, rank) {
            const lx_node *at = lx_at(record, child);
            uint32_t squares = grid->squares_in ? grid->squares_in(at) : 1;
            if (place && width < files)
                place(context, at, shape.ranks, (uint32_t)width);
            width += squares;
        }
        if (width != grid->files && !shape.bad_rank)
            shape = (lx_grid_shape){shape.ranks, rank, shape.ranks, (uint32_t)LX_MIN(width, UINT32_MAX)};
        shape.ranks++;
    }
    return shape;
}

/* The slow part of lx_check_grid. */
LX_COLD void lx_report_grid(ludex_record *record, ludex_node board, const lx_grid *grid, lx_grid_shape shape);

/* Reports the first rank of the wrong width, or else a wrong number of ranks. */
LX_INLINE bool lx_check_grid(ludex_record *record, ludex_node board, const lx_grid *grid)
{
    lx_grid_shape shape = lx_measure_grid(record, board, grid, NULL, NULL);
    bool fits = !shape.bad_rank && shape.ranks == grid->ranks;
    if (!fits)
        lx_report_grid(record, board, grid, shape);
    return fits;
}

/* ---- Stocks: a position may use no more of a piece than the game's set has ---- */

typedef struct lx_stock {
    const char *name; /* In the singular, such as "gold general". */
    uint32_t in_set;
} lx_stock;

typedef struct lx_piece_set {
    const lx_code *code;
    const char *name;       /* Such as "a shogi set". */
    const lx_stock *stocks; /* By kind of piece. */
} lx_piece_set;

/* The slow part of lx_check_stock. */
LX_COLD void lx_report_surplus(ludex_record *record, ludex_node node, const lx_piece_set *set, size_t kind,
                               uint32_t used);

/* Adds the `count` pieces that `node` stands for to used[kind]; the caller zeroes `used` beforehand. */
LX_INLINE bool lx_check_stock(ludex_record *record, ludex_node node, const lx_piece_set *set, uint32_t *used,
                              size_t kind, uint32_t count)
{
    bool enough = (used[kind] += count) <= set->stocks[kind].in_set;
    if (!enough)
        lx_report_surplus(record, node, set, kind, used[kind]);
    return enough;
}

/* ---- Games ---- */

/* Plays every line, unless lx_syntax_only_option is set, and checks its numbers, times and variations. A
 * notation of games has this as its `validate`, or calls it there. */
void lx_validate_game(ludex_record *record);

typedef struct lx_replay {
    lx_walk walk;
    int64_t numbering;  /* What the record adds to the numbers 1, 2 and so on. */
    bool misnumbered;   /* That has been warned of. */
    bool sides_swapped; /* The game numbers each side's moves as if they were the other's. */
    bool is_flat;
} lx_replay;

/* What a notation adds to the replay. These may report, and return whether the line goes on. */
typedef struct lx_checks {
    /* Words a fault that the rules' `apply` has found. By default any is an error. */
    bool (*judge_fault)(lx_replay *replay, ludex_node move, unsigned fault);
    /* Before a move whose lx_number is not the expected one. */
    bool (*weigh_number)(lx_replay *replay, ludex_node move);
    /* After the last step of each line that could be played. */
    void (*end_line)(lx_replay *replay);
    const char
        *unplayed; /* What a game that has no first position is not, as in "this needs a game of Go". */
} lx_checks;

/* Whether to warn of a wrong move number, which is done once in a game. */
bool lx_is_first_wrong_number(lx_replay *replay);
/* The variation that `branch` numbers would replace a move beyond `last`, the last of the line before it. */
void lx_report_misplaced(ludex_record *record, ludex_node branch, int64_t last);

/* ---- What a game claims. These give warnings ---- */

/* The node's text is a date that no calendar has, such as 2021.02.30. Text that is no date at all passes. */
void lx_check_date(ludex_record *record, ludex_node node);
/* The result that `node` claims is not the one that the position forces. LX_UNFINISHED contradicts nothing.
 */
void lx_check_result(ludex_record *record, ludex_node node, lx_result claimed, const void *position);
/* The number of moves that `node` states is not the one that there are. */
void lx_check_stated_length(ludex_record *record, ludex_node node, int64_t stated, int64_t counted);
/* The same for the value of a tag, if that is a number, against the main line. */
void lx_check_length_tag(ludex_record *record, ludex_node value);
/* The tag in these bytes has the name of an earlier one. */
void lx_warn_of_repeated_tag(ludex_record *record, uint32_t start, uint32_t end, ludex_text name);
/* Goes through all the tags, for repeated ones and for the dates of those whose role is "Date". */
void lx_check_tags(ludex_record *record);

#endif
