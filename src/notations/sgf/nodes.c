/* What a node says: its properties, its move and its setup stones. */
#include "notations/sgf/game.h"

static ludex_node find_move_property(const ludex_record *record, ludex_node property)
{
    while (property && sgf_classes[sgf_id_at(record, property)] != SGF_PLAYS)
        property = lx_at(record, property)->next;
    return property;
}

lx_phrase sgf_node(ludex_record *record, lx_phrase properties)
{
    ludex_node move = record->out_of_memory ? 0 : find_move_property(record, properties.first);
    lx_phrase node = lx_wrap(record, move ? SGF_MOVE_NODE : SGF_NODE, properties);
    go_place place;
    if (move && node.first)
        record->nodes[node.first].value = go_move_of(
            sgf_id_at(record, move) == SGF_B ? LUDEX_FIRST : LUDEX_SECOND,
            sgf_read_place(lx_text(record, sgf_first_value(record, move)), &place) ? place : GO_UNREADABLE);
    return node;
}

ludex_node sgf_find_value(const ludex_record *record, ludex_node node, sgf_id id)
{
    ludex_node value = 0;
    LX_FOR_CHILDREN (property, record, node)
        if (sgf_id_at(record, property) == id)
            value = sgf_prevailing(record, value, sgf_first_value(record, property));
    return value;
}

ludex_text sgf_name_at(ludex_record *record, ludex_node property)
{
    return sgf_short_name(record, lx_text(record, lx_at(record, property)->child));
}

ludex_node sgf_move_in(const ludex_record *record, ludex_node node)
{
    return lx_at(record, node)->kind == SGF_MOVE ? node
                                                 : find_move_property(record, lx_at(record, node)->child);
}

ludex_text sgf_move_text(const ludex_record *record, ludex_node node)
{
    if (lx_at(record, node)->kind == SGF_MOVE)
        return (ludex_text){lx_text(record, node).data + strlen(";B["), 2};
    return lx_text(record, sgf_first_value(record, sgf_move_in(record, node)));
}

go_place sgf_place_of_move(const ludex_record *record, ludex_node node)
{
    const sgf_facts *facts = sgf_facts_of(record);
    return facts->is_go ? go_place_of(lx_at(record, node)->value, facts->columns, facts->rows)
                        : GO_UNREADABLE;
}

void sgf_put_move(const ludex_record *record, lx_buffer *out, ludex_node node)
{
    go_place place = sgf_place_of_move(record, node);
    ludex_text text = sgf_move_text(record, node);
    lx_put(out, go_side_of(lx_at(record, node)->value) == LUDEX_FIRST ? "B[" : "W[");
    if (place == GO_UNREADABLE)
        sgf_put_written(out, text);
    else if (place != GO_PASSING)
        lx_put_text(out, text.length == 2 ? text : lx_trim(text));
    lx_put_char(out, ']');
}

lx_turn sgf_first_turn(ludex_record *record)
{
    return (lx_turn){go_side_of(lx_at(record, lx_find_item(record, record->outline->first, LX_MOVE))->value),
                     1};
}

bool sgf_is_on_board(const ludex_record *record, go_place place)
{
    return (place & UINT8_MAX) < sgf_facts_of(record)->columns &&
           place >> GO_ROW_SHIFT < sgf_facts_of(record)->rows;
}

bool sgf_read_area(const ludex_record *record, ludex_text value, sgf_area *area)
{
    go_place corners[2];
    *area = (sgf_area){.top = 1};
    if (!sgf_read_corners(value, corners))
        return false;
    if (!sgf_is_on_board(record, corners[0]) || !sgf_is_on_board(record, corners[1]))
        return corners[0] == GO_PASSING;
    unsigned left = corners[0] & UINT8_MAX, top = corners[0] >> GO_ROW_SHIFT;
    unsigned right = corners[1] & UINT8_MAX, bottom = corners[1] >> GO_ROW_SHIFT;
    *area = (sgf_area){LX_MIN(left, right), LX_MIN(top, bottom), LX_MAX(left, right), LX_MAX(top, bottom),
                       left > right || top > bottom};
    return true;
}

static void set_up_stones(const ludex_record *record, ludex_node property, go_position *position)
{
    sgf_id id = sgf_id_at(record, property);
    go_stone stone = id == SGF_AB ? GO_BLACK : GO_EMPTY;
    stone = id == SGF_AW ? GO_WHITE : stone;
    SGF_FOR_VALUES (value, record, property) {
        sgf_area area;
        sgf_read_area(record, lx_text(record, value), &area);
        SGF_FOR_POINTS (point, area)
            go_set_up(position, point, stone);
    }
}

void sgf_set_up(ludex_record *record, ludex_node node, void *board)
{
    go_position *position = board;
    LX_FOR_CHILDREN (property, record, node) {
        ludex_side side;
        if (sgf_classes[sgf_id_at(record, property)] != SGF_SETS_UP)
            continue;
        if (sgf_id_at(record, property) != SGF_PL) {
            set_up_stones(record, property, position);
        } else if (sgf_read_side(lx_text(record, sgf_first_value(record, property)), &side) &&
                   side != position->turn) {
            position->turn = side;
            position->ko = GO_PASS;
        }
    }
}
