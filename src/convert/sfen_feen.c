/* Between SFEN and FEEN. Their boards are written alike; the rest differs. */
#include "convert/convert.h"

#if LUDEX_WITH_SFEN

#include "notations/sfen/sfen.h"

void convert_put_shogi_feen(const ludex_record *record, lx_buffer *out, sfen_position *position)
{
    bool is_2026 = pnn_is_2026(record);
    position->feen.styles[LUDEX_FIRST] = lx_text_of(is_2026 ? "S" : "SHOGI");
    position->feen.styles[LUDEX_SECOND] = lx_text_of(is_2026 ? "s" : "shogi");
    for (size_t i = 0; is_2026 && i < LX_COUNT(position->cells); i++)
        if (sfen_letter(position->cells[i]) == 'K')
            position->cells[i] |= PNN_TERMINAL_BIT;
    feen_put(out, &position->feen);
}

void convert_sfen_to_feen(ludex_record *record, lx_buffer *out)
{
    sfen_position position;
    sfen_load(&position, record);
    convert_put_shogi_feen(record, out, &position);
}

static bool is_shogi_piece(pnn_piece piece, bool held)
{
    bool king = sfen_letter(piece) == 'K';
    if (sfen_kind(piece) == SHOGI_NO_KIND || piece & PNN_FOREIGN_BIT ||
        (king ? held : piece & PNN_TERMINAL_BIT))
        return false;
    bool promotable = !held && shogi_is_promotable(sfen_kind(piece));
    return (piece & PNN_SIGN_MASK) == PNN_UNSIGNED_BITS ||
           (promotable && (piece & PNN_SIGN_MASK) == PNN_PLUS_BITS);
}

/* Reports the first piece that is not shogi's in the ranks of a board, or in the halves of a hand. */
static void check_shogi_pieces(ludex_record *record, ludex_node parent, bool held)
{
    LX_FOR_CHILDREN (part, record, parent) {
        LX_FOR_CHILDREN (leaf, record, part) {
            pnn_piece piece = pnn_lot_piece(lx_at(record, leaf)->value);
            if (piece == PNN_NO_PIECE || is_shogi_piece(piece, held))
                continue;
            lx_report_node(record, &lx_cannot_express, leaf, "%s is not a piece that shogi has %s",
                           lx_quote_node(record, leaf), held ? "in hand" : "on the board");
            return;
        }
    }
}

static bool is_shogi_feen(ludex_record *record, const feen_position *position)
{
    ludex_node root = record->root, board = feen_board(record, root), hand = feen_hand(record, root);
    if (!feen_is_rectangle(position, SHOGI_SIZE, SHOGI_SIZE)) {
        lx_report_node(record, &lx_cannot_express, board, "SFEN has only boards of nine ranks of nine");
        return false;
    }
    check_shogi_pieces(record, board, false);
    check_shogi_pieces(record, hand, true);
    for (ludex_side side = LUDEX_FIRST; side <= LUDEX_SECOND; side++)
        if (lx_find_choice("shogi|s", position->styles[side]) < 0)
            lx_report_node(record, &lx_cannot_express, feen_style(record, root, side),
                           "SFEN is for shogi; expected the style %s",
                           side == LUDEX_FIRST ? "SHOGI or S" : "shogi or s");
    if (lx_error(record))
        return false;

    sfen_census census = {0};
    sfen_count_board(&census, record, board);
    LX_FOR_CHILDREN (half, record, hand)
        sfen_count_held(&census, record, half);
    return !lx_error(record);
}

void convert_feen_to_sfen(ludex_record *record, lx_buffer *out)
{
    feen_position position;
    if (!feen_load(&position, record, record) || !is_shogi_feen(record, &position))
        return;
    for (size_t i = 0; i < position.cell_count; i++)
        position.cells[i] &= (pnn_piece)~PNN_TERMINAL_BIT;
    sfen_put(out, &position);
    lx_put(out, " 1");
}

#endif
