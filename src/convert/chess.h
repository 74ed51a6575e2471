/* Chess positions and moves in the notations that serve any game. */
#ifndef LUDEX_CONVERT_CHESS_H
#define LUDEX_CONVERT_CHESS_H

#include "convert/convert.h"
#include "notations/fen/fen.h"

/* Writes a position, or the move that is played from it. Returns NULL, or the reason why it cannot. */
typedef const char *convert_chess_writer(const ludex_record *record, lx_buffer *out,
                                         const chess_position *position, chess_move move);

convert_chess_writer convert_chess_to_feen, convert_chess_to_pmn;

#endif
