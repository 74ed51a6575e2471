/* Checks that an SFEN is a shogi position. It does not ask whether a game could reach the position. */
#include "notations/sfen/codes.h"
#include "notations/sfen/sfen.h"

static const lx_piece_set sfen_set = {&sfen_piece_surplus, "a shogi set", shogi_stocks};
static const lx_limit sfen_number_limit = {&sfen_move_number_too_large, SFEN_LAST_MOVE_NUMBER,
                                           "the move number passes the limit of 999,999,999"};

/* The kind is as good as random, so it is counted without a branch, and tested only after an excess. */
static void check_shogi_piece(sfen_census *census, ludex_record *record, ludex_node node, shogi_square square)
{
    shogi_piece piece = sfen_shogi_piece(pnn_lot_piece(lx_at(record, node)->value));
    shogi_kind kind = shogi_kind_of(piece);
    ludex_side side = shogi_side_of(piece);
    if ((census->kings[side] += kind == SHOGI_KING) > 1 && kind == SHOGI_KING)
        lx_report_node(record, &sfen_piece_surplus, node, "%s has a second king", shogi_side_name(side));
    lx_check_stock(record, node, &sfen_set, census->pieces, shogi_unpromoted(kind), 1);
    if (shogi_is_stuck(piece, square)) {
        lx_report_node(record, &sfen_stuck_piece, node, "%s's %s on %u%c could never move",
                       shogi_side_name(side), shogi_stocks[kind].name, shogi_file(square),
                       'a' - 1 + shogi_rank(square));
        lx_hint(record, "it must have been promoted: write + before it");
    }
    if ((census->pawns_on_file[side][shogi_file(square) - 1] += kind == SHOGI_PAWN) > 1 && kind == SHOGI_PAWN)
        lx_report_node(record, &sfen_two_pawns, node, "%s has a second unpromoted pawn on file %u",
                       shogi_side_name(side), shogi_file(square));
}

/* The pieces are listed first, without a branch on what each node is. A board's nodes lie side by side, and a
 * rank's own has no piece and no count. */
void sfen_count_board(sfen_census *census, ludex_record *record, ludex_node board)
{
    ludex_node pieces[SHOGI_SQUARES + 1];
    unsigned squares[SHOGI_SQUARES + 1], count = 0, square = 0;
    for (ludex_node node = lx_at(record, lx_at(record, board)->child)->child; node < board; node++) {
        pieces[count] = node;
        squares[count] = square;
        count += pnn_lot_piece(lx_at(record, node)->value) != PNN_NO_PIECE;
        square += pnn_leaf_count(lx_at(record, node));
    }
    for (unsigned i = 0; i < count; i++)
        check_shogi_piece(census, record, pieces[i], shogi_nth_square(squares[i]));
}

void sfen_count_held(sfen_census *census, ludex_record *record, ludex_node hands)
{
    LX_FOR_CHILDREN (item, record, hands) {
        pnn_lot lot = lx_at(record, item)->value;
        lx_check_stock(record, item, &sfen_set, census->pieces, sfen_kind(pnn_lot_piece(lot)),
                       pnn_lot_count(lot));
    }
}

bool sfen_check_shape(ludex_record *record, ludex_node root)
{
    static const lx_grid grid = {&sfen_invalid_shape, SHOGI_SIZE, SHOGI_SIZE, pnn_leaf_count};
    return lx_check_grid(record, lx_child_of_kind(record, root, SFEN_BOARD), &grid);
}

bool sfen_check_number(ludex_record *record, ludex_node root)
{
    ludex_node number = lx_child_of_kind(record, root, SFEN_NUMBER);
    return !number || lx_check_limit(record, number, lx_at(record, number)->value, &sfen_number_limit);
}

void sfen_validate(ludex_record *record)
{
    if (!sfen_check_shape(record, record->root))
        return;
    sfen_census census = {0};
    sfen_count_board(&census, record, lx_child_of_kind(record, record->root, SFEN_BOARD));
    sfen_count_held(&census, record, lx_child_of_kind(record, record->root, SFEN_HANDS));
    sfen_check_number(record, record->root);
}
