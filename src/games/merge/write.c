/* A merged tree as a game: its moves in order, and the tags that all its games have. */
#include <stdlib.h>

#include "core/parser.h"
#include "games/edit/editor.h"
#include "games/merge/merge.h"

/* ---- The moves ---- */

typedef struct ranked_step {
    uint32_t games, step;
} ranked_step;

/* Steps are numbered as they were first seen. */
static int compare_ranks(const void *left, const void *right)
{
    const ranked_step *a = left, *b = right;
    return a->games != b->games ? (a->games < b->games) - (a->games > b->games)
                                : (a->step > b->step) - (a->step < b->step);
}

static bool rank_children(ludex_merger *merger, games_step *parent, lx_buffer *room)
{
    games_step *steps = merger->steps;
    if (!steps[parent->child].sibling && steps[parent->child].games >= merger->min_games)
        return true;
    lx_buffer_clear(room);
    for (uint32_t child = parent->child; child; child = steps[child].sibling)
        if (steps[child].games >= merger->min_games)
            lx_put_bytes(room, &(ranked_step){steps[child].games, child}, sizeof(ranked_step));
    if (room->failed)
        return false;
    ranked_step *ranks = (ranked_step *)(void *)room->data;
    size_t count = room->length / sizeof *ranks;
    if (count > 1)
        qsort(ranks, count, sizeof *ranks, compare_ranks);
    uint32_t *link = &parent->child;
    for (size_t i = 0; i < count; i++) {
        *link = ranks[i].step;
        link = &steps[ranks[i].step].sibling;
    }
    *link = 0;
    return true;
}

/* Remarks were added at the front. */
static void reverse_remarks(games_step *step)
{
    games_remark *reversed = NULL;
    for (games_remark *remark = step->remarks, *next; remark; remark = next) {
        next = remark->next;
        remark->next = reversed;
        reversed = remark;
    }
    step->remarks = reversed;
}

static bool add_counts(ludex_merger *merger, uint32_t step, lx_buffer *words)
{
    const games_tally *tally = &merger->tallies[step];
    uint32_t games = merger->steps[step].games;
    lx_buffer_clear(words);
    lx_put_format(words, "%lu game%s, +%lu =%lu -%lu", (unsigned long)games, games == 1 ? "" : "s",
                  (unsigned long)tally->first_wins, (unsigned long)tally->draws,
                  (unsigned long)tally->second_wins);
    return !words->failed &&
           games_add_merged_remark(merger, step, LX_COMMENT, (ludex_text){words->data, words->length});
}

/* A child has a higher number than its parent, so its count is still there when the parent ranks it. */
static bool finish_steps(ludex_merger *merger)
{
    lx_buffer room = {.allocator = &merger->allocator};
    bool sound = true;
    for (uint32_t i = 1; i < merger->step_count && sound; i++) {
        games_step *step = &merger->steps[i];
        if (step->games >= merger->min_games || !step->play)
            sound = (!step->child || rank_children(merger, step, &room)) &&
                    (!merger->counts || !(step->play || games_find_remark(step, LX_MOVE)) ||
                     add_counts(merger, i, &room));
        reverse_remarks(step);
        step->source = 0;
    }
    lx_buffer_free(&room);
    return sound;
}

/* ---- The tags ---- */

/* Appends the bytes that tell the first position of the head as the editor leaves it; none if it has none. */
static void put_start_key(const ludex_editor *editor, ludex_record *head, lx_buffer *key)
{
    ludex_parser *parser = NULL;
    ludex_record *record;
    lx_walk walk;
    lx_buffer_clear(&head->output);
    games_put_edited(editor, head, head->notation->write_canonical, &head->output);
    ludex_status status = head->output.failed ? LUDEX_NO_MEMORY : lx_new_trial_parser(&parser, head);
    if (status == LUDEX_OK)
        status = lx_parse_written(parser, (ludex_text){head->output.data, head->output.length}, &record);
    if (status == LUDEX_OK && record->outline->checked && lx_walk_begin(&walk, record, 0))
        walk.game->rules->put_key(walk.line->position, key);
    head->out_of_memory |= status == LUDEX_NO_MEMORY || key->failed;
    ludex_parser_free(parser);
}

/* Whether the game starts as before when the editor's latest change drops a tag that play may depend on. */
static bool keeps_start(ludex_editor *editor, ludex_record *head)
{
    const ludex_allocator in_record = lx_record_allocator(head);
    lx_buffer with = {.allocator = &in_record}, without = with;
    put_start_key(editor, head, &without);
    put_start_key(&GAMES_IDLE_EDITOR, head, &with);
    return with.length &&
           lx_text_equal((ludex_text){with.data, with.length}, (ludex_text){without.data, without.length});
}

static void drop_disputed_tags(ludex_editor *editor, const games_start *start, ludex_record *head)
{
    const lx_game *game = head->notation->game;
    size_t next_agreed = 0;
    for (ludex_text rest = start->tags; rest.length; games_take_packed_text(&rest)) {
        bool is_agreed = next_agreed < start->agreed_count &&
                         start->agreed[next_agreed] == start->tags.length - rest.length;
        ludex_text name = games_take_packed_text(&rest);
        games_tag_change *change = is_agreed ? NULL : lx_take(head, 1, sizeof *change);
        next_agreed += is_agreed;
        if (!change)
            continue;
        *change = (games_tag_change){editor->changes, name, {0}};
        editor->changes = change;
        editor->edit.changes_result |= games_has_role(game, name, LX_TEXT("Result"));
        if (games_is_vital_tag(game, name) && !keeps_start(editor, head))
            editor->changes = change->next;
    }
}

/* A tree has a result only if its main line is a whole game, and all games have that result. */
static ludex_editor plan_tags(const ludex_merger *merger, const games_start *start, ludex_record *head)
{
    ludex_editor editor = GAMES_IDLE_EDITOR;
    bool is_whole = !start->results_differ && !start->is_cut && merger->min_games <= 1;
    editor.edit.result = is_whole ? start->result : LX_UNFINISHED;
    drop_disputed_tags(&editor, start, head);
    editor.edit.changes_result |= editor.edit.result != lx_result_of(head);
    editor.restates_length = true;
    return editor;
}

/* ---- The game ---- */

static void put_tree(ludex_merger *merger, const games_start *start, ludex_record *head)
{
    ludex_editor editor = plan_tags(merger, start, head);
    games_overlay overlay = {.allocator = merger->allocator};
    games_bookmark mark = games_mark_record(head);
    games_plan plan = {.steps = merger->steps, .root = start->root, .tail = games_tail_of(head)};
    lx_buffer_clear(&head->output);
    if (games_lay_over(&overlay, head, &plan)) {
        if (merger->written == merger->start_count)
            games_free_merged_steps(merger);
        games_put_edited(&editor, head, head->notation->write_canonical, &head->output);
    }
    games_restore_record(head, &mark);
    games_free_overlay(&overlay);
}

ludex_status ludex_merger_next(ludex_merger *merger, const char *encoding, ludex_text *text)
{
    ludex_record *head;
    *text = LX_TEXT("");
    if (!merger)
        return LUDEX_BAD_ARGUMENT;
    if (merger->has_failed || (!merger->written && (merger->has_failed = !finish_steps(merger))))
        return LUDEX_NO_MEMORY;
    if (merger->written == merger->start_count)
        return LUDEX_END;
    const games_start *start = &merger->starts[merger->written++];
    lx_buffer_clear(&merger->error);
    ludex_status status = lx_parse_written(merger->parser, start->head, &head);
    if (status == LUDEX_OK && (status = ludex_record_set_output(head, encoding, false)) == LUDEX_OK) {
        put_tree(merger, start, head);
        status = lx_finish_output(head, text);
    }
    if (status == LUDEX_UNSUPPORTED)
        lx_put_format(&merger->error, "there is no encoding %s here", encoding);
    if (status == LUDEX_INVALID)
        lx_put_format(&merger->error, "tree %zu: %s%s%s", merger->written, lx_error(head)->message,
                      lx_error(head)->hint ? "; " : "", lx_error(head)->hint ? lx_error(head)->hint : "");
    return lx_end_setting(&merger->error, status);
}
