/* The member "written" of a node in a game's value: its properties as they stand, with their escapes. Only a
 * node has it whose other members would be built to another text. */
#include "notations/sgf/game.h"

enum { IS_TAG = 1, IS_REPLACED = 2 };

/* The marks of the tags, by the nodes of their values. NULL without memory. */
static const uint8_t *find_tag_marks(ludex_record *record)
{
    sgf_facts *facts = sgf_facts_of(record);
    if (facts->tag_marks)
        return facts->tag_marks;
    size_t count;
    const lx_tag *tags = lx_tags(record, &count);
    facts->tag_marks = lx_take_zeroed(record, record->node_count, 1);
    for (size_t i = 0; facts->tag_marks && i < count; i++)
        facts->tag_marks[tags[i].node] = IS_TAG | (tags[i].replaced ? IS_REPLACED : 0);
    return facts->tag_marks;
}

/* Whether escaping what the value means gives it back. */
static bool has_usual_escapes(ludex_record *record, ludex_node value, bool is_tag)
{
    ludex_text written = lx_text(record, value);
    size_t plain = 0;
    while (plain < written.length && written.data[plain] != '\\' && (uint8_t)written.data[plain] >= ' ')
        plain++;
    if (plain == written.length)
        return true;
    ludex_text meaning = is_tag ? sgf_read_tag(record, value) : sgf_take_text(record, written, '\n');
    lx_buffer *both = &record->scratch;
    lx_buffer_clear(both);
    sgf_put_written(both, written);
    size_t length = both->length;
    sgf_put_escaped(both, meaning);
    record->out_of_memory |= both->failed;
    return !both->failed && both->length == 2 * length &&
           (!length || memcmp(both->data, both->data + length, length) == 0);
}

/* A node is built with its move first, or in the root its tags, and with each name once. */
static bool is_usual(ludex_record *record, ludex_node node, const uint8_t *marks)
{
    const ludex_allocator in_record = lx_record_allocator(record);
    bool is_root = node == sgf_facts_of(record)->first, after_tags = !is_root;
    ludex_node first = lx_at(record, node)->child, move = sgf_move_in(record, node);
    uint64_t seen[SGF_ID_COUNT / 64] = {0};
    lx_map long_names = {0};
    if (move && (is_root || (first && move != first)))
        return false;
    LX_FOR_CHILDREN (property, record, node) {
        sgf_id id = sgf_id_at(record, property);
        uint8_t mark = marks[sgf_first_value(record, property)];
        size_t *times = id ? NULL : lx_map_number(&long_names, &in_record, sgf_name_at(record, property));
        if (mark & IS_REPLACED || (mark && after_tags) || (times ? (*times)++ : seen[id / 64] >> id % 64 & 1))
            return false;
        seen[id / 64] |= UINT64_C(1) << id % 64;
        after_tags |= !mark;
        SGF_FOR_VALUES (value, record, property)
            if (!has_usual_escapes(record, value, mark))
                return false;
    }
    return true;
}

bool sgf_put_written_member(ludex_record *record, lx_buffer *out, ludex_node node, const char *separator)
{
    const uint8_t *marks = find_tag_marks(record);
    if (!marks || is_usual(record, node, marks))
        return false;
    lx_put_format(out, "%s\"written\":[", separator);
    if (lx_at(record, node)->kind == SGF_MOVE)
        lx_put_format(out, "{\"name\":\"%c\"}", "BW"[go_side_of(lx_at(record, node)->value)]);
    LX_FOR_CHILDREN (property, record, node) {
        uint8_t mark = marks[sgf_first_value(record, property)];
        lx_put(out, property == lx_at(record, node)->child ? "{\"name\":" : ",{\"name\":");
        lx_put_json(out, sgf_name_at(record, property));
        SGF_FOR_VALUES (value, record, property) {
            lx_put(out, value == sgf_first_value(record, property) ? ",\"values\":[" : ",");
            lx_put_json(out, lx_text(record, value));
        }
        lx_put(out, mark & IS_REPLACED ? "],\"tag\":\"replaced\"}" : mark ? "],\"tag\":\"counts\"}" : "]}");
    }
    lx_put_char(out, ']');
    return true;
}
