/* What one player holds, merged and in canonical order. */
#ifndef LUDEX_NOTATIONS_HAND_STOCK_H
#define LUDEX_NOTATIONS_HAND_STOCK_H

#include "notations/hand/hand.h"

/* Setting `count` to 0 empties it. */
typedef struct hand_stock {
    size_t count;
    pnn_lot lots[PNN_DISTINCT_PIECES];
} hand_stock;

/* The canonical order: the larger count first, then the lesser piece, whose bits are inverted to compare. */
LX_INLINE bool hand_comes_before(pnn_lot a, pnn_lot b)
{
    pnn_lot piece_bits = (1 << PNN_PIECE_BITS) - 1;
    return (a ^ piece_bits) > (b ^ piece_bits);
}

/* Fills it with the items from `first` up to `end`, which is 0 for all that follow. */
void hand_stock_load(hand_stock *stock, const ludex_record *record, ludex_node first, ludex_node end);
/* Fills two, by holder, from a hand node. */
void hand_stocks_load(hand_stock *stocks, const ludex_record *record, ludex_node hand);

void hand_stock_add(hand_stock *stock, pnn_piece piece, uint32_t count);
/* Takes one out; false if there is none. */
bool hand_stock_take(hand_stock *stock, pnn_piece piece);
uint32_t hand_stock_total(const hand_stock *stock);

/* Canonical text: of one half, and of a whole hand. */
void hand_stock_put(lx_buffer *out, const hand_stock *stock);
void hand_stocks_put(lx_buffer *out, const hand_stock *stocks);

#endif
