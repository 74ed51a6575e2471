/* From the text of a move to a step, and back. */
#include "core/parser.h"
#include "games/held/steps.h"

ludex_record *games_move_record(games_tree *tree, ludex_text text)
{
    enum { LONGEST_QUOTED = 1 << 16 };
    if (LX_UNLIKELY(!tree->mover) && lx_new_trial_parser(&tree->mover, tree->record) != LUDEX_OK) {
        ludex_parser_free(tree->mover);
        tree->mover = NULL;
        return NULL;
    }
    ludex_record *record = &tree->mover->record;
    lx_record_reset(record, (const uint8_t *)text.data, LX_MIN(text.length, LONGEST_QUOTED));
    record->analysis = tree->record->analysis;
    return record;
}

/* Makes the move in the spare position. */
static void tell_of_play(games_tree *tree, lx_play play, lx_move *told)
{
    const ludex_record *record = tree->record;
    const lx_rules *rules = record->notation->game->rules;
    lx_buffer *text = told->text;
    told->turn = rules->turn(tree->path.position);
    if (text && record->outline->spell) {
        record->outline->spell(record, tree->path.position, play, text);
        told->text = NULL;
    }
    rules->make(memcpy(tree->path.spare, tree->path.position, rules->position_size), play, told);
    told->text = text;
}

bool games_spell_step(games_tree *tree, uint32_t step, lx_move *told)
{
    ludex_record *record = tree->record;
    const lx_game *game = record->notation->game;
    const games_step *spelt = &tree->steps[step];
    if (spelt->play) {
        if (!games_go_to(tree, tree->places[step].parent))
            return false;
        tell_of_play(tree, spelt->play, told);
        return true;
    }
    ludex_node node = games_step_node(record, spelt->source);
    size_t node_count = record->node_count;
    told->turn = game->first_turn ? game->first_turn(record) : (lx_turn){LUDEX_FIRST, 1};
    /* Reading a first position may have made nodes. */
    record->node_count = node_count;
    told->turn.side = (ludex_side)((told->turn.side + tree->places[tree->places[step].parent].ply) % 2);
    if (lx_part_of(record, node) == LX_MOVE)
        games_spell_unplayed(record, node, told);
    return true;
}

static bool is_spelt(const lx_buffer *buffer, ludex_text text)
{
    return buffer->length && lx_text_equal((ludex_text){buffer->data, buffer->length}, text);
}

/* The legal move that has one of these spellings, or 0. It is made in the spare position. */
static lx_play find_legal_move(games_tree *tree, ludex_record *mover)
{
    const lx_rules *rules = tree->record->notation->game->rules;
    lx_play *plays = rules->legal ? lx_take(mover, rules->most_moves, sizeof *plays) : NULL;
    lx_move told = {.text = &mover->scratch, .coordinates = &mover->output};
    for (size_t i = 0, count = plays ? rules->legal(tree->path.position, plays) : 0; i < count; i++) {
        lx_buffer_clear(told.text);
        lx_buffer_clear(told.coordinates);
        tell_of_play(tree, plays[i], &told);
        mover->out_of_memory |= told.text->failed || told.coordinates->failed;
        if (is_spelt(told.text, ludex_record_text(mover)) ||
            is_spelt(told.coordinates, ludex_record_text(mover)))
            return plays[i];
    }
    return 0;
}

/* The move that the record's text means at the end of the path. The record has a report if it is forbidden.
 */
static lx_play read_move(games_tree *tree, ludex_record *mover)
{
    const lx_holding *holding = games_holding_of(mover);
    const games_path *path = &tree->path;
    memcpy(path->spare, path->position, mover->notation->game->rules->position_size);
    lx_play play = holding->play ? holding->play(mover, path->position, path->spare) : 0;
    if (LX_LIKELY(play))
        return play;
    /* Added rules may have coordinates that their notation does not read. */
    if ((play = find_legal_move(tree, mover)))
        mover->report_count = mover->error_number = 0;
    else if (!mover->report_count)
        lx_report_span(mover, &lx_illegal_move, 0, mover->length, "%s is no legal move here",
                       lx_quote(mover, 0, mover->length));
    return play;
}

static ludex_status find_unplayed_child(games_tree *tree, uint32_t *step, ludex_record *mover, bool adds)
{
    for (uint32_t child = tree->steps[*step].child; child; child = tree->steps[child].sibling) {
        lx_buffer_clear(&mover->scratch);
        games_spell_step(tree, child, &(lx_move){.text = &mover->scratch});
        if (mover->scratch.failed)
            return LUDEX_NO_MEMORY;
        if (is_spelt(&mover->scratch, ludex_record_text(mover))) {
            *step = child;
            return LUDEX_OK;
        }
    }
    if (adds)
        lx_report_span(mover, &lx_cannot_express, 0, mover->length,
                       "a new move needs the rules of its game, and this one is not played by any");
    return LUDEX_INVALID;
}

/* A line that had ended goes on, and its ending becomes a variation if it says anything and can be one. */
static void link_new_step(games_tree *tree, uint32_t parent, uint32_t step)
{
    const ludex_record *record = tree->record;
    uint32_t *link = &tree->steps[parent].child, first = *link;
    if (first && !tree->steps[first].sibling &&
        games_part_of_step(record, &tree->steps[first]) == LX_ENDING) {
        if (record->notation->variations_need ||
            !lx_at(record, games_step_node(record, tree->steps[first].source))->end)
            games_remove_step(tree, first);
        tree->steps[step].sibling = *link;
    } else {
        while (*link)
            link = &tree->steps[*link].sibling;
    }
    *link = step;
}

static ludex_status add_child(games_tree *tree, uint32_t *step, lx_play play, ludex_record *mover)
{
    games_remark *text = NULL;
    if (games_needs_move_text(tree->record)) {
        const lx_rules *rules = mover->notation->game->rules;
        void *position = lx_take(mover, 1, rules->position_size);
        lx_buffer *spelt = &mover->scratch;
        lx_buffer_clear(spelt);
        if (position)
            rules->make(memcpy(position, tree->path.position, rules->position_size), play,
                        &(lx_move){.text = spelt});
        if (!position || spelt->failed ||
            !(text = games_new_remark(&tree->allocator, LX_MOVE, (ludex_text){spelt->data, spelt->length})))
            return LUDEX_NO_MEMORY;
    }
    uint32_t child = games_new_step(tree, *step, true);
    if (!child) {
        games_free_remarks(&tree->allocator, text);
        return LUDEX_NO_MEMORY;
    }
    tree->steps[child].play = play;
    tree->steps[child].remarks = text;
    link_new_step(tree, *step, child);
    /* Without memory the path only stays behind. */
    games_go_on(tree, *step = child);
    return LUDEX_OK;
}

ludex_status games_find_child(games_tree *tree, uint32_t *step, ludex_text move, bool adds)
{
    ludex_record *mover = games_move_record(tree, move);
    if (!mover || !games_go_to(tree, *step))
        return LUDEX_NO_MEMORY;
    if (!tree->record->outline->checked)
        return find_unplayed_child(tree, step, mover, adds);
    if (LX_UNLIKELY(tree->steps[*step].play & mover->notation->game->rules->fouls)) {
        lx_report_span(mover, &lx_illegal_move, 0, mover->length, "the game has ended with a foul");
        return mover->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_INVALID;
    }
    lx_play play = read_move(tree, mover);
    if (LX_UNLIKELY(mover->out_of_memory))
        return LUDEX_NO_MEMORY;
    /* A record may hold a move that the rules forbid, so there may be a child for it. */
    for (uint32_t child = tree->steps[*step].child; child && play; child = tree->steps[child].sibling) {
        if (tree->steps[child].play == play && !(adds && mover->report_count)) {
            *step = child;
            return LUDEX_OK;
        }
    }
    return adds && !mover->report_count ? add_child(tree, step, play, mover) : LUDEX_INVALID;
}

/* As games_find_child, but also after the setups with which variations may start. */
static ludex_status find_beyond_setups(games_tree *tree, uint32_t *step, ludex_text move)
{
    uint32_t top = *step, at = top;
    for (;;) {
        *step = at;
        ludex_status status = games_find_child(tree, step, move, false);
        if (status != LUDEX_INVALID)
            return status;
        for (uint32_t next = tree->steps[at].child;; next = tree->steps[next].sibling) {
            for (; !next && at != top; at = tree->places[at].parent)
                next = tree->steps[at].sibling;
            if (!next)
                return LUDEX_INVALID;
            if (games_part_of_step(tree->record, &tree->steps[next]) == LX_SETUP) {
                at = next;
                break;
            }
        }
    }
}

ludex_status games_follow(games_tree *tree, ludex_text moves, uint32_t *step)
{
    *step = 0;
    for (ludex_text rest = moves, move; lx_take_move(&rest, &move);) {
        ludex_status status = find_beyond_setups(tree, step, move);
        ludex_record *mover = status == LUDEX_INVALID ? games_move_record(tree, moves) : NULL;
        uint32_t end = mover ? (uint32_t)LX_MIN((size_t)(rest.data - moves.data), mover->length) : 0;
        if (mover)
            lx_report_span(mover, &lx_no_such_line, end - (uint32_t)LX_MIN(move.length, end), end,
                           "the game has no line in which %s is half-move %u", lx_excerpt(mover, move),
                           (unsigned)tree->places[*step].ply + 1);
        if (status != LUDEX_OK)
            return status;
    }
    return LUDEX_OK;
}
