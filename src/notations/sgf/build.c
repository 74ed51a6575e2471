/* From the JSON value of a game back to text. Only its tags and nodes are read. */
#include "notations/sgf/game.h"

typedef struct sgf_builder {
    lx_building building;
    bool in_root; /* The root is still open, and takes the first node's properties. */
} sgf_builder;

/* `guarded` is the property, if it stands where it could make a subtree look like a game; or 0. */
static void build_value(ludex_record *json, ludex_node value, sgf_id guarded, lx_buffer *out)
{
    if (lx_at(json, value)->kind != LX_JSON_NUMBER)
        value = lx_json_expect(json, value, LX_JSON_STRING);
    lx_json_mark(json, value, out);
    lx_put_char(out, '[');
    sgf_guard_value(out, guarded, true);
    sgf_put_escaped(out, lx_json_text(json, value));
    lx_put_char(out, ']');
}

/* Each member has a value, or a list of them. The text is UTF-8 whatever CA said. */
static void build_properties(ludex_record *json, ludex_node object, bool opens_subtree, lx_buffer *out)
{
    LX_FOR_CHILDREN (member, json, object) {
        ludex_node name = lx_at(json, member)->child, values = lx_at(json, name)->next;
        ludex_text letters = lx_json_text(json, name);
        if (lx_text_equal(letters, LX_TEXT("CA")))
            continue;
        const uint8_t *first = (const uint8_t *)letters.data;
        sgf_id guarded = opens_subtree ? sgf_id_of(first, first + letters.length) : 0;
        lx_json_put_leaf(json, name, SGF_NAME, out);
        if (lx_at(json, values)->kind != LX_JSON_ARRAY)
            build_value(json, values, guarded, out);
        else
            LX_FOR_CHILDREN (value, json, values)
                build_value(json, value, guarded, out);
    }
}

static void build_node(lx_building *building, ludex_node node, lx_part part)
{
    sgf_builder *builder = (sgf_builder *)building;
    ludex_record *json = building->json;
    lx_buffer *out = building->out;
    ludex_node point = lx_json_member(json, node, "point");
    bool needs_move = part == LX_MOVE;
    lx_json_mark(json, node, out);
    lx_put_bytes(out, "(", building->forks);
    bool opens_subtree = !out->failed && out->data[out->length - 1] == '(';
    if (building->forks || needs_move || !builder->in_root)
        lx_put_char(out, ';');
    builder->in_root = false;
    bool has_move = needs_move || point || lx_json_member(json, node, "side");
    if (has_move) {
        lx_put_char(
            out, "BW"[lx_json_choice(json, lx_json_need(json, node, "side", LX_JSON_STRING), "black|white")]);
        if (lx_at(json, point)->kind == LX_JSON_NULL)
            lx_put(out, "[]");
        else
            build_value(json, lx_json_need(json, node, "point", LX_JSON_STRING), 0, out);
    }
    build_properties(json, lx_json_find(json, node, "properties", LX_JSON_OBJECT), opens_subtree && !has_move,
                     out);
}

static void open_tree(lx_building *building, ludex_node variation)
{
    lx_json_mark(building->json, variation, building->out);
    lx_put_char(building->out, '(');
}

static void close_tree(lx_building *building)
{
    lx_put_char(building->out, ')');
}

void sgf_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    sgf_builder builder = {{.json = json,
                            .out = out,
                            .line_by_line = true,
                            .has_setups = true,
                            .put_step = build_node,
                            .open_line = open_tree,
                            .close_line = close_tree,
                            .close_fork = close_tree},
                           true};
    ludex_node game = lx_json_expect(json, value, LX_JSON_OBJECT);
    lx_put(out, "(;");
    build_properties(json, lx_json_find(json, game, "tags", LX_JSON_OBJECT), false, out);
    lx_build_lines(&builder.building, game);
}
