/* The public merger: its options, and adding packed games to its trees. */
#include <stdlib.h>

#include "author/hash.h"
#include "core/parser.h"
#include "core/setting.h"
#include "games/edit/editor.h"
#include "games/merge/merge.h"

enum { GAMES_MERGED_PLY, GAMES_MIN_GAMES, GAMES_COUNTS };

static const ludex_option games_merger_options[] = {
    [GAMES_MERGED_PLY] = {"max-ply", "N", "cut each line after N half-moves", false},
    [GAMES_MIN_GAMES] = {"min-games", "N", "leave out the moves that fewer than N games have", false},
    [GAMES_COUNTS] = {"counts", NULL, "give each move a comment such as: 12 games, +5 =4 -3", false},
};

const ludex_option *ludex_merger_option(size_t index)
{
    return index < LX_COUNT(games_merger_options) ? &games_merger_options[index] : NULL;
}

ludex_status ludex_merger_new(ludex_merger **merger, const ludex_allocator *allocator)
{
    ludex_allocator chosen = lx_allocator_or_default(allocator);
    ludex_merger *made = *merger = lx_allocate(&chosen, sizeof *made);
    if (!made)
        return LUDEX_NO_MEMORY;
    made->allocator = chosen;
    made->error.allocator = &made->allocator;
    made->max_ply = UINT64_MAX;
    return LUDEX_OK;
}

/* An entry of a table whose keys are digests. */
typedef struct digest_entry {
    uint64_t digest[2];
    size_t number;
} digest_entry;

static bool has_same_digest(const void *entry, const void *other)
{
    return memcmp(entry, other, offsetof(digest_entry, number)) == 0;
}

static const lx_map_shape start_shape = {sizeof(digest_entry), has_same_digest, 3},
                          remark_shape = {offsetof(digest_entry, number), has_same_digest, 4};

void games_free_merged_steps(ludex_merger *merger)
{
    const ludex_allocator *allocator = &merger->allocator;
    lx_release(allocator, merger->steps, merger->step_capacity * sizeof *merger->steps);
    lx_release(allocator, merger->tallies, merger->tally_capacity * sizeof *merger->tallies);
    lx_map_free(&merger->seen_remarks, &remark_shape, allocator);
    merger->steps = NULL;
    merger->tallies = NULL;
}

void ludex_merger_free(ludex_merger *merger)
{
    if (!merger)
        return;
    ludex_allocator allocator = merger->allocator;
    games_free_merged_steps(merger);
    lx_map_free(&merger->start_numbers, &start_shape, &allocator);
    lx_release(&allocator, merger->starts, merger->start_capacity * sizeof *merger->starts);
    lx_release(&allocator, merger->reached, merger->reached_capacity * sizeof *merger->reached);
    lx_arena_free(&merger->kept, &allocator);
    ludex_parser_free(merger->parser);
    lx_buffer_free(&merger->error);
    lx_release(&allocator, merger, sizeof *merger);
}

ludex_status ludex_merger_set(ludex_merger *merger, const char *name, const char *value)
{
    if (!merger || !name || merger->start_count)
        return LUDEX_BAD_ARGUMENT;
    lx_given setting = {.error = &merger->error};
    ludex_status status = lx_begin_setting(&setting, ludex_merger_option, name, value);
    if (status == LUDEX_OK && setting.option == &games_merger_options[GAMES_COUNTS])
        status = lx_read_choice(&setting, &merger->counts);
    else if (status == LUDEX_OK)
        status = lx_read_count(&setting, setting.option == &games_merger_options[GAMES_MIN_GAMES]
                                             ? &merger->min_games
                                             : &merger->max_ply);
    return lx_end_setting(&merger->error, status);
}

ludex_status ludex_merger_check(ludex_merger *merger, const ludex_notation *notation)
{
    if (!merger || !ludex_notation_has_games(notation))
        return LUDEX_BAD_ARGUMENT;
    const ludex_notation *earlier = merger->parser ? merger->parser->record.notation : notation;
    lx_buffer *error = &merger->error;
    lx_buffer_clear(error);
    if (notation->variations_need)
        lx_put_format(error, "%s cannot hold variations; convert the games to %s, and merge those",
                      notation->name, notation->variations_need);
    else if (!games_has_part(notation->game, LX_VARIATION) || !notation->game->editable)
        lx_put_format(error, "%s cannot hold variations, so its games cannot be merged", notation->name);
    else if (merger->counts && !games_has_part(notation->game, LX_COMMENT))
        lx_put_format(error, "%s has no comments to hold the counts", notation->name);
    else if (notation != earlier)
        lx_put_format(error, "these games are %s, but those before them are %s; one tree cannot hold both",
                      notation->name, earlier->name);
    return lx_end_setting(error, error->length || error->failed ? LUDEX_UNSUPPORTED : LUDEX_OK);
}

const char *ludex_merger_error(const ludex_merger *merger)
{
    return merger && merger->error.length ? merger->error.data : "";
}

/* ---- Steps. A refused allocation gives false or 0 ---- */

static uint32_t new_merged_step(ludex_merger *merger)
{
    size_t step = LX_MAX(merger->step_count, 1);
    games_step *steps = step < UINT32_MAX ? lx_grow(&merger->allocator, merger->steps, &merger->step_capacity,
                                                    step + 1, sizeof *steps)
                                          : NULL;
    if (!steps)
        return 0;
    merger->steps = steps;
    steps[step] = (games_step){0};
    if (merger->counts) {
        games_tally *tallies =
            lx_grow(&merger->allocator, merger->tallies, &merger->tally_capacity, step + 1, sizeof *tallies);
        if (!tallies)
            return 0;
        merger->tallies = tallies;
        tallies[step] = (games_tally){0};
    }
    merger->step_count = step + 1;
    return (uint32_t)step;
}

static ludex_text keep_merged_text(ludex_merger *merger, ludex_text text)
{
    char *copy = lx_arena_take(&merger->kept, &merger->allocator, text.length + 1);
    return (ludex_text){copy && text.length ? memcpy(copy, text.data, text.length) : copy, text.length};
}

bool games_add_merged_remark(ludex_merger *merger, uint32_t step, lx_part part, ludex_text text)
{
    games_remark *remark = lx_arena_take(&merger->kept, &merger->allocator, sizeof *remark + text.length);
    if (!remark)
        return false;
    /* The text of a step stays first, where the search for a child looks. */
    games_remark **link = &merger->steps[step].remarks;
    link = *link && (*link)->part >= LX_SETUP ? &(*link)->next : link;
    *remark = (games_remark){*link, (uint32_t)text.length, (uint8_t)part};
    memcpy(remark->text, text.data, text.length);
    *link = remark;
    return true;
}

static bool add_distinct_remark(ludex_merger *merger, uint32_t step, lx_part part, ludex_text text)
{
    lx_digest digest = lx_new_digest();
    lx_absorb(&digest, (uint64_t)step << 8 | part);
    lx_absorb_text(&digest, text);
    uint64_t key[2] = {lx_squeeze(&digest) | 1};
    key[1] = lx_squeeze(&digest);
    size_t count = merger->seen_remarks.count;
    return lx_map_add(&merger->seen_remarks, &remark_shape, &merger->allocator, key) &&
           (merger->seen_remarks.count == count || games_add_merged_remark(merger, step, part, text));
}

/* A move that was played is known by its lx_play, however it was spelt. */
static bool is_same_step(const games_step *step, games_packed_item item, ludex_text text)
{
    return step->play == item.play && (item.play || (step->remarks->part == item.part &&
                                                     lx_text_equal(games_remark_text(step->remarks), text)));
}

static uint32_t find_merged_child(ludex_merger *merger, uint32_t parent, games_packed_item item,
                                  ludex_text text)
{
    uint32_t last = 0;
    for (uint32_t child = merger->steps[parent].child; child;
         last = child, child = merger->steps[child].sibling)
        if (is_same_step(&merger->steps[child], item, text))
            return child;
    uint32_t child = new_merged_step(merger);
    if (!child || ((text.length || !item.play) && !games_add_merged_remark(merger, child, item.part, text)))
        return 0;
    merger->steps[child].play = item.play;
    *(last ? &merger->steps[last].sibling : &merger->steps[parent].child) = child;
    return child;
}

static bool add_items(ludex_merger *merger, ludex_text items)
{
    uint32_t *reached = merger->reached, count = 0;
    for (games_packed_item item; items.length; items = games_after(items, sizeof item + item.length)) {
        memcpy(&item, items.data, sizeof item);
        ludex_text text = {items.data + sizeof item, item.length};
        char glyph = (char)item.play;
        if (item.part >= LX_SETUP
                ? !(reached[++count] = find_merged_child(merger, reached[item.owner], item, text))
                : !add_distinct_remark(merger, reached[item.owner], item.part,
                                       item.part == LX_GLYPH ? (ludex_text){&glyph, 1} : text))
            return false;
    }
    return true;
}

static int compare_steps(const void *left, const void *right)
{
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* A game counts once for a move, even if several of its variations have it. */
static void count_game(ludex_merger *merger, const games_packed_head *head)
{
    uint32_t *reached = merger->reached;
    if (head->has_variations)
        qsort(reached, head->step_count + 1, sizeof *reached, compare_steps);
    for (size_t i = 0; i <= head->step_count; i++) {
        if (i && reached[i] == reached[i - 1])
            continue;
        merger->steps[reached[i]].games++;
        games_tally *tally = merger->counts ? &merger->tallies[reached[i]] : NULL;
        if (tally) {
            tally->first_wins += head->result == LX_FIRST_WINS;
            tally->draws += head->result == LX_DRAW;
            tally->second_wins += head->result == LX_SECOND_WINS;
        }
    }
}

/* ---- Starts ---- */

/* Writes the game up to the end of its first move, with its tags and without its remarks. */
static bool keep_head(ludex_merger *merger, const ludex_record *game, games_start *start)
{
    ludex_record *record;
    games_tree tree = {0};
    games_overlay overlay = {.allocator = merger->allocator};
    ludex_editor editor = GAMES_IDLE_EDITOR;
    editor.edit.strip = LX_STRIP_COMMENTS | LX_STRIP_GLYPHS | LX_STRIP_CLOCKS | LX_STRIP_EVALS;
    if (lx_parse_like(merger->parser, game, ludex_record_text(game), &record) != LUDEX_OK)
        return false;
    if (games_load_tree(&tree, record, merger->allocator, 1) &&
        games_go_to(&tree, games_opening_move(&tree))) {
        games_bookmark mark = games_mark_record(record);
        games_plan plan = games_plan_tree(&tree, true);
        lx_buffer_clear(&record->output);
        if (games_lay_over(&overlay, record, &plan)) {
            games_put_edited(&editor, record, record->notation->write_canonical, &record->output);
            if (!record->out_of_memory && !record->output.failed)
                start->head =
                    keep_merged_text(merger, (ludex_text){record->output.data, record->output.length});
        }
        games_restore_record(record, &mark);
    }
    games_free_overlay(&overlay);
    games_free_tree(&tree);
    return start->head.data;
}

static bool keep_tags(ludex_merger *merger, ludex_text tags, games_start *start)
{
    size_t most = tags.length / (2 * sizeof(uint32_t));
    start->tags = keep_merged_text(merger, tags);
    start->agreed = lx_arena_take(&merger->kept, &merger->allocator, most * sizeof *start->agreed + 1);
    for (ludex_text rest = tags; start->agreed && rest.length; games_take_packed_text(&rest)) {
        start->agreed[start->agreed_count++] = (uint32_t)(tags.length - rest.length);
        games_take_packed_text(&rest);
    }
    return start->tags.data && start->agreed;
}

static games_start *find_start(ludex_merger *merger, const ludex_record *game, const games_packed_head *head,
                               ludex_text tags)
{
    digest_entry wanted = {{head->start[0], head->start[1]}, merger->start_count};
    const digest_entry *entry = lx_map_add(&merger->start_numbers, &start_shape, &merger->allocator, &wanted);
    if (!entry || entry->number < merger->start_count)
        return entry ? &merger->starts[entry->number] : NULL;
    games_start *starts = lx_grow(&merger->allocator, merger->starts, &merger->start_capacity,
                                  merger->start_count + 1, sizeof *starts);
    if (!starts)
        return NULL;
    merger->starts = starts;
    games_start *start = &starts[merger->start_count++];
    *start = (games_start){.root = new_merged_step(merger), .result = head->result};
    return start->root && keep_tags(merger, tags, start) && keep_head(merger, game, start) ? start : NULL;
}

/* The next tag of packed ones, with the lengths of its name and its value. */
static ludex_text take_packed_tag(ludex_text *tags)
{
    const char *start = tags->data;
    games_take_packed_text(tags);
    games_take_packed_text(tags);
    return (ludex_text){start, (size_t)(tags->data - start)};
}

/* Games mostly have their tags in the same order, so each search goes on from the last find. */
static void keep_agreed_tags(games_start *start, ludex_text tags)
{
    ludex_text rest = tags;
    size_t kept = 0;
    for (size_t i = 0; i < start->agreed_count; i++) {
        ludex_text own = games_after(start->tags, start->agreed[i]), wanted = take_packed_tag(&own);
        bool is_found = false;
        for (size_t seen = 0; seen < tags.length && !is_found;) {
            rest = rest.length ? rest : tags;
            ludex_text tag = take_packed_tag(&rest);
            is_found = lx_text_equal(tag, wanted);
            seen += tag.length;
        }
        start->agreed[kept] = start->agreed[i];
        kept += is_found;
    }
    start->agreed_count = kept;
}

static bool add_packed_game(ludex_merger *merger, const ludex_record *record, ludex_text packed)
{
    games_packed_head head;
    memcpy(&head, packed.data, sizeof head);
    ludex_text tags = {packed.data + sizeof head, head.tags_length};
    if (!merger->parser && lx_parser_clone(&merger->parser, record->parser, record->notation) != LUDEX_OK)
        return false;
    games_start *start = find_start(merger, record, &head, tags);
    uint32_t *reached = lx_grow(&merger->allocator, merger->reached, &merger->reached_capacity,
                                head.step_count + 1, sizeof *reached);
    merger->reached = reached ? reached : merger->reached;
    if (!start || !reached)
        return false;
    reached[0] = start->root;
    if (!add_items(merger, games_after(packed, sizeof head + tags.length)))
        return false;
    count_game(merger, &head);
    keep_agreed_tags(start, tags);
    start->results_differ |= head.result != start->result;
    start->is_cut |= head.is_cut;
    return true;
}

ludex_status ludex_merger_add_packed(ludex_merger *merger, const ludex_record *record, ludex_text packed)
{
    if (!merger || !ludex_record_is_valid(record) || merger->written ||
        packed.length < sizeof(games_packed_head))
        return LUDEX_BAD_ARGUMENT;
    if (merger->has_failed)
        return LUDEX_NO_MEMORY;
    bool is_checked = merger->parser && merger->parser->record.notation == record->notation;
    ludex_status status = is_checked ? LUDEX_OK : ludex_merger_check(merger, record->notation);
    if (status != LUDEX_OK)
        return status;
    merger->has_failed = !add_packed_game(merger, record, packed);
    return merger->has_failed ? LUDEX_NO_MEMORY : LUDEX_OK;
}

ludex_status ludex_merger_add(ludex_merger *merger, ludex_record *record)
{
    ludex_text packed;
    ludex_status status = ludex_merger_pack(merger, record, &packed);
    return status == LUDEX_OK ? ludex_merger_add_packed(merger, record, packed) : status;
}
