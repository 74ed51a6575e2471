/* From the JSON value of an SFEN back to text. */
#include "notations/sfen/sfen.h"

/* The value has the hands as counts by letter, as in {"P":2,"b":1}. */
static void build_sfen_hands(ludex_record *json, ludex_node hands, lx_buffer *out)
{
    size_t start = out->length;
    LX_FOR_CHILDREN (member, json, hands) {
        ludex_node letter = lx_at(json, member)->child;
        ludex_text count =
            lx_json_text(json, lx_json_expect(json, lx_at(json, letter)->next, LX_JSON_NUMBER));
        if (lx_text_equal(count, LX_TEXT("0")))
            continue;
        if (pnn_match(lx_json_text(json, letter)) == PNN_NO_PIECE)
            lx_report_node(json, &lx_invalid_value, letter, "expected the letter of a piece");
        lx_json_mark(json, member, out);
        lx_put_text(out, count);
        lx_put_text(out, lx_json_text(json, letter));
    }
    lx_put(out, out->length == start ? "-" : "");
}

void sfen_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    ludex_node board = lx_json_need(json, value, "board", LX_JSON_ARRAY);
    lx_json_mark(json, board, out);
    LX_FOR_CHILDREN (rank, json, board) {
        lx_json_put_rank(json, rank, SFEN_PIECE, 0, out);
        lx_put(out, lx_at(json, rank)->next ? "/" : "");
    }
    ludex_node turn = lx_json_need(json, value, "turn", LX_JSON_STRING);
    lx_put(out, lx_json_choice(json, turn, "black|white") ? " w " : " b ");
    build_sfen_hands(json, lx_json_find(json, value, "hands", LX_JSON_OBJECT), out);
    ludex_node number = lx_json_find(json, value, "move_number", LX_JSON_NUMBER);
    lx_put(out, number ? " " : "");
    lx_json_put_leaf(json, number, SFEN_NUMBER, out);
}
