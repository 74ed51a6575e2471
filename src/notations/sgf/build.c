/* From the JSON value of a game back to text. Its tags, moves and properties say what the game holds. A
 * member "written" only gives the order and the escapes, for whatever still agrees with those. */
#include "notations/sgf/game.h"

/* A tag or a property, and the first of its values that is yet to be written. */
typedef struct sgf_member {
    lx_text_entry entry;
    ludex_node name, next;
    bool is_list;
    bool is_placed; /* A member "written" has this tag. */
} sgf_member;

static const lx_map_shape member_shape = {sizeof(sgf_member), lx_has_same_text, 3};

typedef struct sgf_builder {
    lx_building building;
    ludex_allocator in_record;
    ludex_node game;
    lx_map tags;
    bool has_root, root_names_players;
    bool opens_subtree; /* The next property stands where it could make a subtree look like a game. */
} sgf_builder;

static lx_map list_members(sgf_builder *builder, ludex_node object)
{
    ludex_record *json = builder->building.json;
    lx_map members = {0};
    LX_FOR_CHILDREN (member, json, object) {
        ludex_node name = lx_at(json, member)->child, value = lx_at(json, name)->next;
        bool is_list = lx_at(json, value)->kind == LX_JSON_ARRAY;
        sgf_member listed = {lx_entry_for(lx_json_text(json, name)), name,
                             is_list ? lx_at(json, value)->child : value, is_list, false};
        sgf_member *kept = lx_map_add(&members, &member_shape, &builder->in_record, &listed);
        if (kept)
            *kept = listed;
        if (!listed.next)
            lx_report_node(json, &lx_invalid_value, value, "a property needs a value");
    }
    return members;
}

static sgf_member *find_member(const lx_map *members, ludex_text name)
{
    return lx_map_find(members, &member_shape, &(sgf_member){.entry = lx_entry_for(name)});
}

static sgf_id id_of(ludex_text name)
{
    return sgf_id_of((const uint8_t *)name.data, (const uint8_t *)name.data + name.length);
}

/* `written` is the same value with its escapes, or 0. The text is UTF-8 whatever CA said. */
static void build_value(const sgf_builder *builder, sgf_id id, ludex_node value, ludex_node written)
{
    ludex_record *json = builder->building.json;
    lx_buffer *out = builder->building.out;
    if (lx_at(json, value)->kind != LX_JSON_NUMBER)
        value = lx_json_expect(json, value, LX_JSON_STRING);
    ludex_text text = id == SGF_CA ? LX_TEXT("UTF-8") : lx_json_text(json, value),
               escaped = lx_json_text(json, written);
    bool agrees = written && id != SGF_CA &&
                  (value == written || lx_text_equal(text, sgf_take_text(json, escaped, '\n')) ||
                   lx_text_equal(text, sgf_take_text(json, escaped, ' ')));
    lx_json_mark(json, value, out);
    lx_put_char(out, '[');
    if (builder->opens_subtree && !(agrees && lx_text_starts_with(escaped, "\\")))
        sgf_guard_value(out, id, builder->root_names_players);
    (agrees ? sgf_put_written : sgf_put_escaped)(out, agrees ? escaped : text);
    lx_put_char(out, ']');
}

/* Writes as many values as `written` lists; or without that, all that are left. */
static void build_property(const sgf_builder *builder, sgf_member *member, ludex_node written)
{
    ludex_record *json = builder->building.json;
    if (!member || !member->next)
        return;
    lx_json_put_leaf(json, member->name, SGF_NAME, builder->building.out);
    ludex_node escaped = lx_at(json, written)->child;
    do {
        build_value(builder, id_of(member->entry.key), member->next,
                    lx_json_expect(json, escaped, LX_JSON_STRING));
        member->next = member->is_list ? lx_at(json, member->next)->next : 0;
        escaped = lx_at(json, escaped)->next;
    } while (member->next && (escaped || !written));
}

static void build_other_members(const sgf_builder *builder, const lx_map *members, ludex_node object)
{
    ludex_record *json = builder->building.json;
    LX_FOR_CHILDREN (each, json, object) {
        sgf_member *member = find_member(members, lx_json_text(json, lx_at(json, each)->child));
        if (member && !member->is_placed)
            build_property(builder, member, 0);
    }
}

static void build_move(sgf_builder *builder, ludex_node node)
{
    ludex_record *json = builder->building.json;
    lx_buffer *out = builder->building.out;
    builder->opens_subtree = false;
    lx_put_char(out,
                "BW"[lx_json_choice(json, lx_json_need(json, node, "side", LX_JSON_STRING), "black|white")]);
    if (lx_at(json, lx_json_member(json, node, "point"))->kind == LX_JSON_NULL)
        lx_put(out, "[]");
    else
        build_value(builder, 0, lx_json_need(json, node, "point", LX_JSON_STRING), 0);
}

static ludex_text name_of_entry(ludex_record *json, ludex_node entry)
{
    return lx_json_text(json, lx_json_need(json, entry, "name", LX_JSON_STRING));
}

static bool lists_a_move(ludex_record *json, ludex_node written)
{
    LX_FOR_CHILDREN (entry, json, written)
        if (sgf_classes[id_of(name_of_entry(json, entry))] == SGF_PLAYS)
            return true;
    return false;
}

/* `node` is 0 for a root that holds only tags. */
static void build_properties(sgf_builder *builder, ludex_node node, ludex_node written, bool has_move)
{
    ludex_record *json = builder->building.json;
    ludex_node object = lx_json_find(json, node, "properties", LX_JSON_OBJECT);
    lx_map properties = list_members(builder, object);
    if (!builder->has_root && !written)
        build_other_members(builder, &builder->tags,
                            lx_json_find(json, builder->game, "tags", LX_JSON_OBJECT));
    if (has_move && !lists_a_move(json, written))
        build_move(builder, node);
    LX_FOR_CHILDREN (entry, json, written) {
        ludex_text name = name_of_entry(json, entry);
        ludex_node values = lx_json_find(json, entry, "values", LX_JSON_ARRAY),
                   tag = lx_json_find(json, entry, "tag", LX_JSON_STRING);
        sgf_member *member = find_member(tag ? &builder->tags : &properties, name);
        if (has_move && sgf_classes[id_of(name)] == SGF_PLAYS)
            build_move(builder, node);
        else if (member && lx_json_choice(json, tag, "counts|replaced"))
            build_property(builder,
                           &(sgf_member){member->entry, member->name, lx_at(json, values)->child, true, true},
                           values);
        else
            build_property(builder, member, values);
    }
    if (!builder->has_root && written)
        build_other_members(builder, &builder->tags,
                            lx_json_find(json, builder->game, "tags", LX_JSON_OBJECT));
    build_other_members(builder, &properties, object);
}

static void build_root(sgf_builder *builder, ludex_node node, bool has_move)
{
    lx_buffer *out = builder->building.out;
    build_properties(builder, node,
                     lx_json_find(builder->building.json, builder->game, "written", LX_JSON_ARRAY), has_move);
    builder->has_root = true;
    builder->root_names_players =
        !out->failed && sgf_root_names_players((ludex_text){out->data, out->length});
}

/* The first step is the root itself, unless it has a move that the root did not have. */
static void build_node(lx_building *building, ludex_node node, lx_part part)
{
    sgf_builder *builder = (sgf_builder *)building;
    ludex_record *json = building->json;
    lx_buffer *out = building->out;
    bool has_move =
        part == LX_MOVE || lx_json_member(json, node, "point") || lx_json_member(json, node, "side");
    if (!builder->has_root) {
        bool is_root = !building->forks &&
                       (part != LX_MOVE ||
                        lists_a_move(json, lx_json_find(json, builder->game, "written", LX_JSON_ARRAY)));
        build_root(builder, is_root ? node : 0, is_root && has_move);
        if (is_root)
            return;
    }
    lx_json_mark(json, node, out);
    lx_put_bytes(out, "(", building->forks);
    builder->opens_subtree = !out->failed && out->data[out->length - 1] == '(';
    lx_put_char(out, ';');
    build_properties(builder, node, lx_json_find(json, node, "written", LX_JSON_ARRAY), has_move);
}

static void open_tree(lx_building *building, ludex_node variation)
{
    lx_json_mark(building->json, variation, building->out);
    lx_put_char(building->out, '(');
}

static void close_tree(lx_building *building)
{
    if (!((sgf_builder *)building)->has_root)
        build_root((sgf_builder *)building, 0, false);
    lx_put_char(building->out, ')');
}

/* A tag that stood in a later node must not be written in the root as well. */
static void find_placed_tags(sgf_builder *builder)
{
    ludex_record *json = builder->building.json;
    for (ludex_node node = 1; node < json->node_count; node++) {
        ludex_node tag = lx_at(json, node)->kind == LX_JSON_OBJECT ? lx_json_member(json, node, "tag") : 0;
        sgf_member *member = tag && lx_text_equal(lx_json_text(json, tag), LX_TEXT("counts"))
                                 ? find_member(&builder->tags, name_of_entry(json, node))
                                 : NULL;
        if (member)
            member->is_placed = true;
    }
}

void sgf_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    sgf_builder builder = {.building = {.json = json,
                                        .out = out,
                                        .line_by_line = true,
                                        .has_setups = true,
                                        .put_step = build_node,
                                        .open_line = open_tree,
                                        .close_line = close_tree,
                                        .close_fork = close_tree},
                           .in_record = lx_record_allocator(json),
                           .game = lx_json_expect(json, value, LX_JSON_OBJECT)};
    builder.tags = list_members(&builder, lx_json_find(json, builder.game, "tags", LX_JSON_OBJECT));
    find_placed_tags(&builder);
    lx_put(out, "(;");
    lx_build_lines(&builder.building, builder.game);
}
