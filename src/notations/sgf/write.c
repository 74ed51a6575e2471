/* Canonical SGF. It keeps every property in its order, and obeys an edit. */
#include "notations/sgf/game.h"

enum { LINE_WIDTH = 79, MOVE_WIDTH = sizeof ";B[pd]" - 1 };

/* A branch whose subtrees are being written. */
typedef struct open_branch {
    ludex_node waiting; /* The next of them. */
    uint32_t ply;
} open_branch;

typedef struct sgf_writer {
    ludex_record *record;
    lx_buffer *out;
    const lx_edit *edit;
    size_t line_start;
    uint32_t ply;
    bool on_main_line, root_names_players;
    bool *in_place; /* By a value's node: it is a tag that the edit has left alone. */
    open_branch *branches;
    size_t depth;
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
    if (writer->on_main_line && sgf_is_tag(record, node, property))
        return node != sgf_game_of(record)->first && writer->in_place[sgf_first_value(record, property)];
    if (sgf_classes[id] == SGF_PLAYS)
        return writer->ply < writer->edit->max_ply;
    return !is_stripped(writer->edit, id);
}

static void put_properties(sgf_writer *writer, ludex_node node, bool opens_subtree)
{
    ludex_record *record = writer->record;
    lx_buffer *out = writer->out;
    sgf_move move = sgf_move_in(record, node);
    if (move.node == node && writer->ply < writer->edit->max_ply)
        sgf_put_move(record, out, move);
    LX_FOR_CHILDREN (property, record, node) {
        if (!is_written(writer, node, property))
            continue;
        if (property == move.node) {
            sgf_put_move(record, out, move);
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
    writer->ply += move.node != 0;
}

static bool is_branch(const sgf_writer *writer, sgf_successor next)
{
    return next.variation && !(writer->edit->strip & LX_STRIP_VARIATIONS);
}

/* Whether the edit ends a line before this node, which follows `ply` moves. */
static bool is_cut_off(const sgf_writer *writer, sgf_successor next, uint64_t ply)
{
    return ply >= writer->edit->max_ply &&
           (is_branch(writer, next) || sgf_move_in(writer->record, next.node).node);
}

/* The offset from which the edit leaves out the main line. */
static uint32_t find_cut_off(const sgf_writer *writer)
{
    const ludex_record *record = writer->record;
    const sgf_game *game = sgf_game_of(record);
    uint64_t ply = game->root_has_move;
    for (sgf_successor next = sgf_after(record, game->first); next.node && writer->edit->max_ply <= game->ply;
         next = sgf_after(record, next.node)) {
        if (is_cut_off(writer, next, ply))
            return lx_at(record, next.node)->start;
        ply += sgf_move_in(record, next.node).node != 0;
    }
    return UINT32_MAX;
}

/* CA comes before any text that needs it. A tag of a later node stays there, unless that node is cut off. */
static void put_tags(sgf_writer *writer)
{
    ludex_record *record = writer->record;
    lx_buffer *out = writer->out;
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    uint32_t root_end = lx_at(record, sgf_game_of(record)->first)->end, cut_off = find_cut_off(writer);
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

/* Writes a line to its end, and opens the branches on its way. A subtree without a sibling needs none. */
static void put_line(sgf_writer *writer, sgf_successor next)
{
    const ludex_record *record = writer->record;
    bool opens_subtree = !writer->on_main_line;
    for (; next.node && !is_cut_off(writer, next, writer->ply); next = sgf_after(record, next.node)) {
        if (is_branch(writer, next)) {
            writer->branches[writer->depth++] = (open_branch){next.variation, writer->ply};
            start_line(writer);
            lx_put_char(writer->out, '(');
            opens_subtree = true;
        }
        if (writer->out->length - writer->line_start + MOVE_WIDTH > LINE_WIDTH)
            start_line(writer);
        lx_put_char(writer->out, ';');
        put_properties(writer, next.node, opens_subtree);
        opens_subtree = false;
    }
    lx_put_char(writer->out, ')');
}

/* The first node of the next variation, after closing the branches that have no more; or 0. */
static ludex_node open_next_variation(sgf_writer *writer)
{
    for (; writer->depth; writer->depth--) {
        open_branch *branch = &writer->branches[writer->depth - 1];
        const lx_node *tree = lx_at(writer->record, branch->waiting);
        if (!branch->waiting) {
            lx_put_char(writer->out, ')');
            continue;
        }
        branch->waiting = tree->next;
        writer->ply = branch->ply;
        writer->on_main_line = false;
        start_line(writer);
        lx_put_char(writer->out, '(');
        return tree->child;
    }
    return 0;
}

void sgf_write_canonical(ludex_record *record, lx_buffer *out)
{
    sgf_writer writer = {.record = record,
                         .out = out,
                         .edit = lx_edit_of(record),
                         .on_main_line = true,
                         .in_place = lx_take_zeroed(record, record->node_count, sizeof(bool)),
                         /* A branch has two trees at least, and each of them a node. */
                         .branches = lx_take(record, record->node_count / 4 + 1, sizeof(open_branch))};
    if (!writer.in_place || !writer.branches)
        return;
    ludex_node root = sgf_game_of(record)->first;
    size_t start = out->length;
    lx_put(out, "(;");
    put_tags(&writer);
    put_properties(&writer, root, false);
    writer.root_names_players =
        !out->failed && sgf_root_names_players((ludex_text){out->data + start, out->length - start});
    /* As if this line were full, so that the second node starts a new one. */
    writer.line_start = out->length - LINE_WIDTH;
    put_line(&writer, sgf_after(record, root));
    for (ludex_node first; (first = open_next_variation(&writer));)
        put_line(&writer, (sgf_successor){first, 0});
}
