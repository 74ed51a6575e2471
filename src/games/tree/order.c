/* The order of play. However a notation writes a variation, here it is the item after the step that it
 * replaces. Where that is not the order of the tree, it is kept in an array beside it. */
#include "games/game.h"

/* An order that is the tree's own to begin with, with room for that many further nodes. */
static ludex_node *copy_order(ludex_record *record, size_t more)
{
    const size_t count = record->node_count;
    const lx_node *nodes = record->nodes;
    ludex_node *order = lx_take_zeroed(record, count + more, sizeof *order);
    for (size_t node = 1; order && node < count; node++)
        order[node] = nodes[node].next;
    return order;
}

static ludex_node find_part(const ludex_record *record, ludex_node first, lx_part part)
{
    while (first && lx_part_of(record, first) != part)
        first = lx_at(record, first)->next;
    return first;
}

/* ---- LX_FORKED ---- */

/* The first of these trees goes on from a step, and the others follow its first step. */
static void order_fork(const ludex_record *record, ludex_node *order, const lx_node *onward)
{
    ludex_node last = onward->next;
    while (lx_at(record, last)->next)
        last = lx_at(record, last)->next;
    order[last] = order[onward->child];
    order[onward->child] = onward->next;
}

/* Inner trees are made first, so each is in order before the one around it is. */
static void order_forks(ludex_record *record, lx_outline *outline)
{
    ludex_node *order = outline->order = copy_order(record, 0);
    const uint8_t *parts = record->notation->game->parts;
    const lx_node *nodes = record->nodes;
    for (ludex_node tree = 1; order && tree < record->node_count; tree++) {
        if (parts[nodes[tree].kind] != LX_VARIATION)
            continue;
        ludex_node step = nodes[tree].child;
        while (nodes[step].next && parts[nodes[nodes[step].next].kind] != LX_VARIATION)
            step = nodes[step].next;
        const lx_node *onward = &nodes[nodes[step].next];
        order[step] = onward->child;
        if (onward->next)
            order_fork(record, order, onward);
    }
}

/* ---- LX_LISTED ---- */

/* A line that a later variation may still belong to. */
typedef struct listed_line {
    ludex_node
        *anchors; /* By ply from `start`: the step, or its latest variation; 0 at an end without a node. */
    uint32_t start, end; /* The moves before it, and up to its end. */
    uint32_t reach;      /* The plies before this one have a step here or in a line around it. */
    ludex_node last_item;
} listed_line;

static listed_line list_line(const ludex_record *record, ludex_node line, ludex_node *anchors, uint32_t start)
{
    listed_line listed = {anchors, start, start, 0, 0};
    *anchors = 0;
    LX_FOR_CHILDREN (item, record, line) {
        lx_part part = lx_part_of(record, item);
        if (part == LX_MOVE) {
            *anchors++ = item;
            *anchors = 0;
            listed.end++;
        } else if (part == LX_ENDING && !*anchors) {
            *anchors = item;
        }
        listed.last_item = item;
    }
    listed.reach = listed.end + (*anchors != 0);
    return listed;
}

/* A variation belongs to the nearest line that has its move. Failing that, it goes on where a line stops. */
static listed_line *find_owner(listed_line *main_line, listed_line *line, uint32_t ply)
{
    bool has_step = ply < line->reach;
    while (line > main_line &&
           (ply <= line->start || ply > line->end || (has_step && !line->anchors[ply - line->start])))
        line--;
    return ply <= line->end ? line : NULL;
}

/* A line that merely stops gets an ending without text, outside the tree. */
static ludex_node add_silent_ending(ludex_record *record, lx_outline *outline, const listed_line *line)
{
    uint32_t kind = 0;
    while (kind + 1 < LX_MOST_KINDS && record->notation->game->parts[kind] != LX_ENDING)
        kind++;
    ludex_node ending = lx_leaf(record, kind, 0, 0, 0).first;
    *(line->last_item ? &outline->order[line->last_item] : &outline->first) = ending;
    return ending;
}

static void order_listed(ludex_record *record, lx_outline *outline)
{
    int64_t numbering = lx_numbering_of(record);
    uint32_t line_count = lx_count_children(record, record->root);
    listed_line *lines = lx_take(record, line_count, sizeof *lines), *latest = lines;
    ludex_node *anchors = lx_take(record, record->node_count, sizeof *anchors);
    ludex_node *order = outline->order = copy_order(record, line_count);
    if (!order || !anchors || !lines)
        return;
    *latest = list_line(record, outline->line, anchors, 0);
    for (ludex_node variation = outline->line; (variation = lx_at(record, variation)->next);) {
        ludex_node branch = lx_at(record, variation)->child, line = lx_at(record, branch)->next;
        int64_t ply = (int64_t)lx_at(record, branch)->value - 1 - numbering;
        listed_line *owner = ply < 0 ? NULL : find_owner(lines, latest, (uint32_t)ply);
        if (!owner) {
            lx_report_misplaced(record, branch, latest->end + numbering);
            break;
        }
        ludex_node *anchor = &owner->anchors[ply - owner->start];
        *anchor = *anchor ? *anchor : add_silent_ending(record, outline, owner);
        order[variation] = order[*anchor];
        order[*anchor] = variation;
        order[branch] = lx_at(record, line)->child;
        *anchor = variation;
        latest = owner + 1;
        *latest = list_line(record, line, owner->anchors + (owner->end - owner->start) + 1, (uint32_t)ply);
        latest->reach = LX_MAX(latest->reach, owner->reach);
    }
    order[0] = 0;
}

int64_t lx_numbering_of(ludex_record *record)
{
    ludex_node number = find_part(record, lx_at(record, lx_outline_of(record)->line)->child, LX_NUMBER);
    return number ? (int64_t)lx_at(record, number)->value - 1 : 0;
}

/* ---- The outline ---- */

static LX_NOINLINE void order_items(ludex_record *record, lx_outline *outline)
{
    lx_variation_style style = record->notation->game->variations;
    ludex_node top = lx_at(record, record->root)->child;
    ludex_node line = find_part(record, top, style == LX_FORKED ? LX_VARIATION : LX_LINE);
    outline->is_ordered = true;
    outline->line = line ? line : record->root;
    outline->first = lx_at(record, outline->line)->child;
    if (style == LX_LISTED)
        outline->has_variations = lx_at(record, outline->line)->next;
    else if (!outline->is_counted)
        outline->has_variations = find_part(record, outline->first, LX_VARIATION);
    if (outline->has_variations && style != LX_NESTED)
        (style == LX_FORKED ? order_forks : order_listed)(record, outline);
}

lx_outline *lx_outline_of(ludex_record *record)
{
    if (!record->outline->is_ordered)
        order_items(record, record->outline);
    return record->outline;
}

ludex_node lx_find_item(const ludex_record *record, ludex_node first, lx_part part)
{
    while (first && lx_part_of(record, first) != part)
        first = lx_next_item(record, first);
    return first;
}

uint64_t lx_ply(ludex_record *record)
{
    if (record->outline->is_counted)
        return record->outline->ply;
    lx_outline *outline = lx_outline_of(record);
    outline->ply = 0;
    LX_FOR_ITEMS (item, record, outline->first)
        outline->ply += lx_part_of(record, item) == LX_MOVE;
    outline->is_counted = true;
    return outline->ply;
}
