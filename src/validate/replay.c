/* Plays every line of a game by its rules, and keeps the moves beside the tree. The notation only words the
 * faults. */
#include "author/codes.h"
#include "author/validate.h"

static const lx_checks *checks_of(const lx_replay *replay)
{
    static const lx_checks none = {0};
    return replay->walk.game->checks ? replay->walk.game->checks : &none;
}

/* ---- Numbers and times ---- */

bool lx_is_first_wrong_number(lx_replay *replay)
{
    bool is_first = !replay->misnumbered;
    replay->misnumbered = true;
    return is_first;
}

/* Moves count from 1, or go on from those before the first position. */
static void check_number_node(lx_replay *replay, ludex_node number)
{
    ludex_record *record = replay->walk.record;
    const lx_line *line = replay->walk.line;
    int64_t written = lx_at(record, number)->value;
    if (!line->depth && !line->ply)
        replay->numbering = written - 1;
    int64_t expected = (int64_t)line->ply + 1 + replay->numbering;
    if (!line->depth && !line->ply && written != 1)
        expected = line->turn.number;
    if (written != expected && lx_is_first_wrong_number(replay))
        lx_report_node(record, &lx_move_number, number, "this is move %lld, not %lld", (long long)expected,
                       (long long)written);
}

/* A line's tally holds the step that was timed last, and its time. Some programs write a time twice. */
LX_INLINE void check_time(ludex_record *record, lx_line *line, ludex_node time)
{
    const lx_node *at = lx_at(record, time);
    if (line->step && line->tally[0] != line->step) {
        line->tally[0] = line->step;
        line->tally[1] = at->value;
    } else if (!line->step || line->tally[1] != at->value) {
        lx_report_node(record, &lx_stray_time, time, "%s",
                       line->step ? "the move already has a time, which counts"
                                  : "this time follows no move, and is passed over");
        lx_pass_over(record, at->start, at->end);
    }
}

/* ---- Moves ---- */

static LX_COLD bool judge_fault(lx_replay *replay, ludex_node move, unsigned fault)
{
    ludex_record *record = replay->walk.record;
    if (checks_of(replay)->judge_fault)
        return checks_of(replay)->judge_fault(replay, move, fault);
    lx_report_node(record, &lx_illegal_move, move, "%s is no legal move here", lx_quote_node(record, move));
    return false;
}

/* False if the line cannot go on. */
LX_INLINE bool play_move(lx_replay *replay, lx_line *line, ludex_node move)
{
    const lx_walk *walk = &replay->walk;
    const lx_outline *outline = walk->outline;
    const lx_node *at = lx_at(walk->record, move);
    if (outline->numbers && !lx_number_fits(outline->numbers[move], line->turn.number, line->turn.side) &&
        checks_of(replay)->weigh_number && !checks_of(replay)->weigh_number(replay, move))
        return false;
    if (LX_UNLIKELY(at->child))
        lx_walk_set_up(walk, move);
    unsigned fault = walk->game->rules->apply(line->position, at->value, &outline->plays[move]);
    if (LX_UNLIKELY(fault) && !judge_fault(replay, move, fault))
        return false;
    lx_pass_turn(line, line->turn);
    return true;
}

/* Most of a record is moves, times and comments. This goes through those with all that it needs in registers,
 * and leaves any other item to the walk. A variation must come right after its step. False if the line cannot
 * go on. */
static LX_NOINLINE bool play_plain_items(lx_replay *replay, lx_line *line)
{
    const lx_walk *walk = &replay->walk;
    const lx_node *nodes = walk->record->nodes;
    const ludex_node *order = walk->order;
    const uint8_t *parts = walk->game->parts;
    unsigned (*apply)(void *, uint32_t, lx_play *) = walk->game->rules->apply;
    lx_play *plays = walk->outline->plays;
    ludex_node item = line->next;
    for (ludex_node next; item; item = next) {
        const lx_node *at = &nodes[item];
        next = order ? order[item] : at->next;
        if (LX_LIKELY(parts[at->kind] == LX_MOVE)) {
            if (at->child || (order && parts[nodes[next].kind] == LX_VARIATION))
                break;
            line->step = line->move = item;
            unsigned fault = apply(line->position, at->value, &plays[item]);
            if (LX_UNLIKELY(fault) && !judge_fault(replay, item, fault))
                return false;
            lx_pass_turn(line, line->turn);
        } else if (parts[at->kind] == LX_TIME) {
            check_time(walk->record, line, item);
        } else if (parts[at->kind] != LX_COMMENT) {
            break;
        }
    }
    line->next = item;
    return true;
}

/* Lets the rules run through the plain moves of a main line whose nodes lie side by side. */
static void play_flat_line(lx_replay *replay, lx_line *line, ludex_node last_move)
{
    const lx_walk *walk = &replay->walk;
    lx_flat_line flat = {walk->record->nodes,  walk->outline->numbers, walk->outline->plays,
                         line->next,           walk->outline->line,    lx_at(walk->record, last_move)->kind,
                         walk->record->vectors};
    line->ply += walk->game->rules->play_run(line->position, &flat);
    line->turn = walk->game->rules->turn(line->position);
    line->next = flat.next == flat.end ? 0 : (ludex_node)flat.next;
}

/* ---- Lines ---- */

/* False if the line cannot go on. */
static bool enter_variation(lx_replay *replay, ludex_node variation)
{
    ludex_record *record = replay->walk.record;
    const lx_line *line = replay->walk.line;
    const lx_node *at = lx_at(record, variation);
    if (line->depth == LX_MAX_DEPTH)
        lx_report_span(record, &lx_nesting_too_deep, at->start, at->start + 1,
                       "nesting is limited to 1,000 levels");
    else if (!line->step && lx_find_item(record, at->child, LX_MOVE))
        lx_report_span(record, &lx_stray_variation, at->start, at->start + 1,
                       "a variation replaces the move before it, and there is none");
    else
        return lx_walk_enter(&replay->walk, at->child);
    return false;
}

/* Goes on to the end of the current line, through its variations as they come. False if it was given up. */
static bool play_on(lx_replay *replay)
{
    lx_walk *walk = &replay->walk;
    ludex_record *record = walk->record;
    const uint8_t *parts = walk->game->parts;
    const bool has_plain_items = !walk->outline->numbers && (walk->order || !walk->outline->has_variations);
    for (ludex_node item; (item = lx_walk_next(walk));) {
        lx_line *line = walk->line;
        lx_part part = (lx_part)parts[lx_at(record, item)->kind];
        if (LX_LIKELY(part == LX_MOVE)) {
            if (line->lost)
                lx_pass_turn(line, line->turn);
            else if (!play_move(replay, line, item) || (has_plain_items && !play_plain_items(replay, line)))
                return false;
            else if (replay->is_flat && line->next)
                play_flat_line(replay, line, item);
        } else if (part == LX_TIME) {
            check_time(record, line, item);
        } else if (part == LX_NUMBER && !line->ending) {
            check_number_node(replay, item);
        } else if (part == LX_ENDING) {
            /* A further ending may have a time of its own. */
            line->tally[0] = 0;
        } else if (part == LX_SETUP) {
            lx_walk_set_up(walk, item);
        } else if (part == LX_VARIATION && !enter_variation(replay, item)) {
            return false;
        }
    }
    return true;
}

/* Only the leftmost error counts. So once there is one, a line goes on only if it could hold an earlier one.
 */
static bool could_matter(const lx_replay *replay)
{
    const ludex_record *record = replay->walk.record;
    const lx_report *error = lx_error(record);
    ludex_node next = replay->walk.line->next;
    return !error || replay->walk.game->variations == LX_LISTED || lx_at(record, next)->start < error->start;
}

static void play_lines(lx_replay *replay)
{
    do
        if (could_matter(replay) && play_on(replay) && checks_of(replay)->end_line &&
            !replay->walk.line->lost)
            checks_of(replay)->end_line(replay);
    while (lx_walk_leave(&replay->walk) && !replay->walk.record->out_of_memory);
}

void lx_validate_game(ludex_record *record)
{
    const lx_game *game = record->notation->game;
    lx_outline *outline = record->outline;
    bool plays = game->rules && !lx_flag(record, &lx_syntax_only_option);
    /* Nested variations that are not played have been checked for depth by their scanner. */
    if (!plays && game->rules && game->variations == LX_NESTED && !record->notation->marks)
        return;
    lx_outline_of(record);
    if (plays) {
        outline->start = lx_take(record, 1, game->rules->position_size);
        outline->plays = lx_take(record, record->node_count, sizeof *outline->plays);
        outline->checked = !record->out_of_memory && game->start(record, outline->start);
    }
    lx_replay replay;
    if ((!outline->checked && (!outline->has_variations || lx_error(record))) ||
        !lx_walk_begin(&replay.walk, record, LX_WITH_VARIATIONS | LX_STEP_BY_STEP))
        return;
    replay.numbering = 0;
    replay.misnumbered = replay.sides_swapped = false;
    replay.is_flat =
        plays && outline->checked && outline->numbers && !outline->has_variations && game->rules->play_run;
    outline->last = replay.walk.line->position;
    const lx_line *main_line = replay.walk.line;
    play_lines(&replay);
    if (!outline->is_counted && !lx_error(record)) {
        outline->ply = (uint32_t)main_line->ply;
        outline->is_counted = true;
    }
}
