/* A shogi game's main line as positions, or as PMN. */
#include "convert/convert.h"

#if LUDEX_WITH_KIFU

#include "notations/kifu/kifu.h"

static const char *put_as_sfen(LX_UNUSED ludex_record *record, lx_buffer *out, const void *position,
                               LX_UNUSED lx_play next)
{
    sfen_put_position(out, position);
    return NULL;
}

static const char *put_as_feen(ludex_record *record, lx_buffer *out, const void *played,
                               LX_UNUSED lx_play next)
{
    sfen_position position;
    sfen_set_position(&position, played);
    convert_put_shogi_feen(record, out, &position);
    return pnn_is_2026(record) && feen_is_overfull(&position.feen) ? FEEN_OVERFULL : NULL;
}

void convert_kifu_to_sfen(ludex_record *record, lx_buffer *out)
{
    lx_put_positions(record, out, put_as_sfen, lx_flag(record, &convert_every_option), true);
}

void convert_kifu_to_feen(ludex_record *record, lx_buffer *out)
{
    lx_put_positions(record, out, put_as_feen, lx_flag(record, &convert_every_option), true);
}

#if LUDEX_WITH_PMN

#include "notations/pmn/pmn.h"

static const char *put_shogi_action(LX_UNUSED ludex_record *record, lx_buffer *out,
                                    LX_UNUSED const void *position, lx_play next)
{
    shogi_move move = shogi_unpack(next);
    if (!move.to)
        return "a pass moves no piece, so PMN cannot write it";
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
    return NULL;
}

void convert_kifu_to_pmn(ludex_record *record, lx_buffer *out)
{
    lx_put_positions(record, out, put_shogi_action, true, false);
}

#endif
#endif
