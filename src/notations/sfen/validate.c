/* What makes a position one of shogi. Whether a game could reach it is not asked. */
#include "notations/sfen/codes.h"
#include "notations/sfen/sfen.h"

/* In the order of SFEN_LETTERS. */
static const struct sfen_kind_facts {
    const char *name;
    uint8_t in_set;
    uint8_t stuck_ranks; /* The far ranks from which it has no move unless promoted. */
} sfen_kinds[SFEN_LETTER_COUNT] = {
    {"rook", 2, 0},   {"bishop", 2, 0}, {"gold general", 4, 0}, {"silver general", 4, 0},
    {"knight", 4, 2}, {"lance", 4, 1},  {"pawn", 18, 1},        {"king", 2, 0},
};

size_t sfen_kind(pnn_piece piece)
{
    size_t kind = 0;
    while (kind < SFEN_LETTER_COUNT && SFEN_LETTERS[kind] != sfen_letter(piece))
        kind++;
    return kind;
}

const char *sfen_kind_name(size_t kind)
{
    return sfen_kinds[kind].name;
}

const char *sfen_player(ludex_side side)
{
    return side == LUDEX_FIRST ? "Black" : "White";
}

static void count_shogi_lot(sfen_census *census, ludex_record *record, ludex_node node)
{
    pnn_lot lot = lx_at(record, node)->value;
    pnn_piece piece = pnn_lot_piece(lot);
    size_t kind = sfen_kind(piece);
    if (sfen_letter(piece) == 'K' && ++census->kings[pnn_side(piece)] > 1)
        lx_report_node(record, &sfen_piece_surplus, node, "%s has a second king",
                       sfen_player(pnn_side(piece)));
    if ((census->pieces[kind] += pnn_lot_count(lot)) > sfen_kinds[kind].in_set)
        lx_report_node(record, &sfen_piece_surplus, node, "this makes %u %ss, but a shogi set has %d",
                       (unsigned)census->pieces[kind], sfen_kinds[kind].name, sfen_kinds[kind].in_set);
}

/* Ranks count from the top and files from the left, both from 0. */
static void place_shogi_piece(sfen_census *census, ludex_record *record, ludex_node node, unsigned rank,
                              unsigned file)
{
    pnn_piece piece = pnn_lot_piece(lx_at(record, node)->value);
    if ((piece & PNN_SIGN_MASK) == PNN_PLUS_BITS)
        return;
    ludex_side side = pnn_side(piece);
    const struct sfen_kind_facts *kind = &sfen_kinds[sfen_kind(piece)];
    if ((side == LUDEX_FIRST ? rank : SFEN_SIZE - 1 - rank) < kind->stuck_ranks) {
        lx_report_node(record, &sfen_stuck_piece, node, "%s's %s on %u%c could never move", sfen_player(side),
                       kind->name, SFEN_SIZE - file, 'a' + rank);
        lx_hint(record, "it must have been promoted: write + before it");
    }
    if (sfen_letter(piece) != 'P')
        return;
    if (census->pawn_on_file[side][file])
        lx_report_node(record, &sfen_two_pawns, node, "%s has a second unpromoted pawn on file %u",
                       sfen_player(side), SFEN_SIZE - file);
    census->pawn_on_file[side][file] = true;
}

void sfen_count_board(sfen_census *census, ludex_record *record, ludex_node board)
{
    unsigned square = 0;
    LX_FOR_CHILDREN (rank, record, board) {
        LX_FOR_CHILDREN (leaf, record, rank) {
            pnn_lot lot = lx_at(record, leaf)->value;
            if (pnn_lot_piece(lot) != PNN_NO_PIECE) {
                count_shogi_lot(census, record, leaf);
                place_shogi_piece(census, record, leaf, square / SFEN_SIZE, square % SFEN_SIZE);
            }
            square += pnn_lot_count(lot);
        }
    }
}

void sfen_count_held(sfen_census *census, ludex_record *record, ludex_node hands)
{
    LX_FOR_CHILDREN (item, record, hands)
        count_shogi_lot(census, record, item);
}

static bool is_nine_by_nine(ludex_record *record, ludex_node board)
{
    unsigned ranks = 0;
    LX_FOR_CHILDREN (rank, record, board) {
        unsigned squares = 0;
        LX_FOR_CHILDREN (leaf, record, rank)
            squares += pnn_lot_count(lx_at(record, leaf)->value);
        if (squares != SFEN_SIZE) {
            lx_report_node(record, &sfen_invalid_shape, rank, "expected 9 squares in this rank, but found %u",
                           squares);
            return false;
        }
        ranks++;
    }
    if (ranks != SFEN_SIZE)
        lx_report_node(record, &sfen_invalid_shape, board, "expected 9 ranks, but found %u", ranks);
    return ranks == SFEN_SIZE;
}

void sfen_validate(ludex_record *record)
{
    ludex_node board = lx_child_of_kind(record, record->root, SFEN_BOARD);
    if (!is_nine_by_nine(record, board))
        return;
    sfen_census census = {0};
    sfen_count_board(&census, record, board);
    sfen_count_held(&census, record, lx_child_of_kind(record, record->root, SFEN_HANDS));

    ludex_node number = lx_child_of_kind(record, record->root, SFEN_NUMBER);
    if (number && lx_at(record, number)->value > SFEN_LAST_MOVE_NUMBER)
        lx_report_node(record, &sfen_move_number_too_large, number,
                       "the move number passes the limit of 999,999,999");
}
