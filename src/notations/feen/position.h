/* A FEEN position as plain arrays: what conversions read and write, and what a move changes. */
#ifndef LUDEX_NOTATIONS_FEEN_POSITION_H
#define LUDEX_NOTATIONS_FEEN_POSITION_H

#include "board/board.h"
#include "notations/feen/feen.h"
#include "notations/hand/stock.h"

/* To write one from scratch, zero it and then use board_fill_ranks, pnn_piece_of and hand_stock_add. */
typedef struct feen_position {
    pnn_piece *cells;  /* In written order; PNN_NO_PIECE where empty. */
    board_rank *ranks; /* A rank's gap is the number of slashes before it. */
    size_t cell_count, rank_count;
    ludex_text styles[2]; /* By side: the upper-case one, then the lower-case one. */
    ludex_side turn;
    hand_stock hands[2]; /* By holder. */
} feen_position;

/* Expands a valid feen record into memory taken from `owner`, which is mostly the same record.
 * False when that runs out. */
bool feen_load(feen_position *position, const ludex_record *record, ludex_record *owner);

/* Expands the lots that are a node's children into zeroed cells, and returns their end. */
pnn_piece *feen_load_rank(pnn_piece *cells, const ludex_record *record, ludex_node rank);

/* Whether the board is flat, with that many ranks of that many cells. */
bool feen_is_rectangle(const feen_position *position, size_t rank_count, size_t width);

/* Whether it has more pieces than cells, counting those in hand, which the dialect of 2026 forbids. */
bool feen_is_overfull(const feen_position *position);
#define FEEN_OVERFULL "a FEEN of 2026 cannot have more pieces than squares"

/* Its canonical text, in whichever dialect its pieces and styles belong to; and the first field alone. */
void feen_put(lx_buffer *out, const feen_position *position);
void feen_put_placement(lx_buffer *out, const feen_position *position);

/* Fills in a view with its pieces and turn, to be drawn as discs. False when the record's memory runs out. */
bool feen_view(board_view *view, const feen_position *position, ludex_record *record);

#endif
