/* What is SGF's own in the JSON value of a game, and in its explanation. */
#include <stdlib.h>

#include "notations/sgf/game.h"

typedef struct named_item {
    ludex_text name;
    ludex_node item, first; /* A property, and the first in its node that has this name. */
} named_item;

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

static void put_text(ludex_record *record, lx_buffer *out, ludex_text value)
{
    lx_buffer *text = &record->scratch;
    lx_buffer_clear(text);
    sgf_put_text(text, value, '\n');
    record->out_of_memory |= text->failed;
    lx_put_json(out, (ludex_text){text->length ? text->data : "", text->length});
}

/* Lists a node's properties other than its move and its tags. */
static named_item *list_properties(ludex_record *record, ludex_node node, bool on_main_line, size_t *count)
{
    named_item *items =
        lx_at(record, node)->child ? lx_take(record, lx_count_children(record, node), sizeof *items) : NULL;
    *count = 0;
    if (!items)
        return NULL;
    LX_FOR_CHILDREN (property, record, node) {
        sgf_id id = sgf_id_at(record, property);
        if (sgf_classes[id] != SGF_PLAYS && id != SGF_CA &&
            !(on_main_line && sgf_is_tag(record, node, property)))
            items[(*count)++] = (named_item){sgf_name_at(record, property), property, 0};
    }
    group_by_name(items, *count);
    return items;
}

static void put_properties(ludex_record *record, lx_buffer *out, const named_item *items, size_t count)
{
    lx_put(out, "\"properties\":{");
    for (size_t i = 0; i < count; i++) {
        const char *separator = ",";
        if (items[i].first == items[i].item) {
            lx_put(out, i ? "]," : "");
            lx_put_json(out, items[i].name);
            separator = ":[";
        }
        SGF_FOR_VALUES (value, record, items[i].item) {
            lx_put(out, separator);
            put_text(record, out, lx_text(record, value));
            separator = ",";
        }
    }
    lx_put(out, "]}");
}

static void put_move(ludex_record *record, lx_buffer *out, ludex_node node)
{
    ludex_text text = sgf_move_text(record, node);
    go_place place = sgf_place_of_move(record, node);
    lx_put(out, go_side_of(lx_at(record, node)->value) == LUDEX_FIRST ? "\"side\":\"black\",\"point\":"
                                                                      : "\"side\":\"white\",\"point\":");
    if (place == GO_UNREADABLE)
        put_text(record, out, text);
    else if (place == GO_PASSING)
        lx_put(out, "null");
    else
        lx_put_json(out, text.length == 2 ? text : lx_trim(text));
}

static void put_step(lx_walk *walk, ludex_node node, lx_buffer *out)
{
    size_t count;
    const named_item *items = list_properties(walk->record, node, !walk->line->depth, &count);
    if (sgf_has_move(walk->record, node)) {
        put_move(walk->record, out, node);
        lx_put_bytes(out, ",", count > 0);
    }
    if (count)
        put_properties(walk->record, out, items, count);
    /* That of the root is a member of the game. */
    if (lx_at(walk->record, node)->child && node != sgf_facts_of(walk->record)->first)
        sgf_put_written_member(walk->record, out, node, count || sgf_has_move(walk->record, node) ? "," : "");
}

/* A root that has only tags is left out, if a move or the end follows it. */
static bool skips_first_step(ludex_record *record)
{
    ludex_node root = sgf_facts_of(record)->first;
    size_t count;
    list_properties(record, root, true, &count);
    return !count && !sgf_has_move(record, root) &&
           lx_part_of(record, lx_next_item(record, root)) != LX_SETUP;
}

static void put_by_side(lx_buffer *out, const char *key, uint64_t black, uint64_t white)
{
    lx_put_format(out, ",\"%s\":{\"black\":", key);
    lx_put_number(out, black);
    lx_put(out, ",\"white\":");
    lx_put_number(out, white);
    lx_put_char(out, '}');
}

static void put_members(ludex_record *record, lx_value_place place, lx_buffer *out)
{
    const sgf_facts *facts = sgf_facts_of(record);
    const go_position *last = lx_last_position(record);
    if (place == LX_AFTER_TAGS)
        sgf_put_written_member(record, out, facts->first, ",");
    if (place != LX_BEFORE_MOVES || !facts->is_go)
        return;
    lx_put_format(out, ",\"size\":[%u,%u]", facts->columns, facts->rows);
    if (last) {
        put_by_side(out, "captures", last->captures[LUDEX_FIRST], last->captures[LUDEX_SECOND]);
        put_by_side(out, "stones", go_count_stones(last, LUDEX_FIRST), go_count_stones(last, LUDEX_SECOND));
    }
}

static void explain_tags(ludex_record *record, lx_buffer *out)
{
    const sgf_facts *facts = sgf_facts_of(record);
    int64_t komi;
    if (facts->is_go)
        lx_put_format(out, "A game of Go on a board of %u by %u", facts->columns, facts->rows);
    else
        lx_put_fact(record, out, "A game other than Go (GM ", "GM", ")");
    if (lx_put_fact(record, out, "; Black: ", "Black", ""))
        lx_put_fact(record, out, " (", "BlackRank", ")");
    if (lx_put_fact(record, out, "; White: ", "White", ""))
        lx_put_fact(record, out, " (", "WhiteRank", ")");
    lx_put_fact(record, out, "; event: ", "Event", "");
    lx_put_fact(record, out, "; date: ", "Date", "");
    lx_put_fact(record, out, "; rules: ", "Rules", "");
    if (sgf_read_komi(lx_find_tag(record, LX_TEXT("Komi")), &komi)) {
        lx_put(out, "; komi: ");
        lx_put_decimal(out, komi, 3);
    }
    if (!lx_text_equal(lx_find_tag(record, LX_TEXT("Handicap")), LX_TEXT("0")))
        lx_put_fact(record, out, "; handicap: ", "Handicap", "");
    lx_put(out, ".\n");
}

static void introduce(ludex_record *record, lx_buffer *out)
{
    unsigned ply = (unsigned)lx_ply(record);
    explain_tags(record, out);
    lx_put_format(out, "It has %u move%s by one side (ply). ", ply, ply == 1 ? "" : "s");
    lx_put_outcome(record, out);
    lx_put_fact(record, out, " (", "Result", ")");
    lx_put_char(out, '.');
}

const lx_forms sgf_forms = {
    .put_members = put_members,
    .put_step = put_step,
    .skips_first_step = skips_first_step,
    .tag_keeps_first_place = true,
    .introduce = introduce,
    .after_number = {".  ", ".  "},
    .move_width = sizeof "B[pd]  " - 1,
    .numbers_each_ply = true,
};
