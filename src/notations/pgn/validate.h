/* The parts of the validator. */
#ifndef LUDEX_NOTATIONS_PGN_VALIDATE_H
#define LUDEX_NOTATIONS_PGN_VALIDATE_H

#include "notations/pgn/game.h"

/* The main line or a variation, as far as it is played. */
typedef struct pgn_line {
    ludex_node next;
    bool moved;
    chess_position position, before;
} pgn_line;

typedef struct pgn_replay {
    ludex_record *record;
    pgn_line *main_line;
    bool misnumbered;   /* That has been warned of. */
    bool sides_swapped; /* The game numbers Black's moves as if they were White's. */
} pgn_replay;

/* Whether a move of `side`, which is to move, has either no number or the right one. */
LX_INLINE bool pgn_number_fits(pgn_number number, const chess_position *position, chess_color side)
{
    return !number.value || number.value == (position->move_number | PGN_NUMBERED | side * PGN_BLACK_TO_MOVE);
}

/* plain_moves.c: plays a line of standard chess that has no variations, from the node `first` on. Returns the
 * first move that needs more care, such as a promotion or one with a wrong number; or 0 at the line's end. */
ludex_node pgn_play_plain_moves(const ludex_record *record, chess_position *position, ludex_node first);

/* numbers.c: for the line's next move, whose number is not the expected one. False after reporting an error.
 */
LX_COLD bool pgn_check_number(pgn_replay *replay, ludex_node move, const pgn_line *line);

/* claims.c: what the game says of itself. */
void pgn_check_marker(ludex_record *record);
/* These need the moves to have been played. */
void pgn_check_claims(ludex_record *record, const chess_position *last);

#endif
