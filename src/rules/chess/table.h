/* Chess as the shared layers see it. A written move is a chess_written, and a play is a chess_move. */
#ifndef CHESS_TABLE_H
#define CHESS_TABLE_H

#include "ludex_author.h"
#include "rules/chess/chess.h"

extern const lx_rules chess_table;

/* The faults of its `apply`. A misspelt move is made: it has a wrong x, or a b for its bishop. */
enum { CHESS_REFUSED = 1, CHESS_MISSPELT };

CHESS_INLINE bool chess_is_lower_case_bishop(chess_written written, chess_move move)
{
    return written & CHESS_OR_BISHOP && chess_move_role(move) == CHESS_BISHOP;
}

/* The members of the table that have files of their own. */
size_t chess_play_run(void *board, lx_flat_line *line);
void chess_describe(const void *before, lx_play play, lx_buffer *out);
lx_result chess_forced_result(const void *board, lx_result claimed, const char **clause);
unsigned chess_find_endings(const lx_history *history, unsigned wanted);

#endif
