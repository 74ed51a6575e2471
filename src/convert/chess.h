/* Chess positions and moves in the notations that serve any game. */
#ifndef LUDEX_CONVERT_CHESS_H
#define LUDEX_CONVERT_CHESS_H

#include "convert/convert.h"
#include "notations/fen/fen.h"

/* A position, and the move that is played from it. */
lx_position_writer convert_chess_to_feen, convert_chess_to_pmn;

#endif
