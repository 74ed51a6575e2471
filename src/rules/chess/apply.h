/* The hot path: resolving and playing moves inside the caller's own loop.

   Which piece moves and whether it captures are all but random, so nothing here branches on them:
   an ordinary move takes one straight line of table look-ups and bit operations. Every branch
   is rarely taken, and those that find anything in doubt leave the move to the general code. */
#ifndef CHESS_APPLY_H
#define CHESS_APPLY_H

#include "rules/chess/chess.h"

/* The squares that a move may start from, indexed by the origin bits of its chess_written. */
extern const chess_squares chess_origins[256];

/* Both are indexed by a move's role and capture bits. The first gives the row of chess_reach for each
   colour. The second is a mask for the half-move clock, which is 0 for the moves that reset it. */
extern const uint8_t chess_reach_rows[16][2];
extern const uint32_t chess_clock_masks[16];

/* chess_apply and chess_play for any move of any variant, out of line. */
chess_move chess_apply_general(chess_position *position, chess_written written);
void chess_play_general(chess_position *position, chess_move move);

CHESS_INLINE chess_squares chess_written_origins(chess_written written)
{
    return chess_origins[written >> 10 & 255];
}

/* Those of `pieces` that have nothing between them and a square. */
CHESS_INLINE chess_squares chess_unblocked(chess_squares pieces, size_t square, chess_squares occupied)
{
    chess_squares unblocked = 0;
    for (; pieces; pieces = chess_rest(pieces))
        unblocked |= chess_is_blocked(square, chess_first(pieces), occupied) ? 0 : pieces & -pieces;
    return unblocked;
}

/* Whether any of `enemies`, which are of `color`, attacks a square. */
CHESS_INLINE bool chess_is_attacked(const chess_position *position, size_t square, size_t color,
                                    chess_squares enemies, chess_squares occupied)
{
    const chess_squares *role = position->by_role;
    chess_squares in_line = (chess_reach[CHESS_REACH_PAWN_ATTACK + color][square] & role[CHESS_PAWN]) |
                            (chess_reach[CHESS_KNIGHT][square] & role[CHESS_KNIGHT]) |
                            (chess_reach[CHESS_BISHOP][square] & (role[CHESS_BISHOP] | role[CHESS_QUEEN])) |
                            (chess_reach[CHESS_ROOK][square] & (role[CHESS_ROOK] | role[CHESS_QUEEN])) |
                            (chess_reach[CHESS_KING][square] & role[CHESS_KING]);
    for (in_line &= enemies; CHESS_RARELY(in_line); in_line = chess_rest(in_line))
        if (CHESS_RARELY(!chess_is_blocked(square, chess_first(in_line), occupied)))
            return true;
    return false;
}

/* Plays a normal move of standard chess that is no promotion, and returns it. Only the target, the role and
   the capture are read from `arrival`, which may be a move or a written one. `us` is the side to move. */
CHESS_INLINE chess_move chess_play_plain(chess_position *position, size_t us, chess_move arrival,
                                         chess_squares origin)
{
    size_t from = chess_first(origin), to = chess_move_to(arrival), role = chess_move_role(arrival);
    chess_squares target = CHESS_BIT(to);

    position->by_color[us] ^= origin | target;
    position->by_color[us ^ 1] &= ~target;
    position->by_role[position->roles[to]] ^= target;
    position->by_role[role] ^= origin | target;
    position->by_role[CHESS_NO_ROLE] = ~(position->by_color[CHESS_WHITE] | position->by_color[CHESS_BLACK]);
    position->unmoved &= ~(origin | target);
    position->roles[from] = CHESS_NO_ROLE;
    position->roles[to] = (uint8_t)role;
    position->halfmove_clock = (position->halfmove_clock + 1) & chess_clock_masks[arrival >> 6 & 15];
    position->move_number += (uint32_t)us;
    position->turn = (uint8_t)(us ^ 1);
    return position->last_move =
               (arrival & (CHESS_CAPTURE | CHESS_ROLE(7) | CHESS_TO(7, 7))) | CHESS_FROM(from);
}

/* Plays a move that is legal in the position. */
CHESS_INLINE void chess_play(chess_position *position, chess_move move)
{
    if (CHESS_RARELY((move & (CHESS_KIND(7) | CHESS_PROMOTION(7))) | position->rules.variant))
        chess_play_general(position, move);
    else
        chess_play_plain(position, position->turn, move, CHESS_BIT(chess_move_from(move)));
}

/* Adds the role and the capture that the board shows to a move that is written as two squares, as in UCI. */
CHESS_INLINE chess_written chess_name_piece(const chess_position *position, size_t us, chess_written written)
{
    chess_squares origin = chess_written_origins(written);
    if (chess_rest(origin))
        return written;
    chess_written captures = chess_contains(position->by_color[us ^ 1], chess_move_to(written));
    return written | CHESS_ROLE(position->roles[chess_first(origin)]) | captures * CHESS_CAPTURE;
}

/* Castles, if that is legal and the king and the rook start from their usual squares; otherwise returns 0. */
CHESS_INLINE chess_move chess_castle_plain(chess_position *position, size_t us, bool kingside)
{
    unsigned king = us ? 60 : 4, rook = kingside ? king + 3 : king - 4;
    chess_move move = CHESS_KIND(CHESS_MOVE_CASTLE) | CHESS_ROLE(CHESS_KING) | CHESS_FROM(king) | rook;
    unsigned king_end = chess_castled_king(move), rook_end = chess_castled_rook(move);
    chess_squares theirs = position->by_color[us ^ 1], occupied = position->by_color[us] | theirs;
    if (position->roles[king] != CHESS_KING || ~position->unmoved & (CHESS_BIT(king) | CHESS_BIT(rook)) ||
        chess_is_blocked(king, rook, occupied) ||
        chess_is_attacked(position, king, us ^ 1, theirs, occupied) ||
        chess_is_attacked(position, rook_end, us ^ 1, theirs, occupied) ||
        chess_is_attacked(position, king_end, us ^ 1, theirs, occupied))
        return 0;
    chess_play_plain(position, us, CHESS_ROLE(CHESS_KING) | king_end, CHESS_BIT(king));
    chess_squares rook_squares = CHESS_BIT(rook) | CHESS_BIT(rook_end);
    position->by_role[CHESS_NO_ROLE] ^= rook_squares;
    position->by_role[CHESS_ROOK] ^= rook_squares;
    position->by_color[us] ^= rook_squares;
    position->unmoved &= ~rook_squares;
    position->roles[rook] = CHESS_NO_ROLE;
    position->roles[rook_end] = CHESS_ROOK;
    return position->last_move = move;
}

/* Plays an ordinary move of standard chess whose capture is marked rightly, and returns it. For anything else
   it returns 0 and leaves the position as it was. It calls nothing, and is fastest if `us`, the side to move,
   is a constant. */
CHESS_INLINE chess_move chess_apply_plain(chess_position *position, size_t us, chess_written written)
{
    const chess_written unusual = CHESS_PROMOTION(7) | CHESS_DROP | CHESS_SHORT_CASTLE | CHESS_LONG_CASTLE |
                                  CHESS_PASS | CHESS_ANY_RANK;
    if (CHESS_RARELY(written & unusual))
        return written & (CHESS_SHORT_CASTLE | CHESS_LONG_CASTLE)
                   ? chess_castle_plain(position, us, written & CHESS_SHORT_CASTLE)
                   : 0;
    if (CHESS_RARELY(!chess_move_role(written)))
        written = chess_name_piece(position, us, written);

    size_t to = chess_move_to(written), role = chess_move_role(written);
    chess_squares ours = position->by_color[us], empty = position->by_role[CHESS_NO_ROLE];
    chess_squares pieces = chess_reach[chess_reach_rows[written >> 6 & 15][us]][to] &
                           position->by_role[role] & ours & chess_written_origins(written);
    if (CHESS_RARELY(chess_rest(pieces)))
        pieces = chess_unblocked(pieces, to, ~empty);
    if (CHESS_RARELY(!pieces || chess_rest(pieces) || chess_is_blocked(to, chess_first(pieces), ~empty)))
        return 0;

    /* The target must hold an enemy exactly if the move is written as a capture. */
    chess_squares theirs = position->by_color[us ^ 1], target = CHESS_BIT(to);
    if (CHESS_RARELY(!((chess_move_captures(written) ? theirs : empty) & target)))
        return 0;

    theirs &= ~target;
    ours ^= pieces | target;
    size_t king = chess_first(role == CHESS_KING ? target : position->by_role[CHESS_KING] & ours);
    if (CHESS_RARELY(chess_is_attacked(position, king, us ^ 1, theirs, ours | theirs)))
        return 0;

    return chess_play_plain(position, us, written, pieces);
}

/* Plays the one legal move that fits what was written, and returns it. If there is none or several,
   returns 0 and leaves the position as it was, for chess_explain_refusal. */
CHESS_INLINE chess_move chess_apply(chess_position *position, chess_written written)
{
    chess_move move = position->rules.variant ? 0 : chess_apply_plain(position, position->turn, written);
    return CHESS_RARELY(!move) ? chess_apply_general(position, written) : move;
}

#endif
