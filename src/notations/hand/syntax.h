/* What the scanner, the grammar and the validator of a hand share. */
#ifndef LUDEX_NOTATIONS_HAND_SYNTAX_H
#define LUDEX_NOTATIONS_HAND_SYNTAX_H

#include "notations/hand/hand.h"

typedef struct hand_scanner {
    lx_scanner base; /* Its state counts the tokens. */
    pnn_dialect dialect;
    ludex_side holder; /* Of the half being read. */
    uint32_t pieces;
    bool suits_2025; /* It is known that no item has a "^" or the other half's case. */
    /* Of each half. A faulty item outranks a later syntax error, which leaves no tree to find it in. */
    ludex_node first_items[2], last_item;
} hand_scanner;

extern const lx_grammar hand_grammar;

int hand_scan(lx_scanner *scanner, lx_phrase *phrase);
void hand_advise(lx_scanner *scanner, const lx_mistake *mistake);

/* The shortcut: reads all of the text into two halves, or reads nothing and returns false. */
bool hand_read_halves(lx_scanner *scanner, lx_phrase *phrase);

/* Ends an item whose piece runs from `piece` to `end`. False after reporting too many pieces. */
bool hand_read_item(lx_scanner *scanner, const uint8_t *piece, const uint8_t *end, lx_phrase *phrase);

/* Each reports the faulty item from the start of the token to `end`, and returns LX_STOP. */
LX_COLD int hand_refuse_count(lx_scanner *scanner, const uint8_t *end);
LX_COLD int hand_refuse_bare_count(lx_scanner *scanner, const uint8_t *end);
LX_COLD int hand_refuse_modifier(lx_scanner *scanner, const uint8_t *end);

/* The number that starts the token, or one just past the limit. */
LX_INLINE uint32_t hand_count(const lx_scanner *scanner, const uint8_t *end)
{
    return (uint32_t)lx_read_number(scanner->token, end, HAND_MOST_PIECES + 1);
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
