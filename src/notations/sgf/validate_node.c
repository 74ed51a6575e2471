/* Checks the properties of one node. validate.c plays the moves. */
#include "notations/sgf/codes.h"
#include "notations/sgf/game.h"

void sgf_report_bad_point(ludex_record *record, ludex_text value, bool is_point)
{
    const sgf_game *game = sgf_game_of(record);
    uint32_t start = (uint32_t)((const uint8_t *)value.data - record->text),
             end = start + (uint32_t)value.length;
    if (is_point) {
        lx_report_span(record, &sgf_off_board, start, end, "%s lies off the board of %u by %u",
                       lx_quote(record, start, end), game->columns, game->rows);
    } else {
        lx_report_span(record, &sgf_invalid_point, start, end, "%s is no point",
                       lx_quote(record, start, end));
        lx_hint(record,
                "a point is two letters, for its column and its row from the top left, such as \"pd\"");
    }
}

static void check_setup(ludex_record *record, ludex_node property, const go_position *position)
{
    bool listed[GO_POINTS] = {false};
    SGF_FOR_VALUES (value, record, property) {
        sgf_area area;
        sgf_place corners[2];
        ludex_text text = lx_text(record, value);
        if (!sgf_read_area(position, text, &area))
            sgf_report_bad_point(record, text, sgf_read_corners(text, corners));
        bool repeats = false;
        SGF_FOR_POINTS (point, area) {
            repeats |= listed[point];
            listed[point] = true;
        }
        if (repeats || area.reversed)
            lx_warn_quoting(
                record, &sgf_point_list, lx_at(record, value)->start, lx_at(record, value)->end,
                repeats ? "repeats a point of its list" : "does not run from top left to bottom right", NULL);
    }
}

static void check_marks(ludex_record *record, ludex_node property, const go_position *position)
{
    SGF_FOR_VALUES (value, record, property) {
        sgf_area area;
        sgf_place place;
        ludex_text text = lx_text(record, value), label;
        bool fits = sgf_id_at(record, property) == SGF_LB && text.length
                        ? sgf_read_label(text, &place, &label) && sgf_point_of(position, place) != GO_PASS
                        : sgf_read_area(position, text, &area);
        if (!fits)
            lx_warn_quoting(record, &sgf_invalid_mark, lx_at(record, value)->start, lx_at(record, value)->end,
                            "marks no point of the board", NULL);
    }
}

static void warn_of_name(ludex_record *record, const lx_code *code, ludex_node property, const char *words)
{
    const lx_node *name = lx_at(record, lx_at(record, property)->child);
    lx_warn_quoting(record, code, name->start, name->end, words, NULL);
}

/* `seen` has a bit for each name that the node has had so far. */
static void check_name(ludex_record *record, ludex_node property, uint64_t seen[SGF_ID_COUNT / 64])
{
    sgf_game *game = sgf_game_of(record);
    sgf_id id = sgf_id_at(record, property);
    ludex_text name = lx_text(record, lx_at(record, property)->child);
    bool may_be_long = !id || name.length > sgf_id_length(id);
    if (may_be_long && !game->saw_long_name && sgf_short_name(record, name).length < name.length) {
        warn_of_name(record, &sgf_long_name, property, "is an old name, of which only the capitals count");
        game->saw_long_name = true;
    }
    if (id && seen[id / 64] >> id % 64 & 1 && sgf_classes[id] != SGF_PLAYS)
        warn_of_name(record, &sgf_repeated_property, property, "stands twice in this node");
    seen[id / 64] |= UINT64_C(1) << id % 64;
}

static void check_property(ludex_record *record, const sgf_node_check *check, ludex_node property)
{
    sgf_game *game = sgf_game_of(record);
    sgf_id id = sgf_id_at(record, property);
    ludex_node value = sgf_first_value(record, property);
    switch (sgf_classes[id]) {
    case SGF_OF_ROOT:
        if (check->node != game->first)
            warn_of_name(record, &sgf_misplaced_property, property,
                         "belongs in the first node, and has no effect here");
        break;
    case SGF_OF_GAME:
        if (id == SGF_RE && check->on_main_line)
            game->result = sgf_prevailing(record, game->result, value);
        if (id == SGF_DT && game->checked)
            lx_check_date(record, value);
        break;
    case SGF_PLAYS:
        if (property != check->move.node || lx_at(record, value)->next) {
            lx_report_node(record, &sgf_several_moves, property, "a node can have only one move");
            lx_hint(record, "a \";\" starts the next node");
        }
        break;
    case SGF_SETS_UP:
        if (check->move.node)
            warn_of_name(record, &sgf_misplaced_property, property,
                         "sets up a position, which a node with a move should not");
        if (id != SGF_PL && game->checked)
            check_setup(record, property, check->position);
        break;
    case SGF_MARKS:
        if (game->checked)
            check_marks(record, property, check->position);
        break;
    default: break;
    }
}

void sgf_check_node(ludex_record *record, const sgf_node_check *check)
{
    uint64_t seen[SGF_ID_COUNT / 64] = {0};
    uint32_t start = lx_at(record, check->node)->start;
    if (record->text[start] != ';')
        lx_report_span(record, &sgf_missing_opening, start, start + 1, "this node lacks its \";\"");
    LX_FOR_CHILDREN (property, record, check->node) {
        check_name(record, property, seen);
        check_property(record, check, property);
    }
}
