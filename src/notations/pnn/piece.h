/* A piece as a small number, for the notations that hold many. */
#ifndef LUDEX_NOTATIONS_PNN_PIECE_H
#define LUDEX_NOTATIONS_PNN_PIECE_H

#include "ludex_author.h"

/* From the highest bits down: letter, side, sign, "^" and "'". That is the order of a canonical hand, so
 * pieces sort as numbers do. */
typedef uint16_t pnn_piece;

enum {
    PNN_NO_PIECE = 0,
    PNN_FOREIGN_BIT = 1 << 0,
    PNN_TERMINAL_BIT = 1 << 1,
    PNN_MINUS_BITS = 0 << 2,
    PNN_PLUS_BITS = 1 << 2,
    PNN_UNSIGNED_BITS = 2 << 2,
    PNN_SIGN_MASK = 3 << 2,
    PNN_SECOND_BIT = 1 << 4,
    PNN_LETTER_SHIFT = 5,
    PNN_PIECE_BITS = 10,
    PNN_DISTINCT_PIECES = 26 * 2 * 3 * 2 * 2
};

/* A native piece that is not terminal; the letter's case is its side. */
LX_INLINE pnn_piece pnn_piece_of(char letter, ludex_piece_state state)
{
    static const uint8_t signs[] = {[LUDEX_NORMAL] = PNN_UNSIGNED_BITS,
                                    [LUDEX_ENHANCED] = PNN_PLUS_BITS,
                                    [LUDEX_DIMINISHED] = PNN_MINUS_BITS};
    return (pnn_piece)((letter & 0x1F) << PNN_LETTER_SHIFT | (letter >= 'a' ? PNN_SECOND_BIT : 0) |
                       signs[state]);
}

/* From the bytes that a scanner matched as a piece. */
LX_INLINE pnn_piece pnn_pack(const uint8_t *start, const uint8_t *end)
{
    int state = (*start == '+') * LUDEX_ENHANCED + (*start == '-') * LUDEX_DIMINISHED;
    const uint8_t *letter = start + (state != LUDEX_NORMAL);
    int foreign = end[-1] == '\'', terminal = end - letter - foreign == 2;
    return (pnn_piece)(pnn_piece_of((char)*letter, (ludex_piece_state)state) | terminal * PNN_TERMINAL_BIT |
                       foreign * PNN_FOREIGN_BIT);
}

LX_INLINE ludex_side pnn_side(pnn_piece piece)
{
    return piece & PNN_SECOND_BIT ? LUDEX_SECOND : LUDEX_FIRST;
}

/* A lot is a piece and how many there are of it, packed into a node's value. Empty cells are PNN_NO_PIECE. */
typedef uint32_t pnn_lot;

LX_INLINE pnn_lot pnn_lot_of(uint32_t count, pnn_piece piece)
{
    return count << PNN_PIECE_BITS | piece;
}

LX_INLINE uint32_t pnn_lot_count(pnn_lot lot)
{
    return lot >> PNN_PIECE_BITS;
}

/* The count of a leaf whose value is a lot, for lx_rank_width and lx_grid. */
LX_INLINE uint32_t pnn_leaf_count(const lx_node *leaf)
{
    return pnn_lot_count(leaf->value);
}

LX_INLINE pnn_piece pnn_lot_piece(pnn_lot lot)
{
    return lot & ((1 << PNN_PIECE_BITS) - 1);
}

/* The piece that the whole text spells in either dialect, or PNN_NO_PIECE. */
pnn_piece pnn_match(ludex_text text);

/* PNN_NO_PIECE gives the zeroed piece of an empty cell. */
ludex_piece pnn_unpack(pnn_piece piece);

void pnn_put(lx_buffer *out, pnn_piece piece);

/* These two expand the lots that are a node's children. The first stores them from pieces[count] on, as
 * far as there is room, and returns the new count. The second writes them as members of a JSON array, with
 * null for an empty cell; `follows` and the result say whether a member has been written. */
size_t pnn_expand_lots(const ludex_record *record, ludex_node parent, ludex_piece *pieces, size_t capacity,
                       size_t count);
bool pnn_put_lots(lx_buffer *out, const ludex_record *record, ludex_node parent, bool follows);

/* "first" or "second". */
const char *pnn_side_name(ludex_side side);

/* The modifiers that an explanation has shown. Gather them with pnn_note_marks, from a zeroed struct. */
typedef struct pnn_marks {
    bool enhanced, diminished, terminal, foreign;
} pnn_marks;

void pnn_note_marks(pnn_marks *marks, pnn_piece piece);
/* Says what each of them means, starting a new line for each. */
void pnn_explain_marks(lx_buffer *out, const pnn_marks *marks);

#endif
