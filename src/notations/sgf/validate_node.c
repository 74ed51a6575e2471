/* Checks the properties of each node. The shared replay plays the moves. */
#include "notations/sgf/codes.h"
#include "notations/sgf/game.h"

void sgf_report_bad_point(ludex_record *record, ludex_text value, bool is_point)
{
    const sgf_facts *facts = sgf_facts_of(record);
    uint32_t start = (uint32_t)((const uint8_t *)value.data - record->text),
             end = start + (uint32_t)value.length;
    if (is_point) {
        lx_report_span(record, &sgf_off_board, start, end, "%s lies off the board of %u by %u",
                       lx_quote(record, start, end), facts->columns, facts->rows);
    } else {
        lx_report_span(record, &sgf_invalid_point, start, end, "%s is no point",
                       lx_quote(record, start, end));
        lx_hint(record,
                "a point is two letters, for its column and its row from the top left, such as \"pd\"");
    }
}

static void check_setup(ludex_record *record, ludex_node property)
{
    bool listed[GO_POINTS] = {false};
    SGF_FOR_VALUES (value, record, property) {
        sgf_area area;
        go_place corners[2];
        ludex_text text = lx_text(record, value);
        if (!sgf_read_area(record, text, &area))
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

static void check_marks(ludex_record *record, ludex_node property)
{
    SGF_FOR_VALUES (value, record, property) {
        sgf_area area;
        go_place place;
        ludex_text text = lx_text(record, value), label;
        bool fits = sgf_id_at(record, property) == SGF_LB && text.length
                        ? sgf_read_label(text, &place, &label) && sgf_is_on_board(record, place)
                        : sgf_read_area(record, text, &area);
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
    sgf_facts *facts = sgf_facts_of(record);
    sgf_id id = sgf_id_at(record, property);
    ludex_text name = lx_text(record, lx_at(record, property)->child);
    bool may_be_long = !id || name.length > sgf_id_length(id);
    if (may_be_long && !facts->saw_long_name && sgf_short_name(record, name).length < name.length) {
        warn_of_name(record, &sgf_long_name, property, "is an old name, of which only the capitals count");
        facts->saw_long_name = true;
    }
    if (id && seen[id / 64] >> id % 64 & 1 && sgf_classes[id] != SGF_PLAYS)
        warn_of_name(record, &sgf_repeated_property, property, "stands twice in this node");
    seen[id / 64] |= UINT64_C(1) << id % 64;
}

static void check_property(ludex_record *record, ludex_node node, ludex_node move, ludex_node property,
                           bool on_main_line)
{
    sgf_facts *facts = sgf_facts_of(record);
    sgf_id id = sgf_id_at(record, property);
    ludex_node value = sgf_first_value(record, property);
    switch (sgf_classes[id]) {
    case SGF_OF_ROOT:
        if (node != facts->first)
            warn_of_name(record, &sgf_misplaced_property, property,
                         "belongs in the first node, and has no effect here");
        break;
    case SGF_OF_GAME:
        if (id == SGF_RE && on_main_line)
            facts->result = sgf_prevailing(record, facts->result, value);
        if (id == SGF_HA && on_main_line)
            facts->handicap = sgf_prevailing(record, facts->handicap, value);
        if (id == SGF_DT && facts->is_played)
            lx_check_date(record, value);
        break;
    case SGF_PLAYS:
        if (property != move || lx_at(record, value)->next) {
            lx_report_node(record, &sgf_several_moves, property, "a node can have only one move");
            lx_hint(record, "a \";\" starts the next node");
        }
        break;
    case SGF_SETS_UP:
        if (move)
            warn_of_name(record, &sgf_misplaced_property, property,
                         "sets up a position, which a node with a move should not");
        if (id != SGF_PL && facts->is_played)
            check_setup(record, property);
        break;
    case SGF_MARKS:
        if (facts->is_played)
            check_marks(record, property);
        break;
    default: break;
    }
}

static void check_node(ludex_record *record, ludex_node node, bool on_main_line)
{
    uint64_t seen[SGF_ID_COUNT / 64] = {0};
    ludex_node move = sgf_move_in(record, node);
    uint32_t start = lx_at(record, node)->start;
    if (record->text[start] != ';')
        lx_report_span(record, &sgf_missing_opening, start, start + 1, "this node lacks its \";\"");
    LX_FOR_CHILDREN (property, record, node) {
        check_name(record, property, seen);
        check_property(record, node, move, property, on_main_line);
    }
}

/* The main line ends at the first ")", so its nodes are those that were made before any tree. */
uint32_t sgf_check_nodes(ludex_record *record)
{
    uint32_t trees = 0, ply = 0;
    const lx_node *nodes = record->nodes;
    /* The game's own node comes last. */
    for (ludex_node node = 1; node < record->root; node++) {
        const lx_node *first = &nodes[node], *at = first;
        while (at->kind == SGF_MOVE)
            at++;
        uint32_t kind = at->kind;
        if (at == first && kind > SGF_MOVE)
            continue;
        node += (uint32_t)(at - first);
        ply += trees ? 0 : (uint32_t)(at - first) + (kind == SGF_MOVE_NODE);
        trees += kind == SGF_TREE;
        if (kind == SGF_NODE || kind == SGF_MOVE_NODE)
            check_node(record, node, !trees);
    }
    record->outline->is_counted = true;
    record->outline->ply = ply;
    record->outline->has_variations = trees > 1;
    return trees;
}
