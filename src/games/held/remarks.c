/* Setting the comment and the glyphs of a node. Each is first written in a game of one move and read back, so
 * whatever a notation cannot hold is refused at once, by the notation's own writer and parser. */
#include "games/held/held.h"

/* A move from near the start, or 0. */
static uint32_t find_first_move(const games_tree *tree)
{
    uint32_t step = tree->steps[0].child;
    while (step && games_part_of_step(tree->record, &tree->steps[step]) != LX_MOVE)
        step = tree->steps[step].child ? tree->steps[step].child : tree->steps[step].sibling;
    return step;
}

/* A game of one move, or none, that has the remark on that move or at its start. */
static ludex_status write_sample(ludex_game *game, uint32_t step, games_remark *remark, ludex_record **sample)
{
    games_tree *tree = &game->tree;
    uint32_t move = step ? find_first_move(tree) : games_opening_move(tree);
    games_step steps[] = {{.child = move != 0, .remarks = remark}, {.play = tree->steps[move].play}};
    games_remark *spelt = NULL;
    lx_buffer *text = &game->texts[GAMES_SAN_TEXT];
    lx_buffer_clear(text);
    *sample = NULL;
    if (move && games_needs_move_text(tree->record) &&
        (!games_spell_step(tree, move, &(lx_move){.text = text}) || text->failed ||
         !(spelt = games_new_remark(&game->allocator, LX_MOVE, (ludex_text){text->data, text->length}))))
        return LUDEX_NO_MEMORY;
    steps[1].remarks = spelt;
    if (step && move) {
        remark->next = spelt;
        steps[0].remarks = NULL;
        steps[1].remarks = remark;
    }
    ludex_editor editor = GAMES_IDLE_EDITOR;
    editor.edit.strip = LX_STRIP_TAGS;
    editor.loses_result = true;
    ludex_status status = LUDEX_NO_MEMORY;
    if (games_go_to(tree, move))
        status = games_read_back(
            game, &(games_plan){.steps = steps, .tail = tree->tail, .last = tree->path.position}, &editor,
            sample);
    games_free_remarks(&game->allocator, spelt);
    remark->next = NULL;
    return status;
}

static ludex_status check_remark(ludex_game *game, uint32_t step, games_remark *remark)
{
    ludex_record *sample;
    ludex_status status = write_sample(game, step, remark, &sample);
    lx_buffer *comment = &game->texts[GAMES_COMMENT_TEXT], *nags = &game->texts[GAMES_NAGS_TEXT];
    const lx_buffer *read = remark->part == LX_COMMENT ? comment : nags;
    lx_buffer_clear(comment);
    lx_buffer_clear(nags);
    games_tree tree;
    if (sample && games_load_tree(&tree, sample, lx_record_allocator(sample), UINT64_MAX))
        games_read_step_notes(&tree, step ? find_first_move(&tree) : 0, LUDEX_FIRST,
                              &(lx_notes){.comment = comment, .nags = nags});
    if (status == LUDEX_NO_MEMORY || (sample && sample->out_of_memory) || read->failed)
        return LUDEX_NO_MEMORY;
    ludex_text wanted = games_remark_text(remark), found = {read->data, read->length};
    if (lx_text_equal(wanted, found))
        return LUDEX_OK;
    const char *name = ludex_game_notation(game)->name;
    if (remark->part == LX_GLYPH)
        return games_refuse(game, &lx_cannot_express, LX_TEXT(""), "%s cannot hold these glyphs here", name);
    return found.length ? games_refuse(game, &lx_cannot_express, wanted,
                                       "%s cannot hold this comment; it would read back as \"%s\"", name,
                                       lx_excerpt(sample, found))
                        : games_refuse(game, &lx_cannot_express, wanted, "%s cannot hold this comment", name);
}

/* A comment that holds nothing but a clock or an evaluation is no part of a node's comment. */
static bool has_words(ludex_game *game, ludex_node comment, uint32_t step)
{
    lx_buffer *words = &game->texts[GAMES_COMMENT_TEXT];
    lx_buffer_clear(words);
    games_read_comment(game->tree.record, comment, LUDEX_FIRST, step ? &(lx_notes){0} : NULL, words);
    return words->length || words->failed;
}

/* Flips the marks of all that the record has of this part for a step. */
static void flip_replaced(ludex_game *game, uint32_t step, lx_part part)
{
    ludex_record *record = game->tree.record;
    uint8_t *replaced = game->overlay.replaced, bit = (uint8_t)(1U << part);
    ludex_node node = games_step_node(record, game->tree.steps[step].source);
    if (!step && games_holds_tags_in_step(record))
        node = record->outline->first;
    if (node)
        replaced[node] ^= bit;
    lx_remarks series[] = {step ? lx_remarks_from(record, 0) : lx_remarks_of_head(record),
                           lx_remarks_from(record, games_items_after(&game->tree, step))};
    lx_arena mark = record->arena;
    for (size_t i = 0; i < LX_COUNT(series); i++)
        for (ludex_node remark; (remark = lx_next_remark(&series[i]));)
            if (lx_part_of(record, remark) == part && (part == LX_GLYPH || has_words(game, remark, step)))
                replaced[remark] ^= bit;
    lx_arena_rewind(&record->arena, record->allocator, mark);
}

static void replace_remark(ludex_game *game, uint32_t step, games_remark *remark)
{
    games_remark **link = &game->tree.steps[step].remarks;
    while (*link && (*link)->part != remark->part)
        link = &(*link)->next;
    if (*link) {
        remark->next = (*link)->next;
        (*link)->next = NULL;
        games_free_remarks(&game->allocator, *link);
    }
    *link = remark;
    game->is_changed = true;
    /* A server may give the result in a comment. */
    game->knows_result &= !games_forms_of(game->tree.record)->tells_ending;
}

static ludex_status set_remark(ludex_game *game, ludex_game_node node, lx_part part, ludex_text text)
{
    uint32_t step;
    if (!games_find_step(game, node, &step) || (text.length && !text.data))
        return LUDEX_BAD_ARGUMENT;
    games_remark *remark = games_new_remark(&game->allocator, part, text);
    if (!remark || !games_prepare_replacing(&game->overlay, game->tree.record)) {
        games_free_remarks(&game->allocator, remark);
        return LUDEX_NO_MEMORY;
    }
    /* The sample has the root, so the root's own remarks must be gone from it already. */
    bool is_first = !games_find_remark(&game->tree.steps[step], part);
    if (is_first)
        flip_replaced(game, step, part);
    ludex_status status = games_conclude(game);
    if (status == LUDEX_OK && text.length && game->tree.record->notation->game->editable)
        status = check_remark(game, step, remark);
    if (status == LUDEX_OK) {
        replace_remark(game, step, remark);
        return LUDEX_OK;
    }
    if (is_first)
        flip_replaced(game, step, part);
    games_free_remarks(&game->allocator, remark);
    game->tree.record->out_of_memory = false;
    return status;
}

ludex_status ludex_game_set_comment(ludex_game *game, ludex_game_node node, const char *comment,
                                    size_t length)
{
    return set_remark(game, node, LX_COMMENT, (ludex_text){comment, length});
}

ludex_status ludex_game_set_nags(ludex_game *game, ludex_game_node node, const uint8_t *nags, size_t count)
{
    return set_remark(game, node, LX_GLYPH, (ludex_text){(const char *)nags, count});
}
