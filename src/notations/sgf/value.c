/* A game as JSON. The main line lists its moves, and other nodes hang on the move before them. A variation
 * lists all its nodes, and hangs on the node that it replaces. */
#include <stdlib.h>

#include "notations/sgf/game.h"

/* Something that has a name: a tag by its index, or a property by its node. */
typedef struct named_item {
    ludex_text name;
    uint32_t item, first; /* `first` is the first item that has this name. */
} named_item;

typedef struct value_line {
    struct value_line *outer, *inner;
    sgf_successor next;
} value_line;

typedef struct value_writer {
    ludex_record *record;
    lx_buffer *out;
    named_item *items;
    size_t capacity;
    value_line main;
} value_writer;

static int compare_numbers(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

static int compare_names(const void *left, const void *right)
{
    const named_item *a = left, *b = right;
    if (a->name.length != b->name.length)
        return compare_numbers(a->name.length, b->name.length);
    int order = memcmp(a->name.data, b->name.data, a->name.length);
    return order ? order : compare_numbers(a->item, b->item);
}

static int compare_places(const void *left, const void *right)
{
    const named_item *a = left, *b = right;
    return a->first != b->first ? compare_numbers(a->first, b->first) : compare_numbers(a->item, b->item);
}

/* An object can have a name only once, so items that repeat a name move up behind its first. */
static void group_by_name(named_item *items, size_t count)
{
    qsort(items, count, sizeof *items, compare_names);
    for (size_t i = 0; i < count; i++)
        items[i].first =
            i && lx_text_equal(items[i].name, items[i - 1].name) ? items[i - 1].first : items[i].item;
    qsort(items, count, sizeof *items, compare_places);
}

static bool make_room(value_writer *writer, size_t count)
{
    if (count >= writer->capacity) {
        writer->capacity = 2 * count + 1;
        writer->items = lx_take(writer->record, writer->capacity, sizeof *writer->items);
    }
    return writer->items;
}

static void put_key(lx_buffer *out, bool first, ludex_text name)
{
    lx_put(out, first ? "\"" : ",\"");
    lx_put_text(out, name);
    lx_put(out, "\":");
}

/* Of a repeated tag the last counts. */
static void put_tags(value_writer *writer)
{
    size_t count;
    lx_tag *tags = lx_tags(writer->record, &count);
    if (!make_room(writer, count))
        return;
    named_item *items = writer->items;
    for (uint32_t i = 0; i < count; i++)
        items[i] = (named_item){tags[i].name, i, 0};
    group_by_name(items, count);
    for (size_t i = 0; i < count; i++) {
        if (i + 1 < count && items[i + 1].first == items[i].first)
            continue;
        put_key(writer->out, items[i].first == 0, items[i].name);
        lx_put_json(writer->out, lx_tag_value(writer->record, &tags[items[i].item]));
    }
}

static void put_text(const value_writer *writer, ludex_text value)
{
    lx_buffer *text = &writer->record->scratch;
    lx_buffer_clear(text);
    sgf_put_text(text, value, '\n');
    writer->record->out_of_memory |= text->failed;
    lx_put_json(writer->out, (ludex_text){text->length ? text->data : "", text->length});
}

/* Lists a node's properties other than its move and its tags, and returns how many there are. */
static size_t list_properties(value_writer *writer, ludex_node node, bool on_main_line)
{
    ludex_record *record = writer->record;
    size_t count = 0;
    if (!lx_at(record, node)->child || !make_room(writer, lx_count_children(record, node)))
        return 0;
    LX_FOR_CHILDREN (property, record, node) {
        sgf_id id = sgf_id_at(record, property);
        if (sgf_classes[id] != SGF_PLAYS && id != SGF_CA &&
            !(on_main_line && sgf_is_tag(record, node, property)))
            writer->items[count++] = (named_item){sgf_name_at(record, property), property, 0};
    }
    group_by_name(writer->items, count);
    return count;
}

static void put_properties(const value_writer *writer, size_t count)
{
    lx_buffer *out = writer->out;
    const named_item *items = writer->items;
    lx_put(out, "\"properties\":{");
    for (size_t i = 0; i < count; i++) {
        const char *separator = ",";
        if (items[i].first == items[i].item) {
            lx_put(out, i ? "]" : "");
            put_key(out, i == 0, items[i].name);
            separator = "[";
        }
        SGF_FOR_VALUES (value, writer->record, items[i].item) {
            lx_put(out, separator);
            put_text(writer, lx_text(writer->record, value));
            separator = ",";
        }
    }
    lx_put(out, "]}");
}

static void put_move(const value_writer *writer, sgf_move move)
{
    const sgf_game *game = sgf_game_of(writer->record);
    ludex_text text = sgf_move_text(writer->record, move);
    sgf_place place;
    lx_put(writer->out,
           move.side == LUDEX_FIRST ? "\"side\":\"black\",\"point\":" : "\"side\":\"white\",\"point\":");
    if (!game->is_go || !sgf_place_of_move(writer->record, move, &place))
        put_text(writer, text);
    else if (place == SGF_NO_PLACE)
        lx_put(writer->out, "null");
    else
        lx_put_json(writer->out, text.length == 2 ? text : lx_trim(text));
}

/* Starts a member or an item, with a comma unless it is the first. */
static void put_next(lx_buffer *out, const char *text)
{
    if (out->length && out->data[out->length - 1] != '{' && out->data[out->length - 1] != '[')
        lx_put_char(out, ',');
    lx_put(out, text);
}

/* Leaves the object open. */
static void open_node(value_writer *writer, ludex_node node, bool on_main_line)
{
    sgf_move move = sgf_move_in(writer->record, node);
    put_next(writer->out, "{");
    if (move.node)
        put_move(writer, move);
    size_t count = list_properties(writer, node, on_main_line);
    if (count) {
        put_next(writer->out, "");
        put_properties(writer, count);
    }
}

/* Opens the next variation of a line's open node. NULL without memory. */
static value_line *enter_variation(value_writer *writer, value_line *outer)
{
    const lx_node *tree = lx_at(writer->record, outer->next.variation);
    value_line *line = outer->inner ? outer->inner : lx_take_zeroed(writer->record, 1, sizeof *line);
    if (!line)
        return NULL;
    outer->inner = line;
    outer->next.variation = tree->next;
    line->outer = outer;
    line->next = (sgf_successor){tree->child, 0};
    put_next(writer->out, "[");
    open_node(writer, tree->child, false);
    return line;
}

/* Writes the variations of the main line's open node, with all those within them. */
static void put_variations(value_writer *writer)
{
    lx_buffer *out = writer->out;
    value_line *line = &writer->main;
    put_next(out, "\"variations\":[");
    while (line && (line->outer || line->next.variation)) {
        if (line->next.variation) {
            line = enter_variation(writer, line);
            continue;
        }
        lx_put_char(out, '}');
        line->next = sgf_after(writer->record, line->next.node);
        if (line->next.node) {
            open_node(writer, line->next.node, false);
            if (line->next.variation)
                put_next(out, "\"variations\":[");
        } else {
            line = line->outer;
            lx_put(out, line->next.variation ? "]" : "]]");
        }
    }
}

/* Leaves the object open, and goes on to the next node. */
static void open_main_node(value_writer *writer)
{
    sgf_successor *next = &writer->main.next;
    open_node(writer, next->node, true);
    if (next->variation)
        put_variations(writer);
    *next = sgf_after(writer->record, next->node);
}

static bool is_at_node_without_move(const value_writer *writer)
{
    return writer->main.next.node && !sgf_move_in(writer->record, writer->main.next.node).node;
}

static void put_nodes_without_moves(value_writer *writer, const char *key)
{
    if (!is_at_node_without_move(writer))
        return;
    put_next(writer->out, key);
    while (is_at_node_without_move(writer)) {
        open_main_node(writer);
        lx_put_char(writer->out, '}');
    }
    lx_put_char(writer->out, ']');
}

static void put_nodes(value_writer *writer)
{
    const sgf_game *game = sgf_game_of(writer->record);
    /* A root that has only tags is left out, if a move or the end follows it. */
    writer->main.next = sgf_after(writer->record, game->first);
    if (game->root_has_move || is_at_node_without_move(writer) || list_properties(writer, game->first, true))
        writer->main.next = (sgf_successor){game->first, 0};
    put_nodes_without_moves(writer, "\"nodes_before\":[");
    put_next(writer->out, "\"mainline\":[");
    while (writer->main.next.node) {
        open_main_node(writer);
        put_nodes_without_moves(writer, "\"nodes_after\":[");
        lx_put_char(writer->out, '}');
    }
    lx_put_char(writer->out, ']');
}

static void put_by_side(lx_buffer *out, const char *key, uint64_t black, uint64_t white)
{
    lx_put_format(out, ",\"%s\":{\"black\":", key);
    lx_put_number(out, black);
    lx_put(out, ",\"white\":");
    lx_put_number(out, white);
    lx_put_char(out, '}');
}

void sgf_write_value(ludex_record *record, lx_buffer *out)
{
    const sgf_game *game = sgf_game_of(record);
    value_writer writer = {.record = record, .out = out};
    lx_put(out, "{\"tags\":{");
    put_tags(&writer);
    lx_put_format(out, "},\"result\":\"%s\",\"ply\":%u,\"moves\":", lx_result_text(lx_result_of(record)),
                  (unsigned)game->ply);
    lx_put_decimal(out, (int64_t)game->ply * 5, 1);
    lx_put_format(out, ",\"positions\":%u", (unsigned)game->ply + 1);
    if (game->is_go)
        lx_put_format(out, ",\"size\":[%u,%u]", game->columns, game->rows);
    if (game->checked) {
        const go_position *last = game->last;
        put_by_side(out, "captures", last->captures[LUDEX_FIRST], last->captures[LUDEX_SECOND]);
        put_by_side(out, "stones", go_count_stones(last, LUDEX_FIRST), go_count_stones(last, LUDEX_SECOND));
    }
    put_nodes(&writer);
    lx_put_char(out, '}');
}
