/* What the diagram and the SVG share: a board's flat layers and their labels. */
#ifndef LUDEX_BOARD_LAYERS_H
#define LUDEX_BOARD_LAYERS_H

#include "board/board.h"

typedef struct board_layer {
    const board_rank *ranks;
    const ludex_piece *cells;
    unsigned rank_count, cell_count;
    unsigned width;  /* Of the widest rank. */
    unsigned number; /* From 1, in written order. */
} board_layer;

/* Empty where a board has no such label. */
typedef struct board_label {
    char text[LX_NUMBER_ROOM + sizeof "Layer "];
} board_label;

/* Moves a zeroed layer to the first and any other to the next; false after the last. */
bool board_next_layer(const board_view *view, board_layer *layer);

/* How a board is divided, which decides its labels. */
typedef struct board_shape {
    unsigned dimensions, layer_count;
    bool shogi_labels;
} board_shape;

board_shape board_shape_of(const board_view *view);

/* Files count from the left and ranks from the top, both from 0. */
board_label board_file_label(const board_shape *shape, const board_layer *layer, unsigned file);
board_label board_rank_label(const board_shape *shape, const board_layer *layer, unsigned rank);
board_label board_layer_label(const board_shape *shape, const board_layer *layer);

#endif
