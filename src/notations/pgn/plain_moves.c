/* The validator's inner loop. It plays the moves about which there is nothing to say, and calls nothing. */
#include "notations/pgn/validate.h"
#include "rules/chess/apply.h"

/* Without variations, the leaves of the main line lie side by side before its own node, which is `end`.
 * Counting through them is quicker than following their links. */
typedef struct plain_line {
    const lx_node *nodes;
    const pgn_number *numbers;
    chess_move *moves;
    size_t next, end;
} plain_line;

LX_INLINE bool play_next(plain_line *line, chess_position *position, chess_color side)
{
    for (; line->nodes[line->next].kind != PGN_MOVE; line->next++)
        if (LX_UNLIKELY(line->next == line->end))
            return false;
    if (LX_UNLIKELY(!pgn_number_fits(line->numbers[line->next], position, side)))
        return false;
    chess_move move = chess_apply_plain(position, side, line->nodes[line->next].value);
    if (LX_UNLIKELY(!move))
        return false;
    line->moves[line->next++] = move;
    return true;
}

/* Each side has its own copy of the code, in which its colour is a constant. */
LX_INLINE ludex_node play_in_turns(const ludex_record *record, chess_position *restrict position,
                                   ludex_node first)
{
    const pgn_game *game = pgn_game_of(record);
    plain_line line = {record->nodes, game->numbers, game->moves, first, game->main_line};
    bool goes_on = position->turn == CHESS_WHITE || play_next(&line, position, CHESS_BLACK);
    while (goes_on)
        goes_on = play_next(&line, position, CHESS_WHITE) && play_next(&line, position, CHESS_BLACK);
    return line.next == line.end ? 0 : (ludex_node)line.next;
}

#if LX_X86
LX_AVX2 static ludex_node play_with_bmi2(const ludex_record *record, chess_position *position,
                                         ludex_node first)
{
    return play_in_turns(record, position, first);
}
#endif

ludex_node pgn_play_plain_moves(const ludex_record *record, chess_position *position, ludex_node first)
{
#if LX_X86
    if (record->vectors)
        return play_with_bmi2(record, position, first);
#endif
    return play_in_turns(record, position, first);
}
