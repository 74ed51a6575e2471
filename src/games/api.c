/* The public functions on a game. */
#include "core/parser.h"
#include "games/game.h"

ludex_status ludex_game_counts(const ludex_record *record, ludex_counts *counts)
{
    if (!games_holds(record))
        return LUDEX_BAD_ARGUMENT;
    /* Counting changes nothing that the caller can see. */
    uint64_t ply = lx_ply((ludex_record *)record);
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
    for (size_t i = 0; i <= index && index < count && !record->outline->has_unique_tags; i++)
        index += tags[i].replaced;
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
    *edges = (ludex_edges){.paragraph = notation->framing && notation->framing != &lx_lines &&
                                        notation->framing != &lx_commented_lines};
    if (notation->game->find_edges)
        notation->game->find_edges(record, edges);
    return record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;
}

bool games_fill_move(ludex_move *move, lx_buffer *texts, const lx_notes *notes)
{
    ludex_text nags, *fields[] = {&move->san, &move->uci, &move->fen, &move->comment, &nags};
    for (size_t i = 0; i < GAMES_MOVE_TEXTS; i++)
        if (lx_buffer_finish(&texts[i], fields[i]) != LUDEX_OK)
            return false;
    move->nags = (const uint8_t *)nags.data;
    move->nag_count = nags.length;
    move->has_clock = notes->has_clock;
    move->has_eval = notes->score_kind == LX_EVAL;
    move->has_mate = notes->score_kind == LX_MATE;
    move->clock = (double)notes->clock / GAMES_UNIT;
    move->eval = move->has_eval ? (double)notes->score / GAMES_UNIT : 0;
    move->mate = move->has_mate ? (int32_t)(notes->score / GAMES_UNIT) : 0;
    return true;
}

static ludex_status describe_move(lx_walk *walk, ludex_node item, unsigned flags, lx_buffer *texts,
                                  ludex_move *move)
{
    for (size_t i = 0; i < GAMES_MOVE_TEXTS; i++)
        lx_buffer_clear(&texts[i]);
    lx_notes notes = {.comment = &texts[GAMES_COMMENT_TEXT], .nags = &texts[GAMES_NAGS_TEXT]};
    lx_turn turn = lx_walk_play(walk, item, &texts[GAMES_SAN_TEXT], &texts[GAMES_UCI_TEXT]).turn;
    if (!walk->line->lost && flags & LUDEX_WALK_POSITIONS)
        walk->game->positions->put(walk->line->position, &texts[GAMES_FEN_TEXT]);
    lx_read_notes(walk->record, item, turn.side, &notes);
    *move =
        (ludex_move){.ply = walk->line->ply,
                     .side = turn.side,
                     .number = turn.number,
                     .node = walk->game->node_of_move ? walk->game->node_of_move(walk->record, item) : item};
    return games_fill_move(move, texts, &notes) && !walk->record->out_of_memory ? LUDEX_OK : LUDEX_NO_MEMORY;
}

/* A walk has buffers of its own, so that a visitor may use the record. */
typedef struct move_visitor {
    lx_walk walk;
    unsigned flags;
    ludex_status (*visit)(void *context, const ludex_move *move);
    void *context;
    lx_buffer buffers[GAMES_MOVE_TEXTS];
} move_visitor;

static ludex_status visit_move(move_visitor *visitor, ludex_node item, unsigned depth)
{
    ludex_move move;
    ludex_status status = describe_move(&visitor->walk, item, visitor->flags, visitor->buffers, &move);
    move.depth = depth;
    return status == LUDEX_OK ? visitor->visit(visitor->context, &move) : status;
}

/* The caller sees only moves, so a variation that replaces a setup must follow the next move. That move is
 * visited ahead of its turn, in a copy of the line, and the line's tally remembers it. */
static ludex_status visit_next_move(move_visitor *visitor, ludex_node setup)
{
    lx_walk *walk = &visitor->walk;
    lx_line *line = walk->line;
    ludex_node move;
    if (!lx_walk_enter(walk, setup))
        return LUDEX_NO_MEMORY;
    ludex_status status = lx_walk_next_move(walk, &move) ? visit_move(visitor, move, line->depth) : LUDEX_OK;
    lx_walk_leave(walk);
    line->tally[0] = true;
    return status;
}

static ludex_status visit_item(move_visitor *visitor, ludex_node item)
{
    lx_walk *walk = &visitor->walk;
    lx_line *line = walk->line;
    bool was_visited = line->tally[0];
    switch (lx_part_of(walk->record, item)) {
    case LX_SETUP:
        lx_walk_set_up(walk, item);
        return line->forks && !was_visited ? visit_next_move(visitor, item) : LUDEX_OK;
    case LX_MOVE:
        line->tally[0] = false;
        if (!was_visited)
            return visit_move(visitor, item, line->depth);
        lx_walk_play(walk, item, NULL, NULL);
        return LUDEX_OK;
    case LX_VARIATION:
        if (!lx_walk_enter(walk, lx_at(walk->record, item)->child))
            return LUDEX_NO_MEMORY;
        walk->line->tally[0] = false;
        return LUDEX_OK;
    default: return LUDEX_OK;
    }
}

ludex_status ludex_game_walk(ludex_record *record, unsigned flags,
                             ludex_status (*visit)(void *context, const ludex_move *move), void *context)
{
    move_visitor visitor = {.flags = flags, .visit = visit, .context = context};
    if (!games_holds(record) || !visit)
        return LUDEX_BAD_ARGUMENT;
    if (!lx_walk_begin(&visitor.walk, record, flags & LUDEX_WALK_VARIATIONS ? LX_WITH_VARIATIONS : 0))
        return LUDEX_NO_MEMORY;
    for (size_t i = 0; i < GAMES_MOVE_TEXTS; i++)
        visitor.buffers[i].allocator = record->allocator;
    ludex_status status = LUDEX_OK;
    do
        for (ludex_node item; status == LUDEX_OK && (item = lx_walk_next(&visitor.walk));)
            status = visit_item(&visitor, item);
    while (status == LUDEX_OK && lx_walk_leave(&visitor.walk));
    for (size_t i = 0; i < GAMES_MOVE_TEXTS; i++)
        lx_buffer_free(&visitor.buffers[i]);
    return status == LUDEX_END ? LUDEX_OK : status;
}

/* The game whose positions are written in this notation, or NULL. */
static const lx_game *game_of_positions(const ludex_notation *notation)
{
    for (size_t i = 0; ludex_notation_at(i); i++) {
        const lx_game *game = ludex_notation_at(i)->game;
        if (game && game->positions && game->positions->notation == notation)
            return game;
    }
    return NULL;
}

void games_put_legal_moves(ludex_record *record, const lx_rules *rules, const void *position,
                           lx_speller *spell)
{
    lx_buffer *out = &record->output, *coordinates = &record->scratch;
    lx_play *plays = lx_take(record, rules->most_moves, sizeof *plays);
    void *after = lx_take(record, 1, rules->position_size);
    for (size_t i = 0, count = plays && after ? rules->legal(position, plays) : 0; i < count; i++) {
        lx_buffer_clear(coordinates);
        if (spell)
            spell(record, position, plays[i], out);
        rules->make(memcpy(after, position, rules->position_size), plays[i],
                    &(lx_move){.text = spell ? NULL : out, .coordinates = coordinates});
        record->out_of_memory |= coordinates->failed;
        lx_put_char(out, '\t');
        lx_put_bytes(out, coordinates->data, coordinates->length);
        lx_put_char(out, '\n');
    }
}

ludex_status ludex_legal_moves(ludex_record *record, ludex_text *moves)
{
    *moves = LX_TEXT("");
    if (!record || !lx_record_holds(record, record->notation))
        return LUDEX_BAD_ARGUMENT;
    bool is_game = record->notation->game;
    const lx_game *game = is_game ? record->notation->game : game_of_positions(record->notation);
    if (!game || !game->rules || !game->rules->legal)
        return LUDEX_UNSUPPORTED;
    ludex_parser *copy = NULL;
    if (!is_game && lx_parser_copy(&copy, record->parser) != LUDEX_OK)
        return LUDEX_NO_MEMORY;
    const void *position = is_game ? lx_last_position(record)
                                   : games_read_position(&copy->record, game, ludex_record_text(record));
    lx_buffer_clear(&record->output);
    if (position)
        games_put_legal_moves(record, game->rules, position, NULL);
    record->out_of_memory |= copy && copy->record.out_of_memory;
    ludex_parser_free(copy);
    return position || record->out_of_memory ? lx_finish_output(record, moves) : LUDEX_BAD_ARGUMENT;
}
