/* A shogi position in its three forms: an SFEN's tree, FEEN's arrays, and the position of the rules. */
#include "notations/sfen/codes.h"
#include "notations/sfen/sfen.h"

static void sfen_clear(sfen_position *position)
{
    memset(position, 0, sizeof *position);
    feen_position *feen = &position->feen;
    feen->cells = position->cells;
    feen->cell_count = LX_COUNT(position->cells);
    feen->ranks = position->ranks;
    feen->rank_count = SHOGI_SIZE;
    board_fill_ranks(feen->ranks, SHOGI_SIZE, SHOGI_SIZE);
}

void sfen_load(sfen_position *position, const ludex_record *record)
{
    sfen_clear(position);
    feen_position *feen = &position->feen;
    pnn_piece *cell = feen->cells;
    LX_FOR_CHILDREN (rank, record, lx_child_of_kind(record, record->root, SFEN_BOARD))
        cell = feen_load_rank(cell, record, rank);
    LX_FOR_CHILDREN (item, record, lx_child_of_kind(record, record->root, SFEN_HANDS)) {
        pnn_lot lot = lx_at(record, item)->value;
        hand_stock_add(&feen->hands[pnn_side(pnn_lot_piece(lot))], pnn_lot_piece(lot), pnn_lot_count(lot));
    }
    feen->turn = (ludex_side)lx_at(record, lx_child_of_kind(record, record->root, SFEN_SIDE))->value;
}

static pnn_piece sfen_piece_of(shogi_piece piece)
{
    return pnn_piece_of(shogi_letter(piece),
                        shogi_kind_of(piece) > SHOGI_KING ? LUDEX_ENHANCED : LUDEX_NORMAL);
}

static bool read_sfen_hands(ludex_record *record, ludex_node hands, shogi_position *position)
{
    LX_FOR_CHILDREN (item, record, hands) {
        static const lx_limit most = {&sfen_piece_surplus, SHOGI_MOST_HELD,
                                      "a hand is limited to 99 pieces of a kind"};
        pnn_lot lot = lx_at(record, item)->value;
        uint16_t *count = &position->hands[pnn_side(pnn_lot_piece(lot))][sfen_kind(pnn_lot_piece(lot))];
        *count += (uint16_t)pnn_lot_count(lot);
        if (!lx_check_limit(record, item, *count, &most))
            return false;
    }
    return true;
}

bool sfen_read_position(ludex_record *record, ludex_node root, shogi_position *position)
{
    if (!sfen_check_shape(record, root) || !sfen_check_number(record, root))
        return false;
    shogi_clear(position);
    unsigned index = 0;
    LX_FOR_CHILDREN (rank, record, lx_child_of_kind(record, root, SFEN_BOARD)) {
        LX_FOR_CHILDREN (leaf, record, rank) {
            pnn_lot lot = lx_at(record, leaf)->value;
            if (pnn_lot_piece(lot) != PNN_NO_PIECE)
                shogi_place(position, shogi_nth_square(index), sfen_shogi_piece(pnn_lot_piece(lot)));
            index += pnn_lot_count(lot);
        }
    }
    position->turn = (ludex_side)lx_at(record, lx_child_of_kind(record, root, SFEN_SIDE))->value;
    ludex_node number = lx_child_of_kind(record, root, SFEN_NUMBER);
    position->number = number ? lx_at(record, number)->value : 1;
    return read_sfen_hands(record, lx_child_of_kind(record, root, SFEN_HANDS), position);
}

void sfen_set_position(sfen_position *position, const shogi_position *played)
{
    sfen_clear(position);
    for (unsigned i = 0; i < SHOGI_SQUARES; i++) {
        shogi_piece piece = played->board[shogi_nth_square(i)];
        position->cells[i] = piece ? sfen_piece_of(piece) : PNN_NO_PIECE;
    }
    for (ludex_side side = LUDEX_FIRST; side <= LUDEX_SECOND; side++)
        for (shogi_kind kind = SHOGI_PAWN; kind < SHOGI_KING; kind++)
            if (played->hands[side][kind])
                hand_stock_add(&position->feen.hands[side], sfen_piece_of(shogi_piece_of(side, kind)),
                               played->hands[side][kind]);
    position->feen.turn = played->turn;
}
