/* What the scanner, the grammar and the validator of a hand share. */
#ifndef LUDEX_NOTATIONS_HAND_SYNTAX_H
#define LUDEX_NOTATIONS_HAND_SYNTAX_H

#include "notations/hand/hand.h"

typedef struct hand_scanner {
    lx_scanner base; /* Its state is the holder of the half being read. */
    pnn_dialect dialect;
    uint32_t pieces;
    /* Of each half. A faulty item outranks a later syntax error, which leaves no tree to find it in. */
    ludex_node first_items[2];
} hand_scanner;

extern const lx_grammar hand_grammar;

int hand_scan(lx_scanner *scanner, lx_phrase *phrase);
void hand_advise(lx_scanner *scanner, const lx_mistake *mistake);

/* Each reports the faulty item from the start of the token to `end`, and returns LX_STOP. */
LX_COLD int hand_refuse_count(lx_scanner *scanner, const uint8_t *end);
LX_COLD int hand_refuse_excess(lx_scanner *scanner, const uint8_t *end);
LX_COLD int hand_refuse_bare_count(lx_scanner *scanner, const uint8_t *end);
LX_COLD int hand_refuse_modifier(lx_scanner *scanner, const uint8_t *end);

/* The count of the item that starts the token; no larger than is needed to pass the limit. */
LX_INLINE uint32_t hand_count(const lx_scanner *scanner, const uint8_t *end)
{
    uint32_t count = 0;
    for (const uint8_t *digit = scanner->token; digit < end && count <= HAND_MOST_PIECES; digit++)
        count = count * 10 + (uint32_t)(*digit - '0');
    return count ? count : 1;
}

/* Appends the item whose piece runs from `piece` to `end`. False after reporting too many pieces. */
LX_INLINE bool hand_add_item(lx_scanner *scanner, lx_phrase *items, const uint8_t *piece, const uint8_t *end)
{
    hand_scanner *hand = (hand_scanner *)scanner;
    uint32_t count = hand_count(scanner, piece);
    if (LX_UNLIKELY((hand->pieces += count) > HAND_MOST_PIECES)) {
        hand_refuse_excess(scanner, end);
        return false;
    }
    lx_phrase item;
    lx_leaf_token(scanner, end, &item, 0, HAND_ITEM, pnn_lot_of(count, pnn_pack(piece, end)));
    *items = lx_join(scanner->record, *items, item);
    hand->first_items[scanner->state] = items->first;
    return true;
}

/* An empty half still gets its node, next to the slash. */
LX_INLINE void hand_root(ludex_record *record, lx_phrase left, lx_phrase slash, lx_phrase right)
{
    left = lx_wrap(record, HAND_HALF, left.end ? left : (lx_phrase){slash.start, slash.start, 0, 0});
    right = lx_wrap(record, HAND_HALF, right.end ? right : (lx_phrase){slash.end, slash.end, 0, 0});
    lx_root(record, HAND_HAND, lx_join3(record, left, slash, right));
}

/* Checks the case or the order of the items from `first` on. False after reporting. */
bool hand_validate_half(ludex_record *record, ludex_node first, ludex_side holder, pnn_dialect dialect);

#endif
