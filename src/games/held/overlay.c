#include "games/held/overlay.h"

/* ---- Bookmarks ---- */

games_bookmark games_mark_record(ludex_record *record)
{
    /* What is worked out on demand stays in the record's memory, so it must come before the mark. */
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    for (size_t i = 0; i < count; i++)
        lx_tag_value(record, &tags[i]);
    lx_outline_of(record);
    return (games_bookmark){*record->outline, record->arena,      record->text,
                            record->length,   record->node_count, record->report_count};
}

void games_restore_record(ludex_record *record, const games_bookmark *mark)
{
    *record->outline = mark->outline;
    record->text = mark->text;
    record->length = mark->length;
    record->node_count = mark->node_count;
    if (record->report_count == mark->report_count)
        lx_arena_rewind(&record->arena, record->allocator, mark->arena);
    /* A report on an added node points beyond the record's own text. */
    for (lx_report *report = record->reports; report && report < record->reports + record->report_count;
         report++)
        if (report->end > record->length)
            report->start = report->end = record->anchor;
}

/* ---- Laying out lines ---- */

typedef struct line_layer {
    games_overlay *overlay;
    ludex_record *record; /* Its outline has the order in which it was read. */
    const games_plan *plan;
    uint32_t kinds[LX_MOVE + 1]; /* By part: the kind of an added node. */
    ludex_node first, last;      /* Of the line in hand. */
    uint32_t nesting, ply;
    bool failed, has_variations;
} line_layer;

static bool make_room_for_node(games_overlay *overlay, size_t node)
{
    if (LX_LIKELY(node < overlay->play_capacity))
        return true;
    ludex_node *order =
        lx_grow(&overlay->allocator, overlay->order, &overlay->order_capacity, node + 1, sizeof *order);
    if (!order)
        return false;
    overlay->order = order;
    lx_play *plays =
        lx_grow(&overlay->allocator, overlay->plays, &overlay->play_capacity, node + 1, sizeof *plays);
    overlay->plays = plays ? plays : overlay->plays;
    return plays;
}

static void append_item(line_layer *layer, ludex_node item)
{
    *(layer->last ? &layer->overlay->order[layer->last] : &layer->first) = item;
    layer->overlay->order[layer->last = item] = 0;
}

static ludex_node append_new_node(line_layer *layer, lx_part part, const char *sign, ludex_text text,
                                  uint32_t value)
{
    lx_buffer *all = &layer->overlay->text;
    size_t start = text.length ? all->length : 0;
    if (text.length) {
        lx_put(all, sign ? sign : "");
        lx_put_text(all, text);
    }
    ludex_node node = lx_leaf(layer->record, layer->kinds[part], (uint32_t)start,
                              text.length ? (uint32_t)all->length : 0, value)
                          .first;
    if (!node || all->length > INT32_MAX || !make_room_for_node(layer->overlay, node)) {
        layer->failed = true;
        return 0;
    }
    layer->overlay->plays[node] = part == LX_MOVE ? value : 0;
    append_item(layer, node);
    return node;
}

static void append_remarks(line_layer *layer, const games_step *step, lx_part part)
{
    /* A notation without such a part loses the remark, which reading it back shows. */
    if (layer->kinds[part] == LX_MOST_KINDS)
        return;
    for (const games_remark *remark = step->remarks; remark; remark = remark->next) {
        if (remark->part == LX_COMMENT && part == LX_COMMENT && remark->length)
            append_new_node(layer, part, games_holding_of(layer->record)->comment_sign,
                            games_remark_text(remark), 0);
        for (uint32_t i = 0; remark->part == LX_GLYPH && part == LX_GLYPH && i < remark->length; i++)
            append_new_node(layer, part, NULL, LX_TEXT(""), (uint8_t)remark->text[i]);
    }
}

/* Its line is laid out later. Until then its value is the first step, and its sibling the nesting. */
static uint32_t append_variation(line_layer *layer, uint32_t step)
{
    const ludex_record *record = layer->record;
    const games_step *first = &layer->plan->steps[step];
    ludex_node node = games_step_node(record, first->source);
    bool is_silent_ending = node && lx_part_of(record, node) == LX_ENDING && !lx_at(record, node)->end;
    if (!is_silent_ending && (node = append_new_node(layer, LX_VARIATION, NULL, LX_TEXT(""), step))) {
        layer->record->nodes[node].next = layer->nesting + 1;
        layer->has_variations = true;
    }
    return first->sibling;
}

static ludex_node append_step_itself(line_layer *layer, const games_step *step)
{
    const ludex_record *record = layer->record;
    if (!step->source) {
        lx_part part = games_part_of_step(record, step);
        const games_remark *text = games_find_remark(step, part);
        append_new_node(layer, part, NULL, text ? games_remark_text(text) : LX_TEXT(""), step->play);
        return 0;
    }
    ludex_node item = step->source;
    for (; lx_part_of(record, item) < LX_ENDING; item = lx_next_item(record, item))
        append_item(layer, item);
    append_item(layer, item);
    return lx_next_item(record, item);
}

/* Appends the items from this one on that belong to the step, and what was added to it. Its variations take
 * the places of those that it had. */
static void append_trail(line_layer *layer, const games_step *step, ludex_node item, uint32_t variation)
{
    const ludex_record *record = layer->record;
    lx_part of_step = item ? games_part_of_step(record, step) : LX_MOVE;
    append_remarks(layer, step, LX_GLYPH);
    for (; item && lx_part_of(record, item) == LX_GLYPH; item = lx_next_item(record, item))
        append_item(layer, item);
    append_remarks(layer, step, LX_COMMENT);
    for (; games_is_trailing(record, item, of_step); item = lx_next_item(record, item)) {
        lx_part part = lx_part_of(record, item);
        while (variation && part == LX_SETUP)
            variation = append_variation(layer, variation);
        if (part != LX_VARIATION || !games_step_node(record, lx_at(record, item)->child))
            append_item(layer, item);
        else if (variation)
            variation = append_variation(layer, variation);
    }
    while (variation)
        variation = append_variation(layer, variation);
}

/* The siblings of a variation's first step belong to the line that it leaves. */
static void append_line(line_layer *layer, uint32_t step, bool is_variation)
{
    const games_plan *plan = layer->plan;
    for (size_t depth = 1; step && !layer->failed; depth++, is_variation = false) {
        const games_step *each = &plan->steps[step];
        ludex_node trail = append_step_itself(layer, each);
        layer->ply += lx_part_of(layer->record, layer->last) == LX_MOVE;
        if (trail || each->remarks || each->sibling)
            append_trail(layer, each, trail, is_variation || plan->line ? 0 : each->sibling);
        step = !plan->line ? each->child : depth < plan->depth ? plan->line[depth + 1] : 0;
    }
}

/* What a program says of the start comes after the tags, or after the node that holds them. */
static void append_root(line_layer *layer)
{
    const ludex_record *record = layer->record;
    ludex_node item = record->outline->first, after_tags = item;
    for (; games_is_trailing(record, item, LX_OTHER); item = lx_next_item(record, item))
        if (lx_part_of(record, item) == LX_TAG)
            after_tags = lx_next_item(record, lx_next_item(record, item));
    item = record->outline->first;
    if (games_holds_tags_in_step(record))
        after_tags = lx_next_item(record, item);
    for (; item != after_tags; item = lx_next_item(record, item))
        append_item(layer, item);
    append_trail(layer, &layer->plan->steps[layer->plan->root], item, 0);
}

static bool copy_record(games_overlay *overlay, ludex_record *record)
{
    overlay->text.allocator = &overlay->allocator;
    if (overlay->text.length && !overlay->text.failed) {
        overlay->text.length = record->length + 1;
        return true;
    }
    if (!make_room_for_node(overlay, record->node_count))
        return false;
    for (ludex_node node = 0; node < record->node_count; node++) {
        overlay->order[node] = lx_next_item(record, node);
        bool is_played = record->outline->checked && lx_part_of(record, node) == LX_MOVE;
        overlay->plays[node] = is_played ? record->outline->plays[node] : 0;
    }
    lx_buffer_clear(&overlay->text);
    lx_put_bytes(&overlay->text, record->text, record->length);
    lx_put_char(&overlay->text, '\n');
    return !overlay->text.failed;
}

static void append_variations(line_layer *layer, ludex_node first_added)
{
    ludex_record *record = layer->record;
    for (ludex_node node = first_added; node < record->node_count && !layer->failed; node++) {
        if (lx_part_of(record, node) != LX_VARIATION)
            continue;
        layer->first = layer->last = 0;
        layer->nesting = lx_at(record, node)->next;
        if (layer->nesting > LX_MAX_DEPTH) {
            lx_report_span(record, &lx_nesting_too_deep, record->anchor, record->anchor,
                           "nesting is limited to 1,000 levels");
            return;
        }
        append_line(layer, lx_at(record, node)->value, true);
        record->nodes[node] = (lx_node){.kind = layer->kinds[LX_VARIATION], .child = layer->first};
    }
}

bool games_lay_over(games_overlay *overlay, ludex_record *record, const games_plan *plan)
{
    line_layer layer = {.overlay = overlay, .record = record, .plan = plan};
    ludex_node first_added = (ludex_node)record->node_count;
    for (lx_part part = LX_OTHER; part <= LX_MOVE; part++)
        while (layer.kinds[part] < LX_MOST_KINDS && record->notation->game->parts[layer.kinds[part]] != part)
            layer.kinds[part]++;
    if (!copy_record(overlay, record)) {
        record->out_of_memory = true;
        return false;
    }
    append_root(&layer);
    append_line(&layer, !plan->line ? plan->steps[plan->root].child : plan->depth ? plan->line[1] : 0, false);
    LX_FOR_ITEMS (item, record, plan->tail)
        append_item(&layer, item);
    ludex_node first = layer.first;
    uint32_t ply = layer.ply;
    append_variations(&layer, first_added);
    record->out_of_memory |= layer.failed || overlay->text.failed;
    if (record->out_of_memory || lx_error(record))
        return false;
    lx_outline *outline = record->outline;
    outline->first = first;
    outline->order = overlay->order;
    outline->plays = overlay->plays;
    outline->first_added = first_added;
    outline->replaced = overlay->replaced;
    outline->has_variations = layer.has_variations;
    outline->is_counted = true;
    outline->ply = ply;
    outline->last = (void *)plan->last;
    record->text = (const uint8_t *)overlay->text.data;
    record->length = (uint32_t)overlay->text.length;
    return true;
}

games_plan games_plan_tree(const games_tree *tree, bool path_only)
{
    return (games_plan){tree->steps,      0,          path_only ? tree->path.steps : NULL,
                        tree->path.depth, tree->tail, tree->path.position};
}

bool games_prepare_replacing(games_overlay *overlay, const ludex_record *record)
{
    if (!overlay->replaced && (overlay->replaced = lx_allocate(&overlay->allocator, record->node_count)))
        overlay->replaced_count = record->node_count;
    return overlay->replaced;
}

void games_free_overlay(games_overlay *overlay)
{
    lx_release(&overlay->allocator, overlay->order, overlay->order_capacity * sizeof *overlay->order);
    lx_release(&overlay->allocator, overlay->plays, overlay->play_capacity * sizeof *overlay->plays);
    lx_release(&overlay->allocator, overlay->replaced, overlay->replaced_count);
    lx_buffer_free(&overlay->text);
    *overlay = (games_overlay){.allocator = overlay->allocator};
}
