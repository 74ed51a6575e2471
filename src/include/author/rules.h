/* The rules of a game: one table, which reads no text. All notations of a game share it. */
#ifndef LUDEX_AUTHOR_RULES_H
#define LUDEX_AUTHOR_RULES_H

#include "author/record.h"

/* Written "*", "1-0", "0-1", "1/2-1/2" and "0-0". The first side moves first in an ordinary game. */
typedef enum lx_result { LX_UNFINISHED, LX_FIRST_WINS, LX_SECOND_WINS, LX_DRAW, LX_BOTH_LOSE } lx_result;

/* The result when that side has won. */
LX_INLINE lx_result lx_win_for(unsigned side)
{
    return side == LUDEX_FIRST ? LX_FIRST_WINS : LX_SECOND_WINS;
}

/* A move as the rules have understood it; never 0. What was written of it is the value of its node. */
typedef uint32_t lx_play;

typedef struct lx_turn {
    ludex_side side;
    uint32_t number;
} lx_turn;

/* What is told of a move as it is made. The turn comes filled in as if the sides took turns. */
typedef struct lx_move {
    lx_turn turn;
    uint64_t identity; /* The same for the same move, however it is spelt. A played move's is its lx_play. */
    bool underpromotion; /* It promotes to less than it could. */
    bool keeps_material; /* Optional, for speed: the same pieces are on the board after it. */
    /* Append to those that are not NULL: the move as people write it, and as engines do. */
    lx_buffer *text, *coordinates;
} lx_move;

typedef enum lx_ending {
    LX_CHECKMATE = 1,
    LX_STALEMATE = 2,
    LX_INSUFFICIENT = 4,
    LX_REPETITION = 8,
    LX_FIFTY = 16
} lx_ending;

/* A game's main line, as far as it is legal. */
typedef struct lx_history {
    const void *start, *last;
    const lx_play *plays;
    size_t count;
} lx_history;

/* How many pieces each side has on the board, by the index of their letter in `piece_letters`. */
typedef struct lx_material {
    uint8_t counts[2][16];
} lx_material;

/* A number that is written before a move and makes no node: its offset, and its value with these flags. The
 * value is 0 if there is none. */
typedef struct lx_number {
    uint32_t start, value;
} lx_number;
#define LX_NUMBER_BITS ((UINT32_C(1) << 29) - 1)
#define LX_NUMBERED (UINT32_C(1) << 29)
#define LX_FOR_SECOND_SIDE (UINT32_C(1) << 30)

/* Whether a move has either no number, or this one with the dots of this side. */
LX_INLINE bool lx_number_fits(lx_number number, uint32_t expected, unsigned side)
{
    return !number.value || number.value == (expected | LX_NUMBERED | side * LX_FOR_SECOND_SIDE);
}

/* A line without variations whose nodes lie side by side, from `next` up to `end`. The arrays are by node. */
typedef struct lx_flat_line {
    const lx_node *nodes;
    const lx_number *numbers;
    lx_play *plays;
    size_t next, end;
    uint32_t move_kind;
    bool vectors;
} lx_flat_line;

/* A position is the game's own struct, which is copied as plain bytes. */
typedef struct lx_rules {
    size_t position_size;
    lx_turn (*turn)(const void *position);
    /* Finds the move that `written` means and makes it. Returns 0, or the game's own number for the rule that
     * it breaks. A foul that a player could make is made all the same; otherwise *play is 0. */
    unsigned (*apply)(void *position, uint32_t written, lx_play *play);
    /* Makes a move that `apply` or `legal` gave, and tells of it. */
    void (*make)(void *position, lx_play play, lx_move *told);
    /* Appends any bytes that are equal just when two positions are, whatever their counters say. */
    void (*put_key)(const void *position, lx_buffer *out);

    /* The rest is optional. A condition or an edit that needs what is missing is refused by name. */
    size_t most_moves;
    size_t (*legal)(const void *position, lx_play *all);
    /* Appends what a move does, in a sentence without its full stop. */
    void (*describe)(const void *before, lx_play play, lx_buffer *out);
    /* The result that the position forces, with a clause such as "White is checkmated". To save work it may
     * give LX_UNFINISHED where the result could only be the `claimed` one. */
    lx_result (*outcome)(const void *position, lx_result claimed, const char **clause);
    unsigned endings; /* The lx_ending bits that the game knows. */
    unsigned (*find_endings)(const lx_history *history, unsigned wanted);
    /* How many moves back the same position could have stood; by default any number. */
    size_t (*reach)(const void *position);
    /* For a position that keeps its past, which `make` need not do: makes a move as `apply` did. */
    void (*remake)(void *position, lx_play play);
    lx_play fouls; /* The bits that mark a foul, which ends its line. */
    /* For speed: makes the next moves about which there is nothing to say. Returns how many. */
    size_t (*play_run)(void *position, lx_flat_line *line);
    /* Whether a position is one that is searched for, where comparing keys is too strict or too slow. */
    bool (*is_at)(const void *position, const void *wanted);
    /* Bits that a move may clear but never sets, such as pawns at home. They speed up naming openings. */
    uint16_t (*at_home)(const void *position);
    const char *piece_letters; /* Such as "PNBRQK". */
    void (*count_material)(const void *position, lx_material *zeroed);
    bool underpromotions; /* `make` tells of them. */
} lx_rules;

#endif
