/* Going through a game's steps and variations, with the position at each. */
#include "author/hash.h"
#include "games/game.h"

/* NULL without memory. */
static lx_line *new_line(const lx_walk *walk, bool with_positions)
{
    lx_line *line = lx_take_zeroed(walk->record, 1, sizeof *line);
    if (!line || !with_positions)
        return line;
    size_t size = walk->game->rules->position_size;
    line->position = lx_take(walk->record, 1, size);
    line->before = walk->flags & LX_WITH_VARIATIONS ? lx_take(walk->record, 1, size) : NULL;
    return walk->record->out_of_memory ? NULL : line;
}

static void copy_position(const lx_walk *walk, void *to, const void *from)
{
    if (to && from)
        memcpy(to, from, walk->game->rules->position_size);
}

/* Starts `line` at this item, in the state that `fork` had before its latest step. */
static void start_line(const lx_walk *walk, lx_line *line, ludex_node first, const lx_line *fork,
                       const void *position)
{
    *line = (lx_line){.outer = line->outer,
                      .inner = line->inner,
                      .first = first,
                      .next = first,
                      .depth = fork->depth + 1,
                      .lost = fork->lost,
                      .ply = fork->ply_before,
                      .ply_before = fork->ply_before,
                      .turn = fork->turn_before,
                      .turn_before = fork->turn_before,
                      .position = line->position,
                      .before = line->before,
                      .tally = {fork->tally[0], fork->tally[1]}};
    if (!line->lost)
        copy_position(walk, line->position, position);
}

/* ---- Forks ---- */

/* The first variation from this item up to the next step, or 0. */
static ludex_node find_variation(const ludex_record *record, ludex_node item)
{
    while (item && lx_part_of(record, item) < LX_VARIATION)
        item = lx_next_item(record, item);
    return item && lx_part_of(record, item) == LX_VARIATION ? item : 0;
}

/* Keeps the line as it is before its latest step, until that step's variations have their turn. */
static void put_off_fork(lx_walk *walk, ludex_node variation)
{
    const lx_line *line = walk->line;
    lx_line *fork = walk->spare ? walk->spare : new_line(walk, line->position);
    if (!fork)
        return;
    walk->spare = fork->outer;
    fork->outer = walk->waiting;
    walk->waiting = fork;
    start_line(walk, fork, variation, line, line->position);
    fork->depth = line->depth;
}

bool lx_walk_next_line(lx_walk *walk)
{
    lx_line *fork = walk->waiting;
    if (!fork)
        return false;
    start_line(walk, walk->line, lx_at(walk->record, fork->next)->child, fork, fork->position);
    fork->next = find_variation(walk->record, lx_next_item(walk->record, fork->next));
    if (!(walk->line->has_sibling = fork->next)) {
        walk->waiting = fork->outer;
        fork->outer = walk->spare;
        walk->spare = fork;
    }
    return true;
}

bool lx_walk_enter(lx_walk *walk, ludex_node first)
{
    lx_line *outer = walk->line, *line = outer->inner ? outer->inner : new_line(walk, outer->position);
    if (!line)
        return false;
    walk->line = outer->inner = line;
    line->outer = outer;
    start_line(walk, line, first, outer, outer->step ? outer->before : outer->position);
    return true;
}

bool lx_walk_leave(lx_walk *walk)
{
    if (!walk->line->outer)
        return false;
    walk->line = walk->line->outer;
    return true;
}

/* ---- Items ---- */

LX_INLINE bool sees_variations(const lx_walk *walk)
{
    return walk->flags & (LX_WITH_VARIATIONS | LX_LINE_BY_LINE);
}

/* False if an edit ends the line before this step. */
bool lx_walk_prepare_fork(lx_walk *walk, ludex_node step, lx_part part)
{
    lx_line *line = walk->line;
    ludex_node variation = find_variation(walk->record, lx_next_item(walk->record, step));
    if (variation && line->ply >= walk->max_ply && part == LX_SETUP)
        return false;
    line->leads = !line->step;
    line->forks = variation && line->ply < walk->max_ply;
    line->ply_before = line->ply;
    line->turn_before = line->turn;
    if (line->forks && walk->flags & LX_LINE_BY_LINE)
        put_off_fork(walk, variation);
    else if (line->forks && !line->lost)
        copy_position(walk, line->before, line->position);
    return true;
}

/* ---- Moves ---- */

void lx_walk_set_up(const lx_walk *walk, ludex_node step)
{
    if (walk->game->set_up && !walk->line->lost && lx_at(walk->record, step)->child)
        walk->game->set_up(walk->record, step, walk->line->position);
}

/* A setup at which the line forks must wait, since its variations start from the position before it; unless
 * no move follows that could apply it. */
static void apply_coming_setups(lx_walk *walk)
{
    const ludex_record *record = walk->record;
    lx_line *line = walk->line;
    /* The latest step's variations keep their place in the walk, so the setups after them will be applied
     * again. */
    bool keeps_place = false, ends = false;
    LX_FOR_ITEMS (item, record, line->next) {
        if (lx_part_of(record, item) == LX_VARIATION) {
            keeps_place |= sees_variations(walk);
            continue;
        }
        if (lx_part_of(record, item) != LX_SETUP)
            return;
        bool forks = find_variation(record, lx_next_item(record, item));
        if (forks && !ends && (sees_variations(walk) || lx_find_item(record, item, LX_MOVE)))
            return;
        ends |= forks;
        lx_walk_set_up(walk, item);
        if (!keeps_place) {
            line->step = item;
            line->next = lx_next_item(record, item);
        }
    }
}

bool lx_walk_next_move(lx_walk *walk, ludex_node *move)
{
    while ((*move = lx_walk_next(walk)) && *move != walk->line->move)
        if (lx_part_of(walk->record, *move) == LX_SETUP)
            lx_walk_set_up(walk, *move);
    return *move;
}

ludex_node games_next_step(lx_walk *walk)
{
    do {
        for (ludex_node item; (item = lx_walk_next(walk));) {
            lx_part part = lx_part_of(walk->record, item);
            if (part >= LX_SETUP)
                return item;
            if (part == LX_VARIATION && !lx_walk_enter(walk, lx_at(walk->record, item)->child))
                return 0;
        }
    } while (lx_walk_leave(walk));
    return 0;
}

void games_spell_unplayed(ludex_record *record, ludex_node move, lx_move *written)
{
    if (record->notation->game->spell_unplayed && !lx_is_added(record, move)) {
        record->notation->game->spell_unplayed(record, move, written);
        return;
    }
    if (written->text)
        lx_put_utf8(written->text, lx_text(record, move));
    written->identity = lx_hash(lx_text(record, move));
}

/* The move of a game that was not checked, or 0. It is tried on a copy, since only `make` tells of a move. */
static LX_NOINLINE lx_play resolve_move(lx_walk *walk, ludex_node move)
{
    lx_play play = 0;
    copy_position(walk, walk->trial, walk->line->position);
    walk->game->rules->apply(walk->trial, lx_at(walk->record, move)->value, &play);
    return play;
}

lx_move lx_walk_play(lx_walk *walk, ludex_node move, lx_buffer *text, lx_buffer *coordinates)
{
    lx_line *line = walk->line;
    const lx_outline *outline = walk->outline;
    lx_move played = {.turn = line->turn, .text = text, .coordinates = coordinates};
    lx_walk_set_up(walk, move);
    lx_play play = line->lost ? 0 : outline->checked ? outline->plays[move] : resolve_move(walk, move);
    if (LX_UNLIKELY(!play)) {
        line->lost = true;
        games_spell_unplayed(walk->record, move, &played);
    } else {
        if (text && outline->spell) {
            outline->spell(walk->record, line->position, play, text);
            played.text = NULL;
        }
        played.identity = play;
        walk->game->rules->make(line->position, play, &played);
        if (walk->game->set_up)
            apply_coming_setups(walk);
    }
    lx_pass_turn(line, played.turn);
    return played;
}

/* ---- Beginning ---- */

static bool find_start(lx_walk *walk, void *position)
{
    ludex_record *record = walk->record;
    if (walk->outline->checked) {
        copy_position(walk, position, walk->outline->start);
        return true;
    }
    bool muted = record->muted;
    record->muted = true;
    bool known = walk->game->start(record, position);
    record->muted = muted;
    return known && (walk->trial = lx_take(record, 1, walk->game->rules->position_size));
}

bool lx_walk_begin(lx_walk *walk, ludex_record *record, unsigned flags)
{
    const lx_game *game = record->notation->game;
    const lx_outline *outline = lx_outline_of(record);
    const lx_edit *edit = lx_edit_of(record);
    if (!outline->has_variations || edit->strip & LX_STRIP_VARIATIONS)
        flags &= ~(unsigned)(LX_WITH_VARIATIONS | LX_LINE_BY_LINE);
    *walk = (lx_walk){.record = record,
                      .game = game,
                      .outline = outline,
                      .order = outline->order,
                      .max_ply = edit->max_ply,
                      .flags = flags};
    bool plays = game->rules && !(flags & LX_NO_POSITIONS) && (outline->checked || flags & LX_TRY_UNCHECKED);
    lx_line *line = walk->line = new_line(walk, plays);
    if (!line)
        return false;
    line->first = line->next = outline->first;
    line->lost = !plays || !find_start(walk, line->position);
    if (game->rules && outline->checked)
        line->turn = game->rules->turn(outline->start);
    else
        line->turn = game->first_turn ? game->first_turn(record) : (lx_turn){LUDEX_FIRST, 1};
    line->turn_before = line->turn;
    if (!line->lost && game->set_up && !(flags & LX_STEP_BY_STEP))
        apply_coming_setups(walk);
    return !record->out_of_memory;
}
