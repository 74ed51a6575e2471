/* From the JSON value of a game back to text. Only its tags and nodes are read. */
#include "notations/sgf/game.h"

typedef struct sgf_builder {
    ludex_record *json;
    lx_buffer *out;
    ludex_node *branches; /* Of each open branch, the next variation to write. */
    size_t depth;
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

static void build_node(sgf_builder *builder, ludex_node node, bool needs_move)
{
    ludex_record *json = builder->json;
    lx_buffer *out = builder->out;
    node = lx_json_expect(json, node, LX_JSON_OBJECT);
    ludex_node variation = lx_at(json, lx_json_find(json, node, "variations", LX_JSON_ARRAY))->child;
    ludex_node point = lx_json_member(json, node, "point");
    lx_json_mark(json, node, out);
    if (variation) {
        builder->branches[builder->depth++] = variation;
        lx_put_char(out, '(');
    }
    bool opens_subtree = !out->failed && out->data[out->length - 1] == '(';
    if (variation || needs_move || !builder->in_root)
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

static void build_nodes(sgf_builder *builder, ludex_node list)
{
    LX_FOR_CHILDREN (node, builder->json, list)
        build_node(builder, node, false);
}

/* After the main line: each line that ends is followed by the next variation of the innermost branch. */
static void build_variations(sgf_builder *builder)
{
    ludex_record *json = builder->json;
    lx_put_char(builder->out, ')');
    while (builder->depth) {
        ludex_node variation = builder->branches[builder->depth - 1];
        if (variation) {
            builder->branches[builder->depth - 1] = lx_at(json, variation)->next;
            lx_json_mark(json, variation, builder->out);
            lx_put_char(builder->out, '(');
            build_nodes(builder, lx_json_expect(json, variation, LX_JSON_ARRAY));
        } else {
            builder->depth--;
        }
        lx_put_char(builder->out, ')');
    }
}

void sgf_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    sgf_builder builder = {.json = json, .out = out, .in_root = true};
    /* A branch is a member with a name and an array, which holds a variation: four nodes at least. */
    if (!(builder.branches = lx_take(json, json->node_count / 4 + 1, sizeof *builder.branches)))
        return;
    ludex_node game = lx_json_expect(json, value, LX_JSON_OBJECT);
    lx_put(out, "(;");
    build_properties(json, lx_json_find(json, game, "tags", LX_JSON_OBJECT), false, out);
    build_nodes(&builder, lx_json_find(json, game, "nodes_before", LX_JSON_ARRAY));
    LX_FOR_CHILDREN (move, json, lx_json_need(json, game, "mainline", LX_JSON_ARRAY)) {
        build_node(&builder, move, true);
        if (lx_at(json, move)->kind == LX_JSON_OBJECT)
            build_nodes(&builder, lx_json_find(json, move, "nodes_after", LX_JSON_ARRAY));
    }
    build_variations(&builder);
}
