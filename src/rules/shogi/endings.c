/* The ways in which a position ends a game. */
#include "rules/shogi/shogi.h"

bool shogi_is_checkmate(const shogi_position *position)
{
    return shogi_in_check(position, position->turn) && !shogi_can_move(position);
}

static bool only_interposes(LX_UNUSED void *context, LX_UNUSED const shogi_position *position,
                            shogi_move move)
{
    return !move.captured && shogi_kind_of(move.piece) != SHOGI_KING;
}

bool shogi_can_only_interpose(const shogi_position *position)
{
    return !position->kings[shogi_opponent(position->turn)] && shogi_in_check(position, position->turn) &&
           shogi_each_move(position, only_interposes, NULL);
}

static unsigned points_of(shogi_kind kind)
{
    return shogi_unpromoted(kind) == SHOGI_BISHOP || shogi_unpromoted(kind) == SHOGI_ROOK ? 5 : 1;
}

bool shogi_may_declare(const shogi_position *position)
{
    ludex_side side = position->turn;
    shogi_square king = position->kings[side];
    if (!king || !shogi_is_in_zone(side, king) || shogi_in_check(position, side))
        return false;
    unsigned entered = 0, points = 0;
    for (unsigned i = 0; i < SHOGI_SQUARES; i++) {
        shogi_square square = shogi_nth_square(i);
        shogi_piece piece = position->board[square];
        if (piece && square != king && shogi_side_of(piece) == side && shogi_is_in_zone(side, square)) {
            entered++;
            points += points_of(shogi_kind_of(piece));
        }
    }
    for (shogi_kind kind = SHOGI_PAWN; kind < SHOGI_KING; kind++)
        points += position->hands[side][kind] * points_of(kind);
    return entered >= 10 && points >= (side == LUDEX_FIRST ? 28 : 27);
}

void shogi_begin_repetition(shogi_repetition *repetition, const shogi_position *last)
{
    *repetition = (shogi_repetition){*last, *last, 1, {true, true}};
}

bool shogi_step_back(shogi_repetition *repetition, shogi_move move)
{
    bool *always_checked = &repetition->always_checked[shogi_side_of(move.piece)];
    *always_checked = *always_checked && shogi_in_check(&repetition->earlier, repetition->earlier.turn);
    shogi_undo(&repetition->earlier, move);
    repetition->occurrences += shogi_is_same(&repetition->earlier, &repetition->last);
    return repetition->occurrences == 4;
}
