/* Canonical SGF. It keeps every property in its order, and obeys an edit. */
#include "notations/sgf/game.h"

enum { LINE_WIDTH = 79, MOVE_WIDTH = sizeof ";B[pd]" - 1 };

typedef struct sgf_writer {
    ludex_record *record;
    lx_buffer *out;
    const lx_edit *edit;
    lx_walk walk; /* A line's tally is the number of trees that are open at it. */
    size_t line_start;
    bool root_names_players;
    bool *in_place; /* By a value's node: it is a tag that the edit has left alone. */
} sgf_writer;

static void start_line(sgf_writer *writer)
{
    lx_put_char(writer->out, '\n');
    writer->line_start = writer->out->length;
}

static bool is_stripped(const lx_edit *edit, sgf_id id)
{
    static const unsigned strips[SGF_OF_NODE + 1] = {[SGF_COMMENTS] = LX_STRIP_COMMENTS,
                                                     [SGF_JUDGES] = LX_STRIP_GLYPHS,
                                                     [SGF_TIMES] = LX_STRIP_CLOCKS,
                                                     [SGF_EVALUATES] = LX_STRIP_EVALS};
    return edit->strip & strips[sgf_classes[id]];
}

static bool is_written(const sgf_writer *writer, ludex_node node, ludex_node property)
{
    const ludex_record *record = writer->record;
    sgf_id id = sgf_id_at(record, property);
    if (id == SGF_CA)
        return false;
    if (!writer->walk.line->depth && sgf_is_tag(record, node, property))
        return node != sgf_facts_of(record)->first && writer->in_place[sgf_first_value(record, property)];
    if (sgf_classes[id] == SGF_PLAYS)
        return writer->edit->max_ply > 0;
    return !is_stripped(writer->edit, id);
}

static void put_properties(sgf_writer *writer, ludex_node node, bool opens_subtree)
{
    ludex_record *record = writer->record;
    lx_buffer *out = writer->out;
    ludex_node move = sgf_move_in(record, node);
    if (move == node && writer->edit->max_ply)
        sgf_put_move(record, out, node);
    LX_FOR_CHILDREN (property, record, node) {
        if (!is_written(writer, node, property))
            continue;
        if (property == move) {
            sgf_put_move(record, out, node);
            opens_subtree = false;
            continue;
        }
        lx_put_text(out, sgf_name_at(record, property));
        SGF_FOR_VALUES (value, record, property) {
            lx_put_char(out, '[');
            if (opens_subtree && !lx_text_starts_with(lx_text(record, value), "\\"))
                sgf_guard_value(out, sgf_id_at(record, property), writer->root_names_players);
            sgf_put_written(out, lx_text(record, value));
            lx_put_char(out, ']');
        }
    }
    if (move)
        lx_pass_turn(writer->walk.line, writer->walk.line->turn);
}

/* The offset from which the edit leaves out the main line. */
static uint32_t find_cut_off(ludex_record *record)
{
    lx_walk walk;
    if (lx_edit_of(record)->max_ply > lx_ply(record) ||
        !lx_walk_begin(&walk, record, LX_LINE_BY_LINE | LX_NO_POSITIONS))
        return UINT32_MAX;
    for (ludex_node move; lx_walk_next_move(&walk, &move);)
        lx_pass_turn(walk.line, walk.line->turn);
    return walk.line->next ? lx_at(record, walk.line->next)->start : UINT32_MAX;
}

/* CA comes before any text that needs it. A tag of a later node stays there, unless that node is cut off. */
static void put_tags(sgf_writer *writer)
{
    ludex_record *record = writer->record;
    lx_buffer *out = writer->out;
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    uint32_t root_end = lx_at(record, sgf_facts_of(record)->first)->end, cut_off = find_cut_off(record);
    bool has_charset = false;
    for (size_t i = 0; i < count; i++) {
        lx_tag *tag = &tags[i];
        if (tag->node && lx_at(record, tag->node)->start >= root_end &&
            lx_at(record, tag->node)->start < cut_off) {
            writer->in_place[tag->node] = true;
            continue;
        }
        if (!has_charset && lx_find_choice("GM|FF", tag->name) < 0) {
            lx_put_declaration(out, record, &sgf_charset);
            has_charset = true;
        }
        if (lx_text_equal(tag->name, LX_TEXT("CA")))
            continue;
        lx_put_text(out, tag->name);
        lx_put_char(out, '[');
        if (tag->node)
            sgf_put_written(out, lx_text(record, tag->node));
        else
            sgf_put_escaped(out, lx_tag_value(record, tag));
        lx_put_char(out, ']');
    }
    if (!has_charset)
        lx_put_declaration(out, record, &sgf_charset);
    static const char *const results[] = {"", "RE[B+]", "RE[W+]", "RE[0]", "RE[Both lost]"};
    lx_put(out, writer->edit->changes_result ? results[writer->edit->result] : "");
}

static void open_tree(sgf_writer *writer)
{
    start_line(writer);
    lx_put_char(writer->out, '(');
    writer->walk.line->tally[0]++;
}

/* Writes a line to its end, and opens a tree at each fork on its way. */
static void put_line(sgf_writer *writer)
{
    const lx_line *line = writer->walk.line;
    for (ludex_node node; (node = lx_walk_next(&writer->walk));) {
        if (line->forks)
            open_tree(writer);
        if (writer->out->length - writer->line_start + MOVE_WIDTH > LINE_WIDTH)
            start_line(writer);
        lx_put_char(writer->out, ';');
        put_properties(writer, node, line->forks || (line->depth && line->leads));
    }
}

void sgf_write_canonical(ludex_record *record, lx_buffer *out)
{
    sgf_writer writer = {.record = record,
                         .out = out,
                         .edit = lx_edit_of(record),
                         .in_place = lx_take_zeroed(record, record->node_count, sizeof(bool))};
    if (!writer.in_place || !lx_walk_begin(&writer.walk, record, LX_LINE_BY_LINE | LX_NO_POSITIONS))
        return;
    uint64_t *open_trees = &writer.walk.line->tally[0];
    size_t start = out->length;
    lx_put(out, "(;");
    *open_trees = 1;
    put_tags(&writer);
    /* The root is written even if an edit leaves out its move. */
    lx_walk_next(&writer.walk);
    put_properties(&writer, sgf_facts_of(record)->first, false);
    writer.root_names_players =
        !out->failed && sgf_root_names_players((ludex_text){out->data + start, out->length - start});
    /* As if this line were full, so that the second node starts a new one. */
    writer.line_start = out->length - LINE_WIDTH;
    for (bool goes_on = true; goes_on;) {
        put_line(&writer);
        uint64_t open_at_end = *open_trees;
        goes_on = lx_walk_next_line(&writer.walk);
        lx_put_repeated(out, ')', (size_t)(open_at_end - (goes_on ? *open_trees : 0)));
        if (goes_on)
            open_tree(&writer);
    }
}
