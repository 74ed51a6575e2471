/* The positions of a shogi game: as SFEN, as a diagram, and as a picture with the last move marked. */
#include "notations/kifu/kifu.h"

static void put_shogi_position(const void *position, lx_buffer *out)
{
    sfen_put_position(out, position);
}

static bool read_shogi_position(ludex_record *record, void *position)
{
    ludex_node root = sfen_notation.parse(record);
    return root && sfen_read_position(record, root, position);
}

static void put_diagram(ludex_record *record, const void *played, LX_UNUSED lx_play last, lx_buffer *out)
{
    sfen_position position;
    board_view view;
    sfen_set_position(&position, played);
    if (!sfen_view(&view, &position, record))
        return;
    lx_put(out, "The last position, with Black in upper case and + before a promoted piece:\n");
    board_put_diagram(out, &view);
}

static uint16_t cell_of_square(shogi_square square)
{
    return (uint16_t)((shogi_rank(square) - 1) * SHOGI_SIZE + SHOGI_SIZE - shogi_file(square));
}

static void put_picture(ludex_record *record, const void *played, lx_play last, LX_UNUSED ludex_node step,
                        lx_buffer *out)
{
    sfen_position position;
    board_view view;
    board_mark mark;
    sfen_set_position(&position, played);
    if (!sfen_view(&view, &position, record))
        return;
    if (shogi_unpack(last).to) {
        shogi_move move = shogi_unpack(last);
        mark = (board_mark){cell_of_square(move.from == SHOGI_HAND ? move.to : move.from),
                            cell_of_square(move.to), BOARD_LAST_MOVE};
        view.marks = &mark;
        view.mark_count = 1;
    }
    lx_buffer_clear(&record->scratch);
    sfen_put_position(&record->scratch, played);
    record->out_of_memory |= lx_buffer_finish(&record->scratch, &view.title) != LUDEX_OK;
    sfen_choose_look(&view, record, BOARD_KANJI);
    board_put_svg(out, &view);
}

const lx_positions kifu_positions = {
    .put = put_shogi_position,
    .notation = &sfen_notation,
    .noun = "an SFEN",
    .read = read_shogi_position,
    .put_diagram = put_diagram,
    .put_picture = put_picture,
};
