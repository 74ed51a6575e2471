/* A shogi game's main line as positions, or as PMN. */
#include "convert/convert.h"

#if LUDEX_WITH_KIFU

#include "notations/kifu/kifu.h"

typedef void shogi_position_writer(ludex_record *record, lx_buffer *out, const shogi_position *position);

static void write_shogi_positions(ludex_record *record, lx_buffer *out, shogi_position_writer *write)
{
    bool every = lx_flag(record, &convert_every_option);
    kifu_cursor cursor;
    for (kifu_begin(&cursor, record); kifu_next_move(&cursor);) {
        if (every) {
            write(record, out, &cursor.position);
            lx_put_char(out, '\n');
        }
    }
    write(record, out, &cursor.position);
}

static void put_as_sfen(LX_UNUSED ludex_record *record, lx_buffer *out, const shogi_position *position)
{
    sfen_put_position(out, position);
}

static void put_as_feen(ludex_record *record, lx_buffer *out, const shogi_position *played)
{
    sfen_position position;
    sfen_set_position(&position, played);
    if (pnn_is_2026(record) && feen_is_overfull(&position.feen)) {
        lx_report_node(record, &lx_cannot_express, record->root, FEEN_OVERFULL);
        kifu_title_messages(record);
    }
    convert_put_shogi_feen(record, out, &position);
}

void convert_kifu_to_sfen(ludex_record *record, lx_buffer *out)
{
    write_shogi_positions(record, out, put_as_sfen);
}

void convert_kifu_to_feen(ludex_record *record, lx_buffer *out)
{
    write_shogi_positions(record, out, put_as_feen);
}

#if LUDEX_WITH_PMN

#include "notations/pmn/pmn.h"

static void put_shogi_action(lx_buffer *out, shogi_move move)
{
    const char from[] = {(char)('0' + shogi_file(move.from)), (char)('0' + shogi_rank(move.from))};
    const char to[] = {(char)('0' + shogi_file(move.to)), (char)('0' + shogi_rank(move.to))};
    const char piece[] = {'+', shogi_letter(move.piece)};
    bool promoted = shogi_kind_of(shogi_piece_after(move)) > SHOGI_KING;
    char gained = 0;
    if (move.captured)
        gained = shogi_letter(shogi_piece_of(shogi_side_of(move.piece), shogi_kind_of(move.captured)));
    ludex_action action = {{move.from == SHOGI_HAND ? NULL : from, 2},
                           {to, 2},
                           {piece + !promoted, 1U + promoted},
                           {gained ? &gained : NULL, 1}};
    pmn_put_actions(out, &action, 1, false);
}

void convert_kifu_to_pmn(ludex_record *record, lx_buffer *out)
{
    kifu_cursor cursor;
    for (kifu_begin(&cursor, record); kifu_next_move(&cursor);) {
        lx_put_bytes(out, "\n", cursor.ply > 0);
        put_shogi_action(out, cursor.play->move);
    }
}

#endif
#endif
