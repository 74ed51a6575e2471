/* From the JSON value of a FEEN back to text. */
#include "notations/feen/codes.h"
#include "notations/feen/feen.h"

/* Between two members of a group stands a slash for each dimension that they have. */
static void build_feen_board(ludex_record *json, ludex_node board, lx_buffer *out)
{
    size_t rank_depth = 0;
    for (ludex_node first = lx_at(json, board)->child; lx_at(json, first)->kind == LX_JSON_ARRAY;
         first = lx_at(json, first)->child)
        rank_depth++;
    if (rank_depth >= FEEN_MOST_DIMENSIONS) {
        lx_report_node(json, &feen_too_many_dimensions, board, "the board passes the limit of 8 dimensions");
        return;
    }
    LX_FOR_VISITS (visit, json, board) {
        if (visit.depth == rank_depth)
            lx_json_put_rank(json, visit.node, FEEN_PIECE, 0, out);
        else if (!visit.leaving &&
                 lx_count_children(json, lx_json_expect(json, visit.node, LX_JSON_ARRAY)) < 2)
            lx_report_node(json, &lx_invalid_value, visit.node,
                           "a layer needs two or more ranks, and a group two or more members");
        else if (!visit.leaving)
            lx_json_mark(json, visit.node, out);
        visit.leaving |= visit.depth == rank_depth;
        if (visit.leaving && visit.depth && lx_at(json, visit.node)->next)
            lx_put_repeated(out, '/', rank_depth - visit.depth + 1);
    }
}

void feen_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    build_feen_board(json, lx_json_need(json, value, "board", LX_JSON_ARRAY), out);
    lx_put_char(out, ' ');
    hand_build_field(json, value, lx_json_find(json, value, "hand", LX_JSON_ARRAY), out);
    ludex_node styles = lx_json_need(json, value, "styles", LX_JSON_OBJECT);
    unsigned turn = lx_json_choice(json, lx_json_need(json, value, "turn", LX_JSON_STRING), "first|second");
    for (unsigned i = 0; i < 2; i++) {
        ludex_side side = (ludex_side)(turn ^ i);
        ludex_node style = lx_json_need(json, styles, pnn_side_name(side), LX_JSON_STRING);
        ludex_text name = lx_json_text(json, style);
        if (name.length && (*name.data >= 'a') != (side == LUDEX_SECOND))
            lx_report_node(json, &lx_invalid_value, style,
                           "the first player's style is in upper case, and the second's in lower");
        lx_put_char(out, i ? '/' : ' ');
        lx_json_put_leaf(json, style, FEEN_STYLE, out);
    }
}
