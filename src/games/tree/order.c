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

/* The latest line from the game's start, as a list of the places where a variation could hang. */
typedef struct listed_path {
    ludex_node *anchors; /* By ply: the step, or its latest variation; 0 at an end that has no node. */
    uint32_t reach;      /* The moves of the line. */
    ludex_node line, last_item;
} listed_path;

/* `variation` is the one that the line belongs to, or 0. The next for the same step will be its sibling. */
static void follow_line(const ludex_record *record, listed_path *path, ludex_node line, uint32_t ply,
                        ludex_node variation)
{
    uint32_t start = ply;
    path->line = line;
    path->last_item = path->anchors[ply] = 0;
    LX_FOR_CHILDREN (item, record, line) {
        lx_part part = lx_part_of(record, item);
        if (part == LX_MOVE) {
            path->anchors[ply++] = item;
            path->anchors[ply] = 0;
        } else if (part == LX_ENDING && !path->anchors[ply]) {
            path->anchors[ply] = item;
        }
        path->last_item = item;
    }
    path->reach = ply;
    if (variation)
        path->anchors[start] = variation;
}

/* A variation may go on where its line merely stops, so that line gets an ending without text, outside the
 * tree. */
static ludex_node add_silent_ending(ludex_record *record, lx_outline *outline, const listed_path *path)
{
    uint32_t kind = 0;
    while (kind + 1 < LX_MOST_KINDS && record->notation->game->parts[kind] != LX_ENDING)
        kind++;
    ludex_node ending = lx_leaf(record, kind, 0, 0, 0).first;
    *(path->last_item ? &outline->order[path->last_item] : &outline->first) = ending;
    return ending;
}

static void order_listed(ludex_record *record, lx_outline *outline)
{
    int64_t numbering = lx_numbering_of(record);
    listed_path path = {.anchors = lx_take(record, record->node_count, sizeof *path.anchors)};
    ludex_node *order = outline->order = copy_order(record, lx_count_children(record, record->root));
    if (!order || !path.anchors)
        return;
    follow_line(record, &path, outline->line, 0, 0);
    for (ludex_node variation = outline->line; (variation = lx_at(record, variation)->next);) {
        ludex_node branch = lx_at(record, variation)->child, line = lx_at(record, branch)->next;
        int64_t ply = (int64_t)lx_at(record, branch)->value - 1 - numbering;
        if (ply < 0 || ply > path.reach) {
            lx_report_misplaced(record, branch, path.reach + numbering);
            break;
        }
        ludex_node anchor = path.anchors[ply] ? path.anchors[ply] : add_silent_ending(record, outline, &path);
        order[variation] = order[anchor];
        order[anchor] = variation;
        order[branch] = lx_at(record, line)->child;
        follow_line(record, &path, line, (uint32_t)ply, variation);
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
