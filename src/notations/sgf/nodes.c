/* What a node says: its properties, its move and its setup stones. */
#include "notations/sgf/game.h"

/* "tt" is a pass on boards of up to 19 by 19. */
enum { OLD_PASS = 19 | 19 << SGF_ROW_SHIFT, LARGEST_WITH_OLD_PASS = 19 };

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

ludex_text sgf_move_text(const ludex_record *record, sgf_move move)
{
    if (lx_at(record, move.node)->kind == SGF_MOVE)
        return (ludex_text){(const char *)sgf_letters_of(record, move.node), 2};
    return lx_text(record, sgf_first_value(record, move.node));
}

bool sgf_place_of_move(const ludex_record *record, sgf_move move, sgf_place *place)
{
    const sgf_game *game = sgf_game_of(record);
    if (lx_at(record, move.node)->kind == SGF_MOVE)
        *place = sgf_place_of(sgf_letters_of(record, move.node));
    else if (!sgf_read_place(sgf_move_text(record, move), place))
        return false;
    if (*place == OLD_PASS && LX_MAX(game->columns, game->rows) <= LARGEST_WITH_OLD_PASS)
        *place = SGF_NO_PLACE;
    return true;
}

go_point sgf_point_of_move(const ludex_record *record, const go_position *position, sgf_move move)
{
    sgf_place place;
    return sgf_place_of_move(record, move, &place) ? sgf_point_of(position, place) : GO_PASS;
}

void sgf_put_move(const ludex_record *record, lx_buffer *out, sgf_move move)
{
    sgf_place place;
    ludex_text text = sgf_move_text(record, move);
    lx_put(out, move.side == LUDEX_FIRST ? "B[" : "W[");
    if (!sgf_game_of(record)->is_go || !sgf_place_of_move(record, move, &place))
        sgf_put_written(out, text);
    else if (place != SGF_NO_PLACE)
        lx_put_text(out, text.length == 2 ? text : lx_trim(text));
    lx_put_char(out, ']');
}

bool sgf_read_area(const go_position *position, ludex_text value, sgf_area *area)
{
    sgf_place corners[2];
    *area = (sgf_area){.top = 1};
    if (!sgf_read_corners(value, corners))
        return false;
    go_point first = sgf_point_of(position, corners[0]), second = sgf_point_of(position, corners[1]);
    if (first == GO_PASS || second == GO_PASS)
        return corners[0] == SGF_NO_PLACE;
    unsigned left = go_column_of(first), top = go_row_of(first);
    unsigned right = go_column_of(second), bottom = go_row_of(second);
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
        sgf_read_area(position, lx_text(record, value), &area);
        SGF_FOR_POINTS (point, area)
            go_set_up(position, point, stone);
    }
}

void sgf_set_up(const ludex_record *record, ludex_node node, go_position *position)
{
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

ludex_node sgf_find_move(const ludex_record *record, ludex_node node)
{
    while (node && !sgf_move_in(record, node).node)
        node = sgf_after(record, node).node;
    return node;
}

ludex_side sgf_first_side(const ludex_record *record)
{
    return sgf_move_in(record, sgf_find_move(record, sgf_game_of(record)->first)).side;
}

void sgf_begin(const ludex_record *record, go_position *position)
{
    go_begin(position, sgf_game_of(record)->columns, sgf_game_of(record)->rows);
    position->turn = sgf_first_side(record);
}

bool sgf_needs_rules(ludex_record *record)
{
    const sgf_game *game = sgf_game_of(record);
    if (game->checked)
        return true;
    lx_report_span(record, &lx_cannot_express, record->anchor, record->anchor, "%s",
                   game->is_go ? "this needs the moves to be played, but they were read for syntax only"
                               : "this needs a game of Go, and GM names another");
    sgf_title_messages(record);
    return false;
}
