/* Making a move, and judging it. */
#include "rules/shogi/ways.h"

LX_INLINE bool is_checked_from(const shogi_position *position, ludex_side side, int square)
{
    shogi_piece piece = position->board[square];
    return piece != SHOGI_WALL && shogi_side_of(piece) != side &&
           shogi_has_way(piece, square, position->kings[side]);
}

LX_INLINE bool is_checked_along(const shogi_position *position, ludex_side side, int step)
{
    int square = position->kings[side] + step;
    while (!position->board[square])
        square += step;
    return is_checked_from(position, side, square);
}

/* Looks only at the line from the king through one square, where a move has changed something. */
LX_INLINE bool is_checked_through(const shogi_position *position, ludex_side side, shogi_square square)
{
    if (square == SHOGI_HAND || !position->kings[side])
        return false;
    int step = shogi_path_between(position->kings[side], square)->step;
    return step && is_checked_along(position, side, step);
}

bool shogi_in_check(const shogi_position *position, ludex_side side)
{
    int king = position->kings[side], two_ahead = king + (side == LUDEX_FIRST ? -2 : 2);
    if (!king)
        return false;
    for (int files = -SHOGI_FILE_STEP; files <= SHOGI_FILE_STEP; files += SHOGI_FILE_STEP)
        if (is_checked_along(position, side, files - 1) || is_checked_along(position, side, files + 1) ||
            (files && is_checked_along(position, side, files)))
            return true;
    return is_checked_from(position, side, two_ahead - SHOGI_FILE_STEP) ||
           is_checked_from(position, side, two_ahead + SHOGI_FILE_STEP);
}

LX_INLINE void move_shogi_piece(shogi_position *position, shogi_move move)
{
    ludex_side side = shogi_side_of(move.piece);
    if (move.from == SHOGI_HAND)
        position->hands[side][shogi_kind_of(move.piece)]--;
    else
        position->board[move.from] = SHOGI_EMPTY;
    if (move.captured)
        position->hands[side][shogi_unpromoted(shogi_kind_of(move.captured))]++;
    if (position->kings[side] == move.from)
        position->kings[side] = move.to;
    position->board[move.to] = shogi_piece_after(move);
    position->turn = shogi_opponent(side);
    position->last = move.to;
    position->number++;
}

static void pass_turn(shogi_position *position, ludex_side turn, uint32_t number)
{
    position->turn = turn;
    position->last = SHOGI_NO_SQUARE;
    position->number = number;
}

void shogi_play(shogi_position *position, shogi_move move)
{
    if (move.to)
        move_shogi_piece(position, move);
    else
        pass_turn(position, shogi_opponent(shogi_side_of(move.piece)), position->number + 1);
    position->may_be_checked[LUDEX_FIRST] = position->may_be_checked[LUDEX_SECOND] = true;
}

void shogi_undo(shogi_position *position, shogi_move move)
{
    ludex_side side = shogi_side_of(move.piece);
    pass_turn(position, side, position->number - 1);
    position->may_be_checked[LUDEX_FIRST] = position->may_be_checked[LUDEX_SECOND] = true;
    if (!move.to)
        return;
    if (move.from == SHOGI_HAND)
        position->hands[side][shogi_kind_of(move.piece)]++;
    else
        position->board[move.from] = move.piece;
    if (move.captured)
        position->hands[side][shogi_unpromoted(shogi_kind_of(move.captured))]--;
    if (position->kings[side] == move.to)
        position->kings[side] = move.from;
    position->board[move.to] = move.captured;
}

static bool is_on_file(const shogi_position *position, shogi_piece piece, unsigned file)
{
    return memchr(&position->board[shogi_square_at(file, 1)], piece, SHOGI_SIZE);
}

/* The fouls that show before the move is made. */
LX_INLINE shogi_fault judge_movement(const shogi_position *position, shogi_move move)
{
    if (shogi_side_of(move.piece) != position->turn)
        return SHOGI_OUT_OF_TURN;
    if (move.from != SHOGI_HAND && !shogi_reaches(position, move.from, move.to))
        return SHOGI_OUT_OF_REACH;
    if (move.promotes)
        return shogi_may_promote(move) ? SHOGI_LEGAL : SHOGI_OUTSIDE_ZONE;
    if (shogi_is_stuck(move.piece, move.to))
        return SHOGI_STUCK;
    bool drops_pawn = move.from == SHOGI_HAND && shogi_kind_of(move.piece) == SHOGI_PAWN;
    return drops_pawn && is_on_file(position, move.piece, shogi_file(move.to)) ? SHOGI_TWO_PAWNS
                                                                               : SHOGI_LEGAL;
}

shogi_fault shogi_try(shogi_position *position, shogi_move move)
{
    shogi_fault fault = judge_movement(position, move);
    if (fault) {
        shogi_play(position, move);
        return fault;
    }
    ludex_side mover = position->turn, other = shogi_opponent(mover);
    move_shogi_piece(position, move);

    /* A king that was safe and has not moved can be attacked only through the square that was left. */
    bool anywhere = position->may_be_checked[mover] || position->kings[mover] == move.to;
    bool exposed =
        anywhere ? shogi_in_check(position, mover) : is_checked_through(position, mover, move.from);
    position->may_be_checked[mover] = exposed;
    bool checks = position->kings[other] && shogi_reaches(position, move.to, position->kings[other]);
    position->may_be_checked[other] |= checks || is_checked_through(position, other, move.from);
    if (exposed)
        return SHOGI_KING_IN_CHECK;

    bool checks_by_pawn_drop = checks && move.from == SHOGI_HAND && shogi_kind_of(move.piece) == SHOGI_PAWN;
    return checks_by_pawn_drop && !shogi_can_move(position) ? SHOGI_PAWN_DROP_MATE : SHOGI_LEGAL;
}
