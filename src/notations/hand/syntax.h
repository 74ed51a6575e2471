/* What the scanners and grammars of hand and FEEN need to read a hand. */
#ifndef LUDEX_NOTATIONS_HAND_SYNTAX_H
#define LUDEX_NOTATIONS_HAND_SYNTAX_H

#include "notations/hand/hand.h"

void hand_advise(lx_scanner *scanner, const lx_mistake *mistake);

/* Parses a span into an empty tree, and returns the hand node, or 0 after reporting. In that case the items
 * before the mistake become the record's fragment. */
ludex_node hand_parse(ludex_record *record, uint32_t start, uint32_t end);

/* Each reports the faulty item from the start of the token to `end`, and returns LX_STOP. */
LX_COLD int hand_refuse_count(lx_scanner *scanner, const uint8_t *end);
LX_COLD int hand_refuse_bare_count(lx_scanner *scanner, const uint8_t *end);
LX_COLD int hand_refuse_modifier(lx_scanner *scanner, const uint8_t *end);

/* The value of these digits, but no more than one past the limit. */
LX_INLINE uint32_t hand_count(const uint8_t *start, const uint8_t *end)
{
    return (uint32_t)lx_read_number(start, end, HAND_MOST_PIECES + 1);
}

/* The value of an item. Its count, if it has one, ends where its piece starts. */
LX_INLINE pnn_lot hand_lot(const uint8_t *start, const uint8_t *piece, const uint8_t *end)
{
    return pnn_lot_of(start == piece ? 1 : hand_count(start, piece), pnn_pack(piece, end));
}

/* The two half nodes. An empty half still gets one, next to the slash. */
LX_INLINE lx_phrase hand_halves(ludex_record *record, lx_phrase left, lx_phrase slash, lx_phrase right)
{
    left = lx_wrap(record, HAND_HALF, left.end ? left : (lx_phrase){slash.start, slash.start, 0, 0});
    right = lx_wrap(record, HAND_HALF, right.end ? right : (lx_phrase){slash.end, slash.end, 0, 0});
    return lx_join3(record, left, slash, right);
}

#endif
