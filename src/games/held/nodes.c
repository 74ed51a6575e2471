/* The nodes of a held game: going among them, asking about them, and changing the lines. */
#include "games/held/held.h"

/* ---- Going among them. An ending is a step, but no node ---- */

static bool is_ending(const games_tree *tree, uint32_t step)
{
    return tree->steps[step].source && games_part_of_step(tree->record, &tree->steps[step]) == LX_ENDING;
}

static ludex_game_node first_node_from(const ludex_game *game, uint32_t step)
{
    while (step && is_ending(&game->tree, step))
        step = game->tree.steps[step].sibling;
    return step ? games_node_of(game, step) : 0;
}

ludex_game_node ludex_game_root(ludex_game *game)
{
    return games_is_ready(game) ? games_node_of(game, 0) : 0;
}

ludex_game_node ludex_game_end(ludex_game *game)
{
    if (!games_is_ready(game))
        return 0;
    uint32_t step = games_last_step(game);
    return games_node_of(game, is_ending(&game->tree, step) ? game->tree.places[step].parent : step);
}

ludex_game_node ludex_game_parent(ludex_game *game, ludex_game_node node)
{
    uint32_t step;
    return games_find_step(game, node, &step) && step ? games_node_of(game, game->tree.places[step].parent)
                                                      : 0;
}

ludex_game_node ludex_game_child(ludex_game *game, ludex_game_node node)
{
    uint32_t step;
    return games_find_step(game, node, &step) ? first_node_from(game, game->tree.steps[step].child) : 0;
}

ludex_game_node ludex_game_sibling(ludex_game *game, ludex_game_node node)
{
    uint32_t step;
    return games_find_step(game, node, &step) ? first_node_from(game, game->tree.steps[step].sibling) : 0;
}

static ludex_status give_node(ludex_game *game, ludex_status status, uint32_t step, ludex_game_node *node)
{
    *node = status == LUDEX_OK ? games_node_of(game, step) : 0;
    if (status == LUDEX_INVALID)
        return games_fail(game, &game->tree.mover->record);
    game->tree.record->out_of_memory = false;
    return status;
}

ludex_status ludex_game_at(ludex_game *game, const char *moves, size_t length, ludex_game_node *node)
{
    uint32_t step;
    *node = 0;
    if (!games_is_ready(game) || (length && !moves))
        return LUDEX_BAD_ARGUMENT;
    ludex_status status = games_follow(&game->tree, (ludex_text){length ? moves : "", length}, &step);
    return give_node(game, status, step, node);
}

/* ---- Changing the lines ---- */

static void note_change(ludex_game *game, bool of_main_line)
{
    game->is_changed = true;
    game->editor.restates_length |= of_main_line;
    game->knows_result &= !of_main_line;
}

ludex_status ludex_game_play(ludex_game *game, ludex_game_node node, const char *move, size_t length,
                             ludex_game_node *child)
{
    uint32_t step;
    *child = 0;
    if (!games_find_step(game, node, &step) || !move)
        return LUDEX_BAD_ARGUMENT;
    games_tree *tree = &game->tree;
    uint32_t parent = step, first = tree->steps[parent].child, added = tree->added;
    bool was_ended = first && is_ending(tree, first);
    game->knows_end &= !was_ended;
    ludex_status status = games_find_child(tree, &step, (ludex_text){move, length}, true);
    if (tree->added != added)
        note_change(game, tree->steps[parent].child == step);
    return give_node(game, status, step, child);
}

ludex_status ludex_game_promote(ludex_game *game, ludex_game_node node)
{
    uint32_t step;
    if (!games_find_step(game, node, &step))
        return LUDEX_BAD_ARGUMENT;
    games_tree *tree = &game->tree;
    for (; step; step = tree->places[step].parent) {
        games_step *parent = &tree->steps[tree->places[step].parent];
        if (parent->child == step)
            continue;
        games_unlink_step(tree, step);
        tree->steps[step].sibling = parent->child;
        parent->child = step;
        game->knows_end = false;
        note_change(game, true);
    }
    return LUDEX_OK;
}

ludex_status ludex_game_remove(ludex_game *game, ludex_game_node node)
{
    uint32_t step;
    if (!games_find_step(game, node, &step))
        return LUDEX_BAD_ARGUMENT;
    if (!step)
        return games_refuse(game, &lx_cannot_express, LX_TEXT(""), "the start of a game cannot be removed");
    games_tree *tree = &game->tree;
    uint32_t parent = tree->places[step].parent;
    bool leads = tree->steps[parent].child == step;
    if (step == game->end)
        game->end = parent;
    else
        game->knows_end &= !leads;
    games_remove_step(tree, step);
    note_change(game, leads);
    return LUDEX_OK;
}

/* ---- Asking ---- */

void games_read_step_notes(const games_tree *tree, uint32_t step, ludex_side side, lx_notes *notes)
{
    ludex_record *record = tree->record;
    ludex_node node = games_step_node(record, tree->steps[step].source), first = record->outline->first;
    if (step && node)
        lx_read_notes(record, node, side, notes);
    if (step)
        return;
    if (games_holds_tags_in_step(record) && record->notation->game->read_notes)
        record->notation->game->read_notes(record, first, side, notes);
    lx_remarks series[] = {lx_remarks_of_head(record), lx_remarks_from(record, first)};
    for (size_t i = 0; i < LX_COUNT(series); i++) {
        for (ludex_node remark; (remark = lx_next_remark(&series[i]));) {
            if (lx_part_of(record, remark) == LX_COMMENT)
                games_read_comment(record, remark, side, NULL, notes->comment);
            else if (lx_part_of(record, remark) == LX_GLYPH && lx_at(record, remark)->value <= UINT8_MAX)
                lx_put_char(notes->nags, (char)lx_at(record, remark)->value);
        }
    }
}

static void prefer_remark(const games_step *step, lx_part part, lx_buffer *text)
{
    const games_remark *remark = games_find_remark(step, part);
    if (remark) {
        lx_buffer_clear(text);
        lx_put_text(text, games_remark_text(remark));
    }
}

ludex_status ludex_game_describe(ludex_game *game, ludex_game_node node, unsigned flags, ludex_move *move)
{
    uint32_t step;
    if (!games_find_step(game, node, &step))
        return LUDEX_BAD_ARGUMENT;
    games_tree *tree = &game->tree;
    ludex_record *record = tree->record;
    lx_buffer *texts = game->texts;
    bool has_position = flags & LUDEX_WALK_POSITIONS && record->outline->checked;
    for (size_t i = 0; i < GAMES_MOVE_TEXTS; i++)
        lx_buffer_clear(&texts[i]);
    lx_move told = {.text = &texts[GAMES_SAN_TEXT], .coordinates = &texts[GAMES_UCI_TEXT]};
    lx_notes notes = {.comment = &texts[GAMES_COMMENT_TEXT], .nags = &texts[GAMES_NAGS_TEXT]};
    /* A longer path may need the record's memory for good, so it comes before the mark. */
    record->out_of_memory |= !games_go_to(tree, has_position ? step : tree->places[step].parent);
    if (has_position && !record->out_of_memory)
        record->notation->game->positions->put(tree->path.position, &texts[GAMES_FEN_TEXT]);
    lx_arena mark = record->arena;
    record->out_of_memory |= step && !record->out_of_memory && !games_spell_step(tree, step, &told);
    games_read_step_notes(tree, step, told.turn.side, &notes);
    lx_arena_rewind(&record->arena, record->allocator, mark);
    prefer_remark(&tree->steps[step], LX_COMMENT, notes.comment);
    prefer_remark(&tree->steps[step], LX_GLYPH, notes.nags);
    *move = (ludex_move){.ply = tree->places[step].ply, .side = told.turn.side, .number = told.turn.number};
    record->out_of_memory |= !games_fill_move(move, texts, &notes);
    return games_conclude(game);
}

uint64_t ludex_game_ply(ludex_game *game, ludex_game_node node)
{
    uint32_t step;
    return games_find_step(game, node, &step) ? game->tree.places[step].ply : 0;
}

/* Leaves the path at the node. */
static ludex_status go_to_node(ludex_game *game, ludex_game_node node, uint32_t *step)
{
    if (!games_find_step(game, node, step))
        return LUDEX_BAD_ARGUMENT;
    game->tree.record->out_of_memory |= !games_go_to(&game->tree, *step);
    return games_conclude(game);
}

ludex_status ludex_game_turn(ludex_game *game, ludex_game_node node, const char **side)
{
    uint32_t step;
    ludex_status status = go_to_node(game, node, &step);
    if (status != LUDEX_OK)
        return status;
    games_tree *tree = &game->tree;
    const lx_game *kind = tree->record->notation->game;
    lx_move told = {0};
    if (tree->record->outline->checked) {
        told.turn = kind->rules->turn(tree->path.position);
    } else {
        lx_arena mark = tree->record->arena;
        games_spell_step(tree, step, &told);
        lx_arena_rewind(&tree->record->arena, tree->record->allocator, mark);
        told.turn.side ^= games_part_of_step(tree->record, &tree->steps[step]) == LX_MOVE;
    }
    *side = games_side_name(kind, told.turn.side);
    return games_conclude(game);
}

ludex_status ludex_game_ending(ludex_game *game, ludex_game_node node, const char **ending)
{
    uint32_t step;
    ludex_status status = go_to_node(game, node, &step);
    if (status != LUDEX_OK)
        return status;
    *ending = games_ending_name(games_endings_here(&game->tree, ~0U));
    return games_conclude(game);
}

/* Goes to a node whose position is needed. */
static ludex_status go_to_position(ludex_game *game, ludex_game_node node, uint32_t *step, ludex_text *text)
{
    *text = LX_TEXT("");
    ludex_status status = go_to_node(game, node, step);
    if (status != LUDEX_OK)
        return status;
    lx_buffer_clear(&game->tree.record->output);
    lx_needs_rules(game->tree.record);
    return games_conclude(game);
}

static ludex_status give_output(ludex_game *game, lx_arena mark, ludex_text *text)
{
    ludex_record *record = game->tree.record;
    ludex_status status = games_conclude(game);
    lx_arena_rewind(&record->arena, record->allocator, mark);
    return status == LUDEX_OK ? lx_buffer_finish(&record->output, text) : status;
}

ludex_status ludex_game_legal_moves(ludex_game *game, ludex_game_node node, ludex_text *moves)
{
    uint32_t step;
    ludex_status status = go_to_position(game, node, &step, moves);
    if (status != LUDEX_OK)
        return status;
    ludex_record *record = game->tree.record;
    const lx_rules *rules = record->notation->game->rules;
    lx_arena mark = record->arena;
    if (!rules->legal)
        return LUDEX_UNSUPPORTED;
    if (!(game->tree.steps[step].play & rules->fouls))
        games_put_legal_moves(record, rules, game->tree.path.position, record->outline->spell);
    return give_output(game, mark, moves);
}

ludex_status ludex_game_draw(ludex_game *game, ludex_game_node node, ludex_text *svg)
{
    uint32_t step;
    ludex_status status = go_to_position(game, node, &step, svg);
    if (status != LUDEX_OK)
        return status;
    ludex_record *record = game->tree.record;
    lx_arena mark = record->arena;
    if (!record->notation->game->positions->put_picture)
        return LUDEX_UNSUPPORTED;
    games_draw_path(&game->tree, &record->output);
    return give_output(game, mark, svg);
}
