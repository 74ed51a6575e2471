/* The position at any step. Only one line's positions are kept, and only some of those, so a step near the
 * last one costs the same however deep it lies. */
#include "games/held/steps.h"

static const lx_rules *played_rules(const games_tree *tree)
{
    return tree->record->outline->checked ? tree->record->notation->game->rules : NULL;
}

static char *checkpoint_at(const games_tree *tree, size_t depth)
{
    return tree->path.checkpoints + depth / GAMES_STRIDE * played_rules(tree)->position_size;
}

static bool make_room_for_path(games_tree *tree, size_t depth)
{
    games_path *path = &tree->path;
    const lx_rules *rules = played_rules(tree);
    if (LX_LIKELY(depth < path->capacity))
        return true;
    size_t capacity = 2 * depth + GAMES_STRIDE, size = rules ? rules->position_size : 0;
    char *checkpoints = rules ? lx_grow(&tree->allocator, path->checkpoints, &path->checkpoint_capacity,
                                        capacity / GAMES_STRIDE + 1, size)
                              : NULL;
    if (rules && !checkpoints)
        return false;
    path->checkpoints = checkpoints;
    if (rules && ((!path->position && !(path->position = lx_allocate(&tree->allocator, size))) ||
                  (!path->spare && !(path->spare = lx_allocate(&tree->allocator, size)))))
        return false;
    uint32_t *steps = lx_allocate(&tree->allocator, capacity * sizeof *steps);
    if (!steps)
        return false;
    if (path->steps)
        memcpy(steps, path->steps, (path->depth + 1) * sizeof *steps);
    lx_release(&tree->allocator, path->steps, path->capacity * sizeof *steps);
    path->steps = steps;
    path->capacity = capacity;
    return true;
}

void games_free_path(games_tree *tree)
{
    games_path *path = &tree->path;
    size_t size = path->checkpoints ? tree->record->notation->game->rules->position_size : 0;
    lx_release(&tree->allocator, path->steps, path->capacity * sizeof *path->steps);
    lx_release(&tree->allocator, path->checkpoints, path->checkpoint_capacity * size);
    lx_release(&tree->allocator, path->position, size);
    lx_release(&tree->allocator, path->spare, size);
}

static void apply_trailing_setups(const games_tree *tree, uint32_t step, void *position)
{
    ludex_record *record = tree->record;
    for (ludex_node item = games_items_after(tree, step); games_is_trailing(record, item, LX_MOVE);
         item = lx_next_item(record, item))
        if (lx_part_of(record, item) == LX_SETUP)
            record->notation->game->set_up(record, item, position);
}

static void take_step(const games_tree *tree, uint32_t step, void *position)
{
    ludex_record *record = tree->record;
    const lx_game *game = record->notation->game;
    const games_step *taken = &tree->steps[step];
    if (game->set_up && taken->source)
        game->set_up(record, games_step_node(record, taken->source), position);
    if (taken->play && game->rules->remake)
        game->rules->remake(position, taken->play);
    else if (taken->play)
        game->rules->make(position, taken->play, &(lx_move){0});
    if (game->set_up)
        apply_trailing_setups(tree, step, position);
}

/* A position that keeps its past has room for a line of some length, and a longer line needs a new one. */
static bool prepare_start(games_tree *tree)
{
    ludex_record *record = tree->record;
    const lx_game *game = record->notation->game;
    games_path *path = &tree->path;
    if (game->rules->remake) {
        bool muted = record->muted;
        record->outline->longest_line = path->capacity + 2;
        record->muted = true;
        bool is_started = game->start(record, path->spare);
        record->muted = muted;
        if (!is_started)
            return false;
    }
    memcpy(path->checkpoints, game->rules->remake ? path->spare : record->outline->start,
           game->rules->position_size);
    if (game->set_up)
        apply_trailing_setups(tree, 0, path->checkpoints);
    path->room = game->rules->remake ? path->capacity : SIZE_MAX;
    return true;
}

static void keep_checkpoint(games_tree *tree)
{
    if (tree->path.depth % GAMES_STRIDE == 0)
        memcpy(checkpoint_at(tree, tree->path.depth), tree->path.position, played_rules(tree)->position_size);
}

bool games_go_to(games_tree *tree, uint32_t step)
{
    games_path *path = &tree->path;
    size_t depth = tree->places[step].depth, shared = depth;
    if (LX_LIKELY(depth == path->depth && depth < path->room && path->steps[depth] == step))
        return true;
    const lx_rules *rules = played_rules(tree);
    bool starts_anew = rules && depth >= path->room;
    if (!make_room_for_path(tree, depth) || (starts_anew && !prepare_start(tree)))
        return false;
    for (; shared > path->depth || path->steps[shared] != step; step = tree->places[step].parent)
        path->steps[shared--] = step;
    if (!rules) {
        path->depth = depth;
        return true;
    }
    if (starts_anew || shared < path->depth) {
        path->depth = starts_anew ? 0 : shared - shared % GAMES_STRIDE;
        memcpy(path->position, checkpoint_at(tree, path->depth), rules->position_size);
    }
    while (path->depth < depth) {
        take_step(tree, path->steps[++path->depth], path->position);
        keep_checkpoint(tree);
    }
    return true;
}

bool games_go_on(games_tree *tree, uint32_t child)
{
    games_path *path = &tree->path;
    if (LX_UNLIKELY(path->depth + 1 >= LX_MIN(path->capacity, path->room)))
        return games_go_to(tree, child);
    void *before = path->position;
    path->position = path->spare;
    path->spare = before;
    path->steps[++path->depth] = child;
    keep_checkpoint(tree);
    return true;
}

/* The endings that the path shows from the checkpoint at this depth on. */
static unsigned find_endings_since(games_tree *tree, size_t depth, unsigned wanted)
{
    const games_path *path = &tree->path;
    lx_buffer *plays = &tree->record->scratch;
    lx_buffer_clear(plays);
    for (size_t i = depth + 1; i <= path->depth; i++)
        if (tree->steps[path->steps[i]].play)
            lx_put_bytes(plays, &tree->steps[path->steps[i]].play, sizeof(lx_play));
    tree->record->out_of_memory |= plays->failed;
    lx_history history = {checkpoint_at(tree, depth), path->position, (const lx_play *)(void *)plays->data,
                          plays->length / sizeof(lx_play)};
    return plays->failed ? 0 : played_rules(tree)->find_endings(&history, wanted) & wanted;
}

/* A repetition is usually recent, so the search goes further back only while it finds none. */
unsigned games_endings_here(games_tree *tree, unsigned wanted)
{
    const lx_rules *rules = played_rules(tree);
    size_t depth = tree->path.depth;
    if (!rules || !rules->find_endings)
        return 0;
    wanted &= rules->endings;
    size_t reach = rules->reach ? LX_MIN(rules->reach(tree->path.position), depth) : depth;
    for (size_t window = rules->reach ? GAMES_STRIDE : depth;; window *= 2) {
        size_t from = depth - LX_MIN(window, reach);
        unsigned endings = find_endings_since(tree, from - from % GAMES_STRIDE, wanted);
        if (window >= reach || !(wanted & ~endings & LX_REPETITION))
            return endings;
    }
}
