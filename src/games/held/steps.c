#include "games/held/steps.h"

/* ---- The steps of a record ---- */

ludex_node games_step_node(const ludex_record *record, ludex_node item)
{
    while (item && lx_part_of(record, item) < LX_ENDING)
        item = lx_next_item(record, item);
    return item;
}

lx_part games_part_of_step(const ludex_record *record, const games_step *step)
{
    if (step->source)
        return lx_part_of(record, games_step_node(record, step->source));
    if (step->play || games_find_remark(step, LX_MOVE))
        return LX_MOVE;
    return games_find_remark(step, LX_SETUP) ? LX_SETUP : LX_OTHER;
}

ludex_node games_items_after(const games_tree *tree, uint32_t step)
{
    const ludex_record *record = tree->record;
    ludex_node source = tree->steps[step].source;
    if (!step)
        return record->outline->first;
    return source ? lx_next_item(record, games_step_node(record, source)) : 0;
}

static bool forks_at(const ludex_record *record, ludex_node step)
{
    ludex_node item = lx_next_item(record, step);
    while (item && lx_part_of(record, item) < LX_VARIATION)
        item = lx_next_item(record, item);
    return item && lx_part_of(record, item) == LX_VARIATION;
}

bool games_is_trailing(const ludex_record *record, ludex_node item, lx_part of_step)
{
    lx_part part = item ? lx_part_of(record, item) : LX_MOVE;
    if (part == LX_SETUP)
        return !forks_at(record, item);
    return part < LX_ENDING || (part == LX_ENDING && of_step == LX_ENDING);
}

/* Where lines have no endings of their own, a result is the game's and no step. */
static bool is_step(const ludex_record *record, ludex_node node)
{
    return node && (lx_part_of(record, node) != LX_ENDING || games_forms_of(record)->tells_ending);
}

ludex_node games_tail_of(const ludex_record *record)
{
    return games_forms_of(record)->tells_ending ? 0 : lx_find_item(record, record->outline->first, LX_ENDING);
}

/* Makes the step that this item leads to. */
static bool load_step(games_tree *tree, uint32_t parent, ludex_node item, uint32_t *added)
{
    const ludex_record *record = tree->record;
    ludex_node node = games_step_node(record, item);
    bool is_move = lx_part_of(record, node) == LX_MOVE;
    if (!(*added = games_new_step(tree, parent, is_move)))
        return false;
    tree->steps[*added].source = item;
    tree->steps[*added].play = is_move && record->outline->checked ? record->outline->plays[node] : 0;
    return true;
}

/* Adds a step's variations as its siblings, and the next step of its line as its child. */
static bool load_neighbours(games_tree *tree, uint32_t step, uint64_t max_ply)
{
    const ludex_record *record = tree->record;
    lx_part part = games_part_of_step(record, &tree->steps[step]);
    ludex_node item = games_items_after(tree, step);
    uint32_t added;
    for (uint32_t previous = step; games_is_trailing(record, item, part); item = lx_next_item(record, item)) {
        ludex_node first = lx_at(record, item)->child;
        if (!step || lx_part_of(record, item) != LX_VARIATION ||
            !is_step(record, games_step_node(record, first)))
            continue;
        if (!load_step(tree, tree->places[step].parent, first, &added))
            return false;
        tree->steps[added].sibling = tree->steps[previous].sibling;
        previous = tree->steps[previous].sibling = added;
    }
    bool is_cut = tree->places[step].ply >= max_ply;
    if (!is_step(record, item) || (is_cut && lx_part_of(record, item) != LX_ENDING))
        return true;
    if (!load_step(tree, step, item, &added))
        return false;
    tree->steps[step].child = added;
    return true;
}

/* A move at the limit may still stand beside an ending. */
static void cut_beyond(games_tree *tree, uint64_t max_ply)
{
    for (uint32_t step = 1; step < tree->count; step++)
        if (tree->places[step].ply > max_ply && tree->places[step].generation % 2 == 0)
            games_remove_step(tree, step);
}

bool games_load_tree(games_tree *tree, ludex_record *record, ludex_allocator allocator, uint64_t max_ply)
{
    lx_outline_of(record);
    *tree = (games_tree){.record = record, .allocator = allocator};
    games_new_step(tree, 0, false);
    if (!tree->count || record->out_of_memory)
        return false;
    for (uint32_t step = 0; step < tree->count; step++)
        if (!load_neighbours(tree, step, max_ply))
            return false;
    if (games_forms_of(record)->tells_ending)
        cut_beyond(tree, max_ply);
    if (record->outline->line == record->root)
        tree->tail = games_tail_of(record);
    return true;
}

void games_free_tree(games_tree *tree)
{
    for (size_t i = 0; i < tree->count; i++)
        games_free_remarks(&tree->allocator, tree->steps[i].remarks);
    games_free_path(tree);
    ludex_parser_free(tree->mover);
    lx_release(&tree->allocator, tree->steps, tree->capacity * sizeof *tree->steps);
    lx_release(&tree->allocator, tree->places, tree->place_capacity * sizeof *tree->places);
    *tree = (games_tree){.allocator = tree->allocator};
}

/* ---- Changing the tree ---- */

static bool make_room_for_step(games_tree *tree)
{
    size_t needed = tree->count + 1;
    if (LX_LIKELY(needed <= LX_MIN(tree->capacity, tree->place_capacity)))
        return true;
    games_step *steps = needed < UINT32_MAX
                            ? lx_grow(&tree->allocator, tree->steps, &tree->capacity, needed, sizeof *steps)
                            : NULL;
    if (!steps)
        return false;
    tree->steps = steps;
    games_place *places =
        lx_grow(&tree->allocator, tree->places, &tree->place_capacity, needed, sizeof *places);
    tree->places = places ? places : tree->places;
    return places;
}

uint32_t games_new_step(games_tree *tree, uint32_t parent, bool is_move)
{
    uint32_t step = tree->unused, generation = 0;
    if (step) {
        tree->unused = tree->steps[step].sibling;
        generation = tree->places[step].generation + 1;
    } else if (make_room_for_step(tree)) {
        step = (uint32_t)tree->count++;
    } else {
        return 0;
    }
    tree->added++;
    const games_place *above = &tree->places[parent];
    tree->steps[step] = (games_step){0};
    tree->places[step] =
        step ? (games_place){parent, above->depth + 1, above->ply + is_move, generation} : (games_place){0};
    return step;
}

void games_unlink_step(games_tree *tree, uint32_t step)
{
    uint32_t *link = &tree->steps[tree->places[step].parent].child;
    while (*link != step)
        link = &tree->steps[*link].sibling;
    *link = tree->steps[step].sibling;
    tree->steps[step].sibling = 0;
}

void games_remove_step(games_tree *tree, uint32_t step)
{
    games_step *steps = tree->steps;
    games_path *path = &tree->path;
    size_t depth = tree->places[step].depth;
    /* The number of the step will be used again, so the path must leave it. Going back takes no memory. */
    if (path->steps && depth <= path->depth && path->steps[depth] == step)
        games_go_to(tree, tree->places[step].parent);
    games_unlink_step(tree, step);
    for (uint32_t waiting = step; (step = waiting);) {
        waiting = steps[step].sibling;
        for (uint32_t child = steps[step].child, next; child; child = next) {
            next = steps[child].sibling;
            steps[child].sibling = waiting;
            waiting = child;
        }
        games_free_remarks(&tree->allocator, steps[step].remarks);
        steps[step] = (games_step){.sibling = tree->unused};
        tree->places[step].generation++;
        tree->unused = step;
    }
}

uint32_t games_opening_move(const games_tree *tree)
{
    uint32_t step = tree->steps[0].child;
    return step && games_part_of_step(tree->record, &tree->steps[step]) == LX_MOVE ? step : 0;
}

uint32_t games_next_leaf(const games_tree *tree, uint32_t step)
{
    if (step) {
        while (step && !tree->steps[step].sibling)
            step = tree->places[step].parent;
        if (!(step = tree->steps[step].sibling))
            return 0;
    }
    while (tree->steps[step].child)
        step = tree->steps[step].child;
    return step;
}

/* ---- Remarks ---- */

games_remark *games_new_remark(const ludex_allocator *allocator, lx_part part, ludex_text text)
{
    games_remark *remark =
        text.length < INT32_MAX ? lx_allocate(allocator, sizeof *remark + text.length) : NULL;
    if (!remark)
        return NULL;
    remark->length = (uint32_t)text.length;
    remark->part = (uint8_t)part;
    if (text.length)
        memcpy(remark->text, text.data, text.length);
    return remark;
}

void games_free_remarks(const ludex_allocator *allocator, games_remark *first)
{
    for (games_remark *next; first; first = next) {
        next = first->next;
        lx_release(allocator, first, sizeof *first + first->length);
    }
}

games_remark *games_find_remark(const games_step *step, lx_part part)
{
    games_remark *remark = step->remarks;
    while (remark && remark->part != part)
        remark = remark->next;
    return remark;
}
