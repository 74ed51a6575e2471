/* The public functions on a game. */
#include "core/parser.h"
#include "games/game.h"

ludex_status ludex_game_counts(const ludex_record *record, ludex_counts *counts)
{
    if (!games_holds(record))
        return LUDEX_BAD_ARGUMENT;
    uint64_t ply = games_ply(record);
    *counts = (ludex_counts){ply, ply + 1, (double)ply / 2};
    return LUDEX_OK;
}

static ludex_status give_tag_value(ludex_record *record, lx_tag *tag, ludex_text *value)
{
    if (tag)
        *value = lx_tag_value(record, tag);
    if (record->out_of_memory)
        return LUDEX_NO_MEMORY;
    return tag ? LUDEX_OK : LUDEX_END;
}

ludex_status ludex_game_tag(ludex_record *record, const char *name, ludex_text *value)
{
    *value = LX_TEXT("");
    if (!games_holds(record) || !name)
        return LUDEX_BAD_ARGUMENT;
    return give_tag_value(record, games_find_tag(record, lx_text_of(name)), value);
}

ludex_status ludex_game_tag_at(ludex_record *record, size_t index, ludex_text *name, ludex_text *value)
{
    size_t count;
    *name = *value = LX_TEXT("");
    if (!games_holds(record))
        return LUDEX_BAD_ARGUMENT;
    lx_tag *tags = lx_tags(record, &count);
    if (index < count)
        *name = tags[index].name;
    return give_tag_value(record, index < count ? &tags[index] : NULL, value);
}

const char *ludex_game_result(const ludex_record *record)
{
    /* Looking for the Result tag may list the tags, which changes nothing that the caller can see. */
    return games_holds(record) ? lx_result_text(lx_result_of((ludex_record *)record)) : NULL;
}

ludex_status ludex_game_edges(ludex_record *record, ludex_edges *edges)
{
    if (!games_holds(record))
        return LUDEX_BAD_ARGUMENT;
    const ludex_notation *notation = record->notation;
    *edges = (ludex_edges){.paragraph = notation->framing && notation->framing != &lx_lines};
    if (notation->game->find_edges)
        notation->game->find_edges(record, edges);
    return record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;
}

/* A walk has buffers of its own, so that a visitor may use the record. */
enum { SAN, UCI, FEN, COMMENT, NAGS, TEXT_COUNT };

static ludex_node find_move_node(const lx_walk *walk, uint32_t move)
{
    if (walk->game->node_of_move)
        return walk->game->node_of_move(walk->record, move);
    return walk->game->step ? 0 : move;
}

static ludex_status describe_move(lx_walk *walk, uint32_t item, unsigned flags, lx_buffer *buffers,
                                  ludex_move *move)
{
    for (size_t i = 0; i < TEXT_COUNT; i++)
        lx_buffer_clear(&buffers[i]);
    lx_notes notes = {.comment = &buffers[COMMENT], .nags = &buffers[NAGS]};
    ludex_side side = lx_walk_play(walk, item, &buffers[SAN], &buffers[UCI]).side;
    if (!walk->line->lost && flags & LUDEX_WALK_POSITIONS)
        walk->game->rules->put_position(walk->line->position, &buffers[FEN]);
    if (walk->game->read_notes)
        walk->game->read_notes(walk->record, item, side, &notes);

    ludex_text texts[TEXT_COUNT];
    for (size_t i = 0; i < TEXT_COUNT; i++)
        if (lx_buffer_finish(&buffers[i], &texts[i]) != LUDEX_OK)
            return LUDEX_NO_MEMORY;
    *move = (ludex_move){.ply = walk->line->ply,
                         .depth = walk->line->depth,
                         .side = side,
                         .san = texts[SAN],
                         .uci = texts[UCI],
                         .fen = texts[FEN],
                         .comment = texts[COMMENT],
                         .nags = (const uint8_t *)texts[NAGS].data,
                         .nag_count = texts[NAGS].length,
                         .has_clock = notes.has_clock,
                         .has_eval = notes.score_kind == LX_EVAL,
                         .has_mate = notes.score_kind == LX_MATE,
                         .clock = (double)notes.clock / GAMES_UNIT,
                         .node = find_move_node(walk, item)};
    move->eval = move->has_eval ? (double)notes.score / GAMES_UNIT : 0;
    move->mate = move->has_mate ? (int32_t)(notes.score / GAMES_UNIT) : 0;
    return walk->record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;
}

ludex_status ludex_game_walk(ludex_record *record, unsigned flags,
                             ludex_status (*visit)(void *context, const ludex_move *move), void *context)
{
    lx_walk walk;
    if (!games_holds(record) || !visit)
        return LUDEX_BAD_ARGUMENT;
    if (!lx_walk_begin(&walk, record, flags & LUDEX_WALK_VARIATIONS ? LX_WITH_VARIATIONS : 0))
        return LUDEX_NO_MEMORY;
    lx_buffer buffers[TEXT_COUNT];
    for (size_t i = 0; i < TEXT_COUNT; i++)
        buffers[i] = (lx_buffer){.allocator = record->allocator};
    ludex_status status = LUDEX_OK;
    while (status == LUDEX_OK) {
        lx_step step = lx_walk_next(&walk);
        ludex_move move;
        if (step.kind == LX_LINE_END && !lx_walk_leave(&walk))
            break;
        if (step.kind == LX_VARIATION && !lx_walk_enter(&walk, step.item))
            status = LUDEX_NO_MEMORY;
        if (step.kind == LX_MOVE &&
            (status = describe_move(&walk, step.item, flags, buffers, &move)) == LUDEX_OK)
            status = visit(context, &move);
    }
    for (size_t i = 0; i < TEXT_COUNT; i++)
        lx_buffer_free(&buffers[i]);
    return status == LUDEX_END ? LUDEX_OK : status;
}

/* The rules whose positions are written in this notation, or NULL. */
static const lx_rules *rules_of_positions(const ludex_notation *notation)
{
    for (size_t i = 0; ludex_notation_at(i); i++) {
        const lx_game *game = ludex_notation_at(i)->game;
        if (game && game->rules && game->rules->position_notation == notation)
            return game->rules;
    }
    return NULL;
}

ludex_status ludex_legal_moves(ludex_record *record, ludex_text *moves)
{
    *moves = LX_TEXT("");
    if (!record || !lx_record_holds(record, record->notation))
        return LUDEX_BAD_ARGUMENT;
    const lx_game *game = record->notation->game;
    const lx_rules *rules = game ? game->rules : rules_of_positions(record->notation);
    if (!rules || !rules->put_legal_moves)
        return LUDEX_UNSUPPORTED;
    ludex_parser *copy = NULL;
    if (!game && lx_parser_copy(&copy, record->parser) != LUDEX_OK)
        return LUDEX_NO_MEMORY;
    const void *position = game ? lx_last_position(record)
                                : games_read_position(&copy->record, rules, ludex_record_text(record));
    lx_buffer_clear(&record->output);
    if (position)
        rules->put_legal_moves(position, &record->output);
    record->out_of_memory |= copy && copy->record.out_of_memory;
    ludex_parser_free(copy);
    return position || record->out_of_memory ? lx_finish_output(record, moves) : LUDEX_BAD_ARGUMENT;
}
