/* The hot path: resolving and playing moves inside the caller's own loop.

   Which piece moves and whether it captures are all but random, so nothing here branches on them.
   An ordinary move takes one straight line of table look-ups and bit operations; the rest,
   about three moves in a hundred, leave by a branch to the general code. */
#ifndef CHESS_APPLY_H
#define CHESS_APPLY_H

#include "chess/chess.h"

/* By the fields of a chess_written: the squares that its origin allows, and its row of chess_reach. */
extern const chess_squares chess_written_files[16], chess_written_ranks[16];
extern const uint8_t chess_written_rows[2][16];

/* chess_apply and chess_play for any move of any variant, out of line. */
chess_move chess_apply_general(chess_position *position, chess_written written);
void chess_play_general(chess_position *position, chess_move move);

CHESS_INLINE chess_squares chess_written_origins(chess_written written)
{
    return chess_written_files[written >> 10 & 15] & chess_written_ranks[written >> 14 & 15];
}

/* The nearest piece on a ray that leads up the board is its lowest. */
CHESS_INLINE chess_squares chess_nearest_up(chess_squares ray, chess_squares occupied)
{
    return ray & occupied & -(ray & occupied);
}

/* On a ray that leads down it is the highest, so the set that holds it is the greater number.
   The top bit of the result says whether that is `sliders`. */
CHESS_INLINE uint64_t chess_outranked_down(chess_squares ray, chess_squares occupied, chess_squares sliders)
{
    return (ray & occupied) - 2 * (ray & sliders);
}

/* Not zero if any of `enemies`, which are of `color` and among `occupied`, attacks a square. */
CHESS_INLINE uint64_t chess_threat(const chess_position *position, unsigned square, unsigned color,
                                   chess_squares enemies, chess_squares occupied)
{
    const chess_squares *role = position->by_role;
    const chess_squares *up = chess_stars[square].up, *down = chess_stars[square].down;
    chess_squares straight = (role[CHESS_ROOK] | role[CHESS_QUEEN]) & enemies;
    chess_squares diagonal = (role[CHESS_BISHOP] | role[CHESS_QUEEN]) & enemies;

    chess_squares leapers = (chess_reach[CHESS_REACH_PAWN_ATTACK + color][square] & role[CHESS_PAWN]) |
                            (chess_reach[CHESS_KNIGHT][square] & role[CHESS_KNIGHT]) |
                            (chess_reach[CHESS_KING][square] & role[CHESS_KING]);
    chess_squares above =
        ((chess_nearest_up(up[0], occupied) | chess_nearest_up(up[1], occupied)) & straight) |
        ((chess_nearest_up(up[2], occupied) | chess_nearest_up(up[3], occupied)) & diagonal);
    uint64_t below = chess_outranked_down(down[0], occupied, straight) |
                     chess_outranked_down(down[1], occupied, straight) |
                     chess_outranked_down(down[2], occupied, diagonal) |
                     chess_outranked_down(down[3], occupied, diagonal);
    return (leapers & enemies) | above | below >> 63;
}

/* Plays a normal move of standard chess that is no promotion. */
CHESS_INLINE void chess_play_plain(chess_position *position, unsigned role, unsigned from, unsigned to)
{
    unsigned us = position->turn, taken = position->roles[to];
    chess_squares origin = CHESS_BIT(from), target = CHESS_BIT(to);
    uint32_t is_pawn = role == CHESS_PAWN, is_quiet = taken == CHESS_NO_ROLE;

    position->by_role[taken] ^= target;
    position->by_role[role] ^= origin | target;
    position->by_role[CHESS_NO_ROLE] |= origin;
    position->by_color[us] ^= origin | target;
    position->by_color[us ^ 1] &= ~target;
    position->unmoved &= ~(origin | target);
    position->roles[from] = CHESS_NO_ROLE;
    position->roles[to] = (uint8_t)role;
    position->en_passant = (uint8_t)((to ^ 8) & -(is_pawn & ((from ^ to) == 16)));
    position->halfmove_clock = (position->halfmove_clock + 1) & -(is_quiet & ~is_pawn);
    position->move_number += us;
    position->turn = (uint8_t)(us ^ 1);
}

/* Plays a move that is legal in the position. */
CHESS_INLINE void chess_play(chess_position *position, chess_move move)
{
    if (CHESS_RARELY((move & (CHESS_KIND(7) | CHESS_PROMOTION(7))) | position->rules.variant))
        chess_play_general(position, move);
    else
        chess_play_plain(position, chess_move_role(move), chess_move_from(move), chess_move_to(move));
}

/* Plays the one legal move that fits what was written, and returns it. If there is none or several,
   returns 0 and leaves the position as it was, for chess_explain_refusal. */
CHESS_INLINE chess_move chess_apply(chess_position *position, chess_written written)
{
    const chess_written unusual = CHESS_PROMOTION(7) | CHESS_DROP | CHESS_SHORT_CASTLE | CHESS_LONG_CASTLE |
                                  CHESS_PASS | CHESS_ANY_RANK;
    if (CHESS_RARELY((written & unusual) | position->rules.variant))
        return chess_apply_general(position, written);

    unsigned us = position->turn, to = chess_move_to(written), role = chess_move_role(written);
    chess_squares ours = position->by_color[us], theirs = position->by_color[us ^ 1];
    chess_squares occupied = ours | theirs, target = CHESS_BIT(to);
    chess_squares candidates = chess_reach[chess_written_rows[us][written >> 6 & 15]][to] &
                               position->by_role[role] & ours & chess_written_origins(written);

    /* Two pieces are often in line with the target, one of them blocked, so two are always tried.
       With only one, the second is the first again. */
    chess_squares others = chess_rest(candidates), around = chess_rotate_down(occupied, to);
    unsigned first = chess_first(candidates | CHESS_BIT(63));
    unsigned second = chess_first((others ? others : candidates) | CHESS_BIT(63));
    bool first_blocked = chess_path_from(to, first) & around;
    bool second_blocked = (chess_path_from(to, second) & around) | !others;
    unsigned from = first_blocked ? second : first;

    chess_squares after = (occupied ^ CHESS_BIT(from)) | target;
    unsigned king = chess_first(role == CHESS_KING ? target : position->by_role[CHESS_KING] & ours);
    chess_squares expected = -(chess_squares)chess_move_captures(written);
    uint64_t doubt = (uint64_t)(!candidates | (first_blocked == second_blocked)) | chess_rest(others) |
                     ((ours | (theirs ^ expected)) & target) |
                     chess_threat(position, king, us ^ 1, theirs & ~target, after);
    if (CHESS_RARELY(doubt))
        return chess_apply_general(position, written);

    chess_play_plain(position, role, from, to);
    return (written & (CHESS_CAPTURE | CHESS_ROLE(7) | CHESS_TO(7, 7))) | CHESS_FROM(from);
}

#endif
