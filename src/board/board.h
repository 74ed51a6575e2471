/* A position as something to look at, whatever notation it came from: a text diagram or an SVG.
 * The caller owns all the arrays, and nothing here allocates but the buffer written to. */
#ifndef LUDEX_BOARD_BOARD_H
#define LUDEX_BOARD_BOARD_H

#include "ludex_author.h"

/* Ranks may differ in width; they are shown flush left. */
typedef struct board_rank {
    uint8_t width;
    uint8_t gap; /* From the rank before: 0 for the first, 1 within a layer, 2 between layers, and so on. */
} board_rank;

typedef enum board_look {
    BOARD_DISCS,  /* Lettered discs on a grid, for any game. */
    BOARD_STONES, /* The same, but the first player's are dark, as in Go. */
    BOARD_CHESS,  /* Chequered, with figures for K, Q, R, B, N and P. */
    BOARD_SHOGI,  /* Lettered wedges that point at the opponent. */
    BOARD_KANJI   /* The same with the kanji of shogi's pieces, which face the opponent too. */
} board_look;

typedef enum board_color { BOARD_GREEN, BOARD_RED, BOARD_YELLOW, BOARD_BLUE, BOARD_LAST_MOVE } board_color;

/* An arrow between two cells, by their index; or a ring, if they are one. The last move tints both. */
typedef struct board_mark {
    uint16_t from, to;
    board_color color;
} board_mark;

typedef struct board_view {
    const ludex_piece *cells; /* Rank by rank from the top left; an empty cell is zeroed. */
    const board_rank *ranks;  /* At least one. */
    size_t rank_count;

    const ludex_hand_item *held; /* The pieces in both hands, in the order to show them. */
    size_t held_count;
    bool has_hands; /* The picture keeps room for them while they are empty, so that its size stays. */

    const char *players[2]; /* By side, such as "White". The first sits at the bottom. */
    ludex_side turn;
    ludex_text title; /* The SVG's name for screen readers, such as the record's text. */
    board_look look;
    bool shogi_labels; /* Files 1, 2, ... from the right and ranks a, b, ... from the top, not e2. */

    bool flipped; /* In the picture, the second player sits at the bottom. */

    /* These are for the picture of a rectangular board. */
    const board_mark *marks;
    size_t mark_count;
} board_view;

/* The flag that asks for a flipped picture. */
extern const lx_option board_flip_option;

/* Describes a board of `rank_count` ranks that are all `width` cells wide. */
void board_fill_ranks(board_rank *ranks, size_t rank_count, uint8_t width);

/* The piece of a letter, the first player's in upper case. A promoted one shows a "+". */
ludex_piece board_piece(char letter, bool promoted);

/* The board with its labels, layer under layer, and then the hands unless both are empty.
 * Like every writer it leaves out the last newline. */
void board_put_diagram(lx_buffer *out, const board_view *view);

/* A whole SVG document: layers side by side, each hand on its holder's side, and who is to move. */
void board_put_svg(lx_buffer *out, const board_view *view);

#endif
