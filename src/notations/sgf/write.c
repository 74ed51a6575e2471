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
    bool *in_place;    /* By a value's node: it is a tag that the edit has left alone. NULL if all go to the
                          root. */
    uint32_t main_end; /* The offset at which the main line ended as it was read. */
    /* The root has a move, which a program may have given a variation, so that move gets a node of its own.
     */
    bool splits_root, in_root;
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
    if (lx_at(record, node)->start < writer->main_end && sgf_is_tag(record, node, property))
        return node != sgf_facts_of(record)->first && writer->in_place &&
               writer->in_place[sgf_first_value(record, property)];
    if (writer->splits_root && node == sgf_facts_of(record)->first &&
        writer->in_root != (sgf_classes[id] == SGF_SETS_UP))
        return false;
    if (id == SGF_C ? lx_is_replaced(record, node, LX_COMMENT)
                    : lx_is_replaced(record, node, LX_GLYPH) && sgf_glyph_of(id, false))
        return false;
    if (sgf_classes[id] == SGF_OF_GAME)
        return lx_edit_keeps_tag(record, sgf_name_at(writer->record, property));
    if (sgf_classes[id] == SGF_PLAYS)
        return writer->edit->max_ply > 0;
    return !is_stripped(writer->edit, id);
}

/* The node that is being written. */
typedef struct sgf_open_node {
    ludex_node node, move, next; /* The last is the first property that has not had its turn. */
    bool opens_subtree;
    uint64_t joined[SGF_ID_COUNT / 64]; /* A bit for each list that has been written. */
} sgf_open_node;

static sgf_open_node open_node(const ludex_record *record, ludex_node node, bool opens_subtree)
{
    return (sgf_open_node){node, sgf_move_in(record, node), lx_at(record, node)->child, opens_subtree, {0}};
}

static bool is_list(sgf_id id)
{
    return (sgf_classes[id] == SGF_SETS_UP && id != SGF_PL) || sgf_classes[id] == SGF_MARKS ||
           id == SGF_ID('A', 'R') || id == SGF_ID('L', 'N');
}

static void put_values(const sgf_writer *writer, ludex_node property, bool opens_subtree)
{
    const ludex_record *record = writer->record;
    SGF_FOR_VALUES (value, record, property) {
        lx_put_char(writer->out, '[');
        if (opens_subtree && !lx_text_starts_with(lx_text(record, value), "\\"))
            sgf_guard_value(writer->out, sgf_id_at(record, property), writer->root_names_players);
        sgf_put_written(writer->out, lx_text(record, value));
        lx_put_char(writer->out, ']');
    }
}

/* Some readers keep only one part of a list that is repeated, so the parts are joined. */
static void put_property(const sgf_writer *writer, sgf_open_node *open, ludex_node property)
{
    ludex_record *record = writer->record;
    sgf_id id = sgf_id_at(record, property);
    if (property == open->move) {
        sgf_put_move(record, writer->out, open->node);
        open->opens_subtree = false;
    } else if (!(open->joined[id / 64] >> id % 64 & 1)) {
        lx_put_text(writer->out, sgf_name_at(record, property));
        for (ludex_node part = property; part; part = is_list(id) ? lx_at(record, part)->next : 0)
            if (sgf_id_at(record, part) == id)
                put_values(writer, part, open->opens_subtree);
        open->joined[id / 64] |= (uint64_t)is_list(id) << id % 64;
    }
}

static void put_properties_before(const sgf_writer *writer, sgf_open_node *open, uint32_t offset)
{
    for (; open->next && lx_at(writer->record, open->next)->end <= offset;
         open->next = lx_at(writer->record, open->next)->next)
        if (is_written(writer, open->node, open->next))
            put_property(writer, open, open->next);
}

static void put_node(const sgf_writer *writer, ludex_node node, bool opens_subtree)
{
    if (lx_is_added(writer->record, node)) {
        lx_put_text(writer->out, lx_text(writer->record, node));
        if (!lx_at(writer->record, node)->end)
            go_put_move(writer->out, lx_at(writer->record, node)->value);
    } else if (lx_at(writer->record, node)->kind == SGF_MOVE) {
        sgf_put_move(writer->record, writer->out, node);
    } else {
        sgf_open_node open = open_node(writer->record, node, opens_subtree);
        put_properties_before(writer, &open, UINT32_MAX);
    }
    if (sgf_has_move(writer->record, node))
        lx_pass_turn(writer->walk.line, writer->walk.line->turn);
}

/* A node has one comment, so a further one goes on in the value before it. */
static void put_added_remark(const sgf_writer *writer, ludex_node remark, bool follows_comment)
{
    const lx_node *at = lx_at(writer->record, remark);
    if (at->kind == SGF_ADDED_GLYPH) {
        lx_put(writer->out, sgf_property_of_glyph(at->value));
        return;
    }
    writer->out->length -= follows_comment && !writer->out->failed;
    lx_put(writer->out, follows_comment ? "\n" : "C[");
    sgf_put_escaped(writer->out, lx_text(writer->record, remark));
    lx_put_char(writer->out, ']');
}

static uint32_t find_main_end(const ludex_record *record)
{
    ludex_node tree = record->root;
    for (ludex_node inner; (inner = lx_child_of_kind(record, tree, SGF_TREE));)
        tree = inner;
    return lx_at(record, tree)->end;
}

/* The offset from which the edit leaves out the main line. */
static uint32_t find_cut_off(ludex_record *record)
{
    lx_walk walk;
    if (lx_is_rearranged(record))
        return 0;
    if (lx_edit_of(record)->max_ply > lx_ply(record) ||
        !lx_walk_begin(&walk, record, LX_LINE_BY_LINE | LX_NO_POSITIONS))
        return UINT32_MAX;
    for (ludex_node move; lx_walk_next_move(&walk, &move);)
        lx_pass_turn(walk.line, walk.line->turn);
    return walk.line->next ? lx_at(record, walk.line->next)->start : UINT32_MAX;
}

static void put_tag(const sgf_writer *writer, lx_tag *tag)
{
    lx_put_text(writer->out, tag->name);
    lx_put_char(writer->out, '[');
    if (tag->node)
        sgf_put_written(writer->out, lx_text(writer->record, tag->node));
    else
        sgf_put_escaped(writer->out, lx_tag_value(writer->record, tag));
    lx_put_char(writer->out, ']');
}

/* The root's properties keep their order, but CA comes before any text that needs it. A tag of a later node
 * stays there, unless that node is cut off. */
static void put_root(sgf_writer *writer, ludex_node root)
{
    static const char *const results[] = {"", "RE[B+]", "RE[W+]", "RE[0]", "RE[Both lost]"};
    ludex_record *record = writer->record;
    sgf_open_node open = open_node(record, root, false);
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    uint32_t root_end = lx_at(record, root)->end, cut_off = find_cut_off(record);
    bool has_charset = false;
    for (lx_tag *tag = tags; tag && tag < tags + count; tag++) {
        uint32_t start = lx_at(record, tag->node)->start;
        if (start >= root_end && start < cut_off) {
            writer->in_place[tag->node] = true;
            continue;
        }
        while (open.next && sgf_is_tag(record, root, open.next))
            open.next = lx_at(record, open.next)->next;
        bool follows_others = open.next && lx_at(record, open.next)->end <= start && start < root_end;
        if (!has_charset && (follows_others || lx_find_choice("GM|FF", tag->name) < 0)) {
            lx_put_declaration(writer->out, record, &sgf_charset);
            has_charset = true;
        }
        put_properties_before(writer, &open, follows_others ? start : 0);
        if (!lx_text_equal(tag->name, LX_TEXT("CA")))
            put_tag(writer, tag);
    }
    if (!has_charset)
        lx_put_declaration(writer->out, record, &sgf_charset);
    lx_put(writer->out, writer->edit->changes_result ? results[writer->edit->result] : "");
    put_properties_before(writer, &open, UINT32_MAX);
    if (writer->splits_root)
        return;
    if (open.move == root && writer->edit->max_ply)
        sgf_put_move(record, writer->out, root);
    if (open.move)
        lx_pass_turn(writer->walk.line, writer->walk.line->turn);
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
    for (ludex_node node, previous = 0; (node = lx_walk_next(&writer->walk)); previous = node) {
        if (node != line->step) {
            put_added_remark(writer, node, lx_at(writer->record, previous)->kind == SGF_ADDED_COMMENT);
            continue;
        }
        if (line->forks)
            open_tree(writer);
        if (writer->out->length - writer->line_start + MOVE_WIDTH > LINE_WIDTH)
            start_line(writer);
        lx_put_char(writer->out, ';');
        put_node(writer, node, line->forks || (line->depth && line->leads));
    }
}

void sgf_write_canonical(ludex_record *record, lx_buffer *out)
{
    ludex_node root = sgf_facts_of(record)->first;
    sgf_writer writer = {.record = record,
                         .out = out,
                         .edit = lx_edit_of(record),
                         .main_end = find_main_end(record),
                         .splits_root = lx_is_rearranged(record) && sgf_has_move(record, root),
                         .in_root = true};
    if ((!lx_is_rearranged(record) &&
         !(writer.in_place = lx_take_zeroed(record, record->node_count, sizeof(bool)))) ||
        !lx_walk_begin(&writer.walk, record, LX_LINE_BY_LINE | LX_NO_POSITIONS))
        return;
    uint64_t *open_trees = &writer.walk.line->tally[0];
    size_t start = out->length;
    lx_put(out, "(;");
    *open_trees = 1;
    /* The root is written even if an edit leaves out its move. */
    if (!writer.splits_root)
        lx_walk_next(&writer.walk);
    put_root(&writer, root);
    writer.in_root = false;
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
