/* A chess position as FEEN. */
#include "convert/convert.h"

#if LUDEX_WITH_FEN && LUDEX_WITH_FEEN

#include "convert/chess.h"
#include "notations/feen/position.h"

/* The convention of 2026 puts check, castling rights and double steps into a piece's sign. */
static ludex_piece_state state_in_2026(const chess_position *position, unsigned square)
{
    chess_color color = chess_color_at(position, square);
    switch (position->roles[square]) {
    case CHESS_KING: return chess_in_check(position, color) ? LUDEX_DIMINISHED : LUDEX_NORMAL;
    case CHESS_ROOK:
        if (!chess_contains(chess_castling_rooks(position, color), square))
            return LUDEX_NORMAL;
        return chess_can_castle_with(position, square) ? LUDEX_ENHANCED : LUDEX_DIMINISHED;
    case CHESS_PAWN:
        if (chess_en_passant(position) == (square ^ 8) && chess_can_take_en_passant(position))
            return LUDEX_DIMINISHED;
        return chess_rank_of(square) == (color == CHESS_WHITE ? 1 : 6) ? LUDEX_ENHANCED : LUDEX_NORMAL;
    default: return LUDEX_NORMAL;
    }
}

static pnn_piece piece_on(const chess_position *position, unsigned square, bool is_2026)
{
    chess_role role = position->roles[square];
    pnn_piece piece = pnn_piece_of(fen_letter(chess_color_at(position, square), role),
                                   is_2026 ? state_in_2026(position, square) : LUDEX_NORMAL);
    bool is_terminal = is_2026 && role == CHESS_KING && position->rules.variant != CHESS_ANTICHESS;
    return is_terminal ? piece | PNN_TERMINAL_BIT : piece;
}

static void fill_hand(hand_stock *hand, const chess_position *position, chess_color color)
{
    for (chess_role role = CHESS_PAWN; role < CHESS_KING; role++)
        if (position->pockets[color][role])
            hand_stock_add(hand, pnn_piece_of(fen_letter(color, role), LUDEX_NORMAL),
                           position->pockets[color][role]);
}

const char *convert_chess_to_feen(ludex_record *record, lx_buffer *out, const void *board,
                                  LX_UNUSED lx_play next)
{
    const chess_position *position = board;
    bool is_2026 = pnn_is_2026(record);
    pnn_piece cells[64] = {PNN_NO_PIECE};
    board_rank ranks[8];
    feen_position feen = {
        .cells = cells,
        .ranks = ranks,
        .cell_count = LX_COUNT(cells),
        .rank_count = LX_COUNT(ranks),
        .styles = {lx_text_of(is_2026 ? "C" : "CHESS"), lx_text_of(is_2026 ? "c" : "chess")},
        .turn = (ludex_side)position->turn,
    };
    board_fill_ranks(ranks, 8, 8);
    for (chess_squares left = ~position->by_role[CHESS_NO_ROLE]; left; left = chess_rest(left))
        cells[fen_mirror(chess_first(left))] = piece_on(position, chess_first(left), is_2026);
    for (chess_color color = CHESS_WHITE; color <= CHESS_BLACK; color++)
        fill_hand(&feen.hands[color], position, color);
    if (is_2026 && position->rules.variant == CHESS_CRAZYHOUSE && feen_is_overfull(&feen))
        return FEEN_OVERFULL;
    feen_put(out, &feen);
    return NULL;
}

void convert_fen_to_feen(ludex_record *record, lx_buffer *out)
{
    const char *refusal = convert_chess_to_feen(record, out, record->analysis, 0);
    if (refusal)
        lx_report_node(record, &lx_cannot_express, record->root, "%s", refusal);
}

#endif
