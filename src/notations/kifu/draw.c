/* A position of a shogi game as a picture, with the last move marked. */
#include "notations/kifu/kifu.h"

static uint16_t cell_of_square(shogi_square square)
{
    return (uint16_t)((shogi_rank(square) - 1) * SHOGI_SIZE + SHOGI_SIZE - shogi_file(square));
}

void kifu_write_svg(ludex_record *record, lx_buffer *out)
{
    lx_walk walk;
    uint32_t last = 0;
    sfen_position position;
    board_view view;
    board_mark mark;
    if (!lx_walk_to_picture(&walk, record, &last))
        return;
    sfen_set_position(&position, walk.line->position);
    if (!sfen_view(&view, &position, record))
        return;
    if (walk.line->ply) {
        shogi_move move = kifu_game_of(record)->plays[last].move;
        mark = (board_mark){cell_of_square(move.from == SHOGI_HAND ? move.to : move.from),
                            cell_of_square(move.to), BOARD_LAST_MOVE};
        view.marks = &mark;
        view.mark_count = 1;
    }
    lx_buffer_clear(&record->scratch);
    sfen_put_position(&record->scratch, walk.line->position);
    record->out_of_memory |= lx_buffer_finish(&record->scratch, &view.title) != LUDEX_OK;
    sfen_choose_look(&view, record, BOARD_KANJI);
    board_put_svg(out, &view);
}
