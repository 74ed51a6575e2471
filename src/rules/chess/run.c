/* The inner loop of checking a game. It plays the moves about which there is nothing to say, and calls
 * nothing. */
#include "rules/chess/apply.h"
#include "rules/chess/table.h"

LX_INLINE bool play_next(lx_flat_line *line, chess_position *position, chess_color side)
{
    for (; line->nodes[line->next].kind != line->move_kind; line->next++)
        if (LX_UNLIKELY(line->next == line->end))
            return false;
    if (LX_UNLIKELY(!lx_number_fits(line->numbers[line->next], position->move_number, side)))
        return false;
    chess_move move = chess_apply_plain(position, side, line->nodes[line->next].value);
    if (LX_UNLIKELY(!move))
        return false;
    line->plays[line->next++] = move;
    return true;
}

/* Each side has its own copy of the code, in which its colour is a constant. Returns the node that it stops
 * at. */
LX_INLINE size_t play_in_turns(chess_position *restrict position, lx_flat_line line)
{
    bool goes_on = position->turn == CHESS_WHITE || play_next(&line, position, CHESS_BLACK);
    while (goes_on)
        goes_on = play_next(&line, position, CHESS_WHITE) && play_next(&line, position, CHESS_BLACK);
    return line.next;
}

#if LX_X86
LX_AVX2 static size_t play_with_bmi2(chess_position *position, const lx_flat_line *line)
{
    return play_in_turns(position, *line);
}
#endif

static size_t play_plain_moves(chess_position *position, const lx_flat_line *line)
{
#if LX_X86
    if (line->vectors)
        return play_with_bmi2(position, line);
#endif
    return play_in_turns(position, *line);
}

size_t chess_play_run(void *board, lx_flat_line *line)
{
    chess_position *position = board;
    uint32_t number = position->move_number, turn = position->turn;
    if (position->rules.variant == CHESS_STANDARD)
        line->next = play_plain_moves(position, line);
    return 2 * (size_t)(position->move_number - number) + position->turn - turn;
}
