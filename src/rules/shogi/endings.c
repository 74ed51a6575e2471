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
    unsigned counts[SHOGI_KINDS];
    shogi_count_pieces(position, counts);
    for (shogi_kind kind = SHOGI_PAWN; side == LUDEX_SECOND && kind < SHOGI_KING; kind++)
        points +=
            (shogi_stocks[kind].in_set - LX_MIN(counts[kind], shogi_stocks[kind].in_set)) * points_of(kind);
    return entered >= 10 && points >= (side == LUDEX_FIRST ? 28 : 27);
}

bool shogi_ends_in_repetition(const lx_history *history, lx_result *result)
{
    shogi_position earlier = *(const shogi_position *)history->last;
    bool always_checked[2] = {true, true};
    unsigned occurrences = 1;
    for (size_t ply = history->count; ply-- && occurrences < 4;) {
        shogi_move move = shogi_unpack(history->plays[ply]);
        bool *checked = &always_checked[shogi_side_of(move.piece)];
        *checked = *checked && shogi_in_check(&earlier, earlier.turn);
        shogi_undo(&earlier, move);
        occurrences += shogi_is_same(&earlier, history->last);
    }
    /* A side that has checked with every move loses. */
    if (occurrences == 4)
        *result = always_checked[0] == always_checked[1] ? LX_DRAW : lx_win_for(always_checked[0]);
    return occurrences == 4;
}
