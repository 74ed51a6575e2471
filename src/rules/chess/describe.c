/* A move in plain English. */
#include "rules/chess/apply.h"
#include "rules/chess/table.h"

static void put_square_name(lx_buffer *out, const char *before, unsigned square)
{
    lx_put_format(out, "%s%c%u", before, 'a' + chess_file_of(square), square / 8 + 1);
}

static void describe_action(lx_buffer *out, const chess_position *before, chess_move move)
{
    const char *piece = chess_role_name(chess_move_role(move));
    switch (chess_move_kind_of(move)) {
    case CHESS_MOVE_NULL: lx_put(out, "passes"); return;
    case CHESS_MOVE_CASTLE:
        lx_put_format(out, "castles on the %s's side", chess_castles_short(move) ? "king" : "queen");
        return;
    case CHESS_MOVE_DROP:
        lx_put_format(out, "drops a %s", piece);
        put_square_name(out, " on ", chess_move_to(move));
        return;
    default: break;
    }
    lx_put_format(out, "moves the %s", piece);
    put_square_name(out, " from ", chess_move_from(move));
    put_square_name(out, " to ", chess_move_to(move));
    if (chess_move_captures(move))
        lx_put_format(out, ", taking a %s%s", chess_role_name(before->roles[chess_move_victim(move)]),
                      chess_move_kind_of(move) == CHESS_MOVE_EN_PASSANT ? " in passing" : "");
    if (chess_move_promotion(move))
        lx_put_format(out, ", and makes it a %s", chess_role_name(chess_move_promotion(move)));
}

void chess_describe(const void *before, lx_play play, lx_buffer *out)
{
    chess_position after = *(const chess_position *)before;
    lx_put_format(out, "%s ", chess_color_name(after.turn));
    describe_action(out, before, play);
    chess_play(&after, play);
    if (chess_variant_ending(&after))
        lx_put_format(out, "; %s", chess_variant_ending(&after));
    else if (chess_in_check(&after, after.turn))
        lx_put(out, chess_has_legal_move(&after) ? ", with check" : ", with checkmate");
}
