/* From the JSON value of a hand back to text. */
#include "notations/hand/stock.h"

/* Adds each piece of an array to a holder's stock, or with no holder to that of the piece's own side. */
static void stock_pieces(ludex_record *json, ludex_node pieces, hand_stock *stocks, const ludex_side *holder)
{
    uint32_t count = 0;
    LX_FOR_CHILDREN (node, json, pieces) {
        pnn_piece piece = pnn_match(lx_json_text(json, lx_json_expect(json, node, LX_JSON_STRING)));
        if (piece == PNN_NO_PIECE)
            lx_report_node(json, &lx_invalid_value, node, "expected one piece, such as \"P\" or \"+r\"");
        else if (count++ <= HAND_MOST_PIECES)
            hand_stock_add(&stocks[holder ? *holder : pnn_side(piece)], piece, 1);
    }
}

void hand_build_field(ludex_record *json, ludex_node value, ludex_node pieces, lx_buffer *out)
{
    hand_stock stocks[2];
    stocks[LUDEX_FIRST].count = stocks[LUDEX_SECOND].count = 0;
    ludex_node held = lx_json_find(json, value, "held", LX_JSON_OBJECT);
    for (ludex_side holder = LUDEX_FIRST; holder <= LUDEX_SECOND; holder++)
        stock_pieces(json, lx_json_find(json, held, pnn_side_name(holder), LX_JSON_ARRAY), stocks, &holder);
    stock_pieces(json, held ? 0 : pieces, stocks, NULL);
    lx_json_mark(json, held ? held : pieces, out);
    hand_stocks_put(out, stocks);
}

/* The pieces may also be given without their object. */
void hand_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    if (lx_at(json, value)->kind == LX_JSON_ARRAY)
        hand_build_field(json, 0, value, out);
    else if (lx_json_find(json, value, "held", LX_JSON_OBJECT))
        hand_build_field(json, value, 0, out);
    else
        hand_build_field(json, value, lx_json_need(json, value, "pieces", LX_JSON_ARRAY), out);
}
