#include "notations/pnn/piece.h"

ludex_piece pnn_unpack(pnn_piece piece)
{
    ludex_piece parts = {0};
    if (piece == PNN_NO_PIECE)
        return parts;
    parts.side = pnn_side(piece);
    parts.letter = (char)((parts.side == LUDEX_FIRST ? 'A' : 'a') + (piece >> PNN_LETTER_SHIFT) - 1);
    parts.terminal = piece & PNN_TERMINAL_BIT;
    parts.native = !(piece & PNN_FOREIGN_BIT);

    char *token = parts.token;
    if ((piece & PNN_SIGN_MASK) != PNN_UNSIGNED_BITS) {
        parts.state = (piece & PNN_SIGN_MASK) == PNN_PLUS_BITS ? LUDEX_ENHANCED : LUDEX_DIMINISHED;
        *token++ = parts.state == LUDEX_ENHANCED ? '+' : '-';
    }
    *token++ = parts.letter;
    if (parts.terminal)
        *token++ = '^';
    if (!parts.native)
        *token = '\'';
    return parts;
}

void pnn_put(lx_buffer *out, pnn_piece piece)
{
    ludex_piece parts = pnn_unpack(piece);
    lx_put(out, parts.token);
}

size_t pnn_expand_lots(const ludex_record *record, ludex_node parent, ludex_piece *pieces, size_t capacity,
                       size_t count)
{
    LX_FOR_CHILDREN (child, record, parent) {
        pnn_lot lot = lx_at(record, child)->value;
        size_t end = count + pnn_lot_count(lot);
        for (size_t i = count; i < LX_MIN(end, capacity); i++)
            pieces[i] = pnn_unpack(pnn_lot_piece(lot));
        count = end;
    }
    return count;
}

bool pnn_put_lots(lx_buffer *out, const ludex_record *record, ludex_node parent, bool follows)
{
    LX_FOR_CHILDREN (child, record, parent) {
        pnn_lot lot = lx_at(record, child)->value;
        ludex_piece piece = pnn_unpack(pnn_lot_piece(lot));
        for (uint32_t i = 0; i < pnn_lot_count(lot); i++, follows = true) {
            if (follows)
                lx_put_char(out, ',');
            if (piece.letter)
                lx_put_json(out, lx_text_of(piece.token));
            else
                lx_put(out, "null");
        }
    }
    return follows;
}

const char *pnn_side_name(ludex_side side)
{
    return side == LUDEX_FIRST ? "first" : "second";
}

void pnn_note_marks(pnn_marks *marks, pnn_piece piece)
{
    ludex_piece parts = pnn_unpack(piece);
    marks->enhanced |= parts.state == LUDEX_ENHANCED;
    marks->diminished |= parts.state == LUDEX_DIMINISHED;
    marks->terminal |= parts.terminal;
    marks->foreign |= parts.letter && !parts.native;
}

void pnn_explain_marks(lx_buffer *out, const pnn_marks *marks)
{
    if (marks->enhanced)
        lx_put(out, "\n+ marks an enhanced piece, such as a promoted one.");
    if (marks->diminished)
        lx_put(out, "\n- marks a diminished piece: one that is weakened or restricted.");
    if (marks->terminal)
        lx_put(out, "\n^ marks a terminal piece: like a king, it decides the game.");
    if (marks->foreign)
        lx_put(out, "\n' marks a foreign piece: it moves in the style of the opponent's game.");
}
