/* What each dialect asks of a hand's items beyond their syntax. A half is checked from its first item
 * up to `end`, which is the item that passes the limit on pieces, or 0. */
#include "notations/hand/codes.h"
#include "notations/hand/stock.h"

LX_COLD static bool refuse_item_of_2025(ludex_record *record, ludex_node item, ludex_side holder)
{
    if (pnn_lot_piece(lx_at(record, item)->value) & PNN_TERMINAL_BIT) {
        lx_report_node(record, &hand_invalid_format, item,
                       "%s has a \"^\", which is not part of the 2025 dialect", lx_quote_node(record, item));
        return false;
    }
    lx_report_node(record, &hand_invalid_format, item, "%s is in the %s player's hand; expected %s case",
                   lx_quote_node(record, item), pnn_side_name(holder),
                   holder == LUDEX_FIRST ? "upper" : "lower");
    lx_hint(record, "put upper-case pieces before the slash and lower-case ones after it");
    return false;
}

static bool validate_half_of_2025(ludex_record *record, ludex_node item, ludex_node end, ludex_side holder)
{
    unsigned wanted = holder == LUDEX_SECOND ? PNN_SECOND_BIT : 0;
    for (; item != end; item = lx_at(record, item)->next)
        if ((pnn_lot_piece(lx_at(record, item)->value) & (PNN_SECOND_BIT | PNN_TERMINAL_BIT)) != wanted)
            return refuse_item_of_2025(record, item, holder);
    return true;
}

LX_COLD static bool refuse_item_of_2026(ludex_record *record, ludex_node first, ludex_node end,
                                        ludex_node item, bool repeated)
{
    lx_report_node(record, &hand_invalid_format, item, "%s %s", lx_quote_node(record, item),
                   repeated ? "repeats a piece; expected each piece once in a hand"
                            : "is out of order; expected the largest count first, then alphabetical order");
    hand_stock stock;
    hand_stock_load(&stock, record, first, end);
    lx_buffer_clear(&record->scratch);
    hand_stock_put(&record->scratch, &stock);
    ludex_text canonical;
    record->out_of_memory |= lx_buffer_finish(&record->scratch, &canonical) != LUDEX_OK;
    lx_hint(record, "write this player's hand as %s", lx_excerpt(record, canonical));
    return false;
}

static bool validate_half_of_2026(ludex_record *record, ludex_node first, ludex_node end)
{
    uint64_t seen[(1 << PNN_PIECE_BITS) / 64] = {0};
    pnn_lot previous = pnn_lot_of(HAND_MOST_PIECES, PNN_NO_PIECE);
    for (ludex_node item = first; item != end; item = lx_at(record, item)->next) {
        pnn_lot lot = lx_at(record, item)->value;
        uint64_t *word = &seen[pnn_lot_piece(lot) / 64], bit = (uint64_t)1 << pnn_lot_piece(lot) % 64;
        if (*word & bit || !hand_comes_before(previous, lot))
            return refuse_item_of_2026(record, first, end, item, *word & bit);
        *word |= bit;
        previous = lot;
    }
    return true;
}

/* Adds up the pieces from `item` on, and returns the item that passes the limit, or 0. */
static ludex_node find_excess_item(const ludex_record *record, ludex_node item, uint32_t *pieces)
{
    while (item && (*pieces += pnn_lot_count(lx_at(record, item)->value)) <= HAND_MOST_PIECES)
        item = lx_at(record, item)->next;
    return item;
}

bool hand_validate(ludex_record *record, ludex_node hand, pnn_dialect dialect)
{
    uint32_t pieces = 0;
    for (ludex_side holder = LUDEX_FIRST; holder <= LUDEX_SECOND; holder++) {
        ludex_node first = lx_at(record, hand_half(record, hand, holder))->child;
        ludex_node excess = find_excess_item(record, first, &pieces);
        if (dialect == PNN_2025 ? !validate_half_of_2025(record, first, excess, holder)
                                : !validate_half_of_2026(record, first, excess))
            return false;
        if (excess) {
            lx_report_node(record, &hand_invalid_count, excess, "%s " HAND_TOO_MANY,
                           lx_quote_node(record, excess));
            return false;
        }
    }
    return true;
}
