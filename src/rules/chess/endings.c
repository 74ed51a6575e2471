/* The ways in which a position ends a game. */
#include "rules/chess/apply.h"
#include "rules/chess/table.h"

lx_result chess_forced_result(const void *board, lx_result claimed, const char **clause)
{
    static const lx_result results[] = {[CHESS_UNDECIDED] = LX_UNFINISHED,
                                        [CHESS_WHITE_WINS] = LX_FIRST_WINS,
                                        [CHESS_BLACK_WINS] = LX_SECOND_WINS,
                                        [CHESS_DRAWN] = LX_DRAW};
    const chess_position *position = board;
    /* Most games are spared the search for a legal move: mate could only bear out a loss for the side in
     * check, and stalemate a draw. */
    if (position->rules.variant == CHESS_STANDARD &&
        claimed == (chess_in_check(position, position->turn) ? lx_win_for(position->turn ^ 1U) : LX_DRAW))
        return LX_UNFINISHED;
    return results[chess_outcome_of(position, clause)];
}

/* No series of moves can mate: beside the kings there is one knight, or there are bishops of one colour. */
static bool lacks_material(const chess_position *position)
{
    const chess_squares *role = position->by_role, dark = UINT64_C(0xAA55AA55AA55AA55);
    if (position->rules.variant != CHESS_STANDARD || role[CHESS_PAWN] | role[CHESS_ROOK] | role[CHESS_QUEEN])
        return false;
    if (role[CHESS_KNIGHT])
        return !chess_rest(role[CHESS_KNIGHT]) && !role[CHESS_BISHOP];
    return !(role[CHESS_BISHOP] & dark) || !(role[CHESS_BISHOP] & ~dark);
}

static bool occurs_three_times(const lx_history *history)
{
    enum { SHORTEST_RETURN = 4 };
    const chess_position *last = history->last;
    if (last->halfmove_clock < SHORTEST_RETURN && last->rules.variant != CHESS_CRAZYHOUSE)
        return false;
    chess_position position = *(const chess_position *)history->start;
    unsigned times = 1;
    for (size_t i = 0; i < history->count; i++) {
        times += chess_same_position(&position, last);
        chess_play(&position, history->plays[i]);
    }
    return times >= 3;
}

unsigned chess_find_endings(const lx_history *history, unsigned wanted)
{
    const chess_position *last = history->last;
    if (chess_variant_ending(last))
        return 0;
    unsigned endings = lacks_material(last) ? LX_INSUFFICIENT : 0;
    if (chess_has_legal_move(last))
        endings |= last->halfmove_clock >= 100 ? LX_FIFTY : 0;
    else if (last->rules.variant != CHESS_ANTICHESS) /* There, having no move wins. */
        endings |= chess_in_check(last, last->turn) ? LX_CHECKMATE : LX_STALEMATE;
    return endings | (wanted & LX_REPETITION && occurs_three_times(history) ? LX_REPETITION : 0);
}
