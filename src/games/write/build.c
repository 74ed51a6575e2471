/* From the JSON value of a game to its steps, in the order that the notation writes them. */
#include "author/map.h"
#include "games/game.h"

/* A step whose variations are being written. */
typedef struct built_fork {
    ludex_node variation; /* The next of them. */
    uint32_t ply;         /* The moves before the step. */
    bool is_interrupted;  /* The latest of them waits at `resume` for the variations within it. */
    ludex_node resume;
} built_fork;

typedef struct line_builder {
    lx_building *building;
    built_fork *forks;
    size_t depth;
} line_builder;

static lx_json_tag read_tag(ludex_record *json, ludex_node name)
{
    ludex_node value = lx_at(json, name)->next;
    /* A rating is a number to anyone who edits the JSON. */
    return (lx_json_tag){
        lx_json_expect(json, name, LX_JSON_STRING),
        lx_at(json, value)->kind == LX_JSON_NUMBER ? value : lx_json_expect(json, value, LX_JSON_STRING)};
}

/* "tags" has the last word: it gives the last value of each name, and a name that it lacks is dropped. */
const lx_json_tag *lx_json_tags(ludex_record *json, ludex_node value)
{
    static const lx_json_tag none = {0};
    const ludex_allocator in_record = lx_record_allocator(json);
    ludex_node current = lx_json_find(json, value, "tags", LX_JSON_OBJECT),
               all = lx_json_find(json, value, "all_tags", LX_JSON_ARRAY);
    lx_json_tag *tags = lx_take_zeroed(
        json, lx_count_children(json, current) + lx_count_children(json, all) + 1, sizeof *tags);
    lx_map places = {0}, wanted = {0};
    size_t count = 0, *number;
    LX_FOR_CHILDREN (member, json, all ? current : 0)
        if ((number = lx_map_number(&wanted, &in_record, lx_json_text(json, lx_at(json, member)->child))))
            *number = true;
    LX_FOR_CHILDREN (pair, json, tags ? all : 0) {
        lx_json_tag tag = read_tag(json, lx_at(json, lx_json_expect(json, pair, LX_JSON_ARRAY))->child);
        lx_text_entry name = lx_entry_for(lx_json_text(json, tag.name));
        if (tag.value && lx_map_find(&wanted, &lx_text_map, &name) &&
            (number = lx_map_number(&places, &in_record, name.key))) {
            tags[count++] = tag;
            *number = count;
        }
    }
    LX_FOR_CHILDREN (member, json, tags ? current : 0) {
        lx_text_entry name = lx_entry_for(lx_json_text(json, lx_at(json, member)->child));
        const lx_text_entry *place = lx_map_find(&places, &lx_text_map, &name);
        tags[place ? place->number - 1 : count++] = read_tag(json, lx_at(json, member)->child);
    }
    return tags ? tags : &none;
}

static void add_step(line_builder *builder, ludex_node step, lx_part part)
{
    lx_building *building = builder->building;
    ludex_record *json = building->json;
    if (!lx_json_expect(json, step, LX_JSON_OBJECT))
        return;
    ludex_node variation = lx_at(json, lx_json_find(json, step, "variations", LX_JSON_ARRAY))->child;
    building->forks = variation;
    building->put_step(building, step, part);
    if (variation)
        builder->forks[builder->depth++] = (built_fork){.variation = variation, .ply = building->ply};
    building->ply++;
}

/* Goes on with the innermost fork's variation, to its end or to a fork that must be written first. */
static void add_variation(line_builder *builder, built_fork *fork)
{
    lx_building *building = builder->building;
    ludex_record *json = building->json;
    size_t depth = builder->depth;
    ludex_node step = fork->resume;
    if (!fork->is_interrupted) {
        building->ply = fork->ply;
        building->open_line(building, fork->variation);
        step = lx_at(json, lx_json_expect(json, fork->variation, LX_JSON_ARRAY))->child;
        fork->variation = lx_at(json, fork->variation)->next;
    }
    for (; step && (building->line_by_line || builder->depth == depth); step = lx_at(json, step)->next)
        add_step(builder, step, LX_OTHER);
    fork->resume = step;
    fork->is_interrupted = !building->line_by_line && builder->depth > depth;
    if (!fork->is_interrupted)
        building->close_line(building);
}

static void add_variations(line_builder *builder)
{
    lx_building *building = builder->building;
    building->in_variation = true;
    while (builder->depth && !lx_error(building->json)) {
        built_fork *fork = &builder->forks[builder->depth - 1];
        if (fork->variation || fork->is_interrupted) {
            add_variation(builder, fork);
            continue;
        }
        builder->depth--;
        if (building->close_fork)
            building->close_fork(building);
    }
    building->in_variation = false;
}

static void add_main_step(line_builder *builder, ludex_node step, lx_part part)
{
    add_step(builder, step, part);
    if (!builder->building->line_by_line)
        add_variations(builder);
}

static void add_setups(line_builder *builder, ludex_node owner, const char *name)
{
    ludex_record *json = builder->building->json;
    if (builder->building->has_setups && lx_at(json, owner)->kind == LX_JSON_OBJECT)
        LX_FOR_CHILDREN (step, json, lx_json_find(json, owner, name, LX_JSON_ARRAY))
            add_main_step(builder, step, LX_OTHER);
}

void lx_build_lines(lx_building *building, ludex_node value)
{
    ludex_record *json = building->json;
    /* A fork is a member with a name and an array, which holds a variation: four nodes at least. */
    line_builder builder = {building, lx_take(json, json->node_count / 4 + 1, sizeof(built_fork)), 0};
    if (!builder.forks)
        return;
    add_setups(&builder, value, "nodes_before");
    LX_FOR_CHILDREN (move, json, lx_json_need(json, value, "mainline", LX_JSON_ARRAY)) {
        add_main_step(&builder, move, LX_MOVE);
        add_setups(&builder, move, "nodes_after");
    }
    ludex_node ending = building->has_ending ? lx_json_find(json, value, "ending", LX_JSON_OBJECT) : 0;
    if (ending)
        add_main_step(&builder, ending, LX_ENDING);
    building->close_line(building);
    add_variations(&builder);
}
