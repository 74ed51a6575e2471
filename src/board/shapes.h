/* Pieces in SVG. */
#ifndef LUDEX_BOARD_SHAPES_H
#define LUDEX_BOARD_SHAPES_H

#include "board/board.h"

/* The side of a cell, which every shape is drawn to fit. */
enum { BOARD_CELL = 48 };

/* Draws a piece in the cell whose top left corner is at x, y. */
void board_put_shape(lx_buffer *out, board_look look, const ludex_piece *piece, unsigned x, unsigned y);

#endif
