/* The public game: making one, its errors, and the numbers of its nodes. */
#include <stdarg.h>
#include <stdio.h>

#include "games/held/held.h"

static ludex_status new_game(ludex_game **game, ludex_allocator allocator)
{
    ludex_game *made = *game = lx_allocate(&allocator, sizeof *made);
    if (!made)
        return LUDEX_NO_MEMORY;
    made->allocator = made->overlay.allocator = made->tree.allocator = allocator;
    made->text.allocator = made->error_texts.allocator = &made->allocator;
    for (size_t i = 0; i < GAMES_MOVE_TEXTS; i++)
        made->texts[i].allocator = &made->allocator;
    made->editor = GAMES_IDLE_EDITOR;
    return LUDEX_OK;
}

static ludex_status keep_if_made(ludex_game **game, ludex_status status)
{
    if (status != LUDEX_OK) {
        ludex_game_free(*game);
        *game = NULL;
    }
    return status;
}

ludex_status ludex_game_new(ludex_game **game, const ludex_notation *notation,
                            const ludex_allocator *allocator)
{
    *game = NULL;
    if (!ludex_notation_has_games(notation))
        return LUDEX_BAD_ARGUMENT;
    ludex_status status = new_game(game, lx_allocator_or_default(allocator));
    return keep_if_made(game, status == LUDEX_OK ? ludex_parser_new(&(*game)->parser, notation, allocator)
                                                 : status);
}

void ludex_game_free(ludex_game *game)
{
    if (!game)
        return;
    ludex_allocator allocator = game->allocator;
    games_free_tree(&game->tree);
    games_free_overlay(&game->overlay);
    ludex_parser_free(game->proofreader);
    ludex_parser_free(game->parser);
    lx_buffer_free(&game->text);
    lx_buffer_free(&game->error_texts);
    for (size_t i = 0; i < GAMES_MOVE_TEXTS; i++)
        lx_buffer_free(&game->texts[i]);
    lx_release(&allocator, game, sizeof *game);
}

const ludex_notation *ludex_game_notation(const ludex_game *game)
{
    return game ? game->parser->record.notation : NULL;
}

/* ---- Errors ---- */

const ludex_diagnostic *ludex_game_error(const ludex_game *game)
{
    return game && game->has_failed ? &game->error : NULL;
}

ludex_status games_fail(ludex_game *game, ludex_record *record)
{
    lx_place *origin = record->origin, start = {.at = record->text, .line = 1, .column = 1};
    record->origin = origin ? origin : &start;
    const ludex_diagnostic *found = record->out_of_memory ? NULL
                                    : lx_error(record)    ? ludex_record_error(record)
                                                          : ludex_record_diagnostic(record, 0);
    lx_buffer *texts = &game->error_texts;
    lx_buffer_clear(texts);
    if (found) {
        game->error = *found;
        lx_put_format(texts, "%s%c%s%c%s%c", found->message, 0, found->excerpt, 0,
                      found->hint ? found->hint : "", 0);
    }
    record->origin = origin;
    record->report_count = record->error_number = 0;
    record->latest = NULL;
    if (!found || texts->failed)
        return LUDEX_NO_MEMORY;
    ludex_diagnostic *error = &game->error;
    error->severity = LUDEX_ERROR;
    error->message = texts->data;
    error->excerpt = error->message + strlen(error->message) + 1;
    error->hint = error->hint ? error->excerpt + strlen(error->excerpt) + 1 : NULL;
    game->has_failed = true;
    return LUDEX_INVALID;
}

ludex_status games_refuse(ludex_game *game, const lx_code *code, ludex_text text, const char *format, ...)
{
    char message[LX_MESSAGE_ROOM];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    ludex_parser *parser;
    if (ludex_parser_new(&parser, ludex_game_notation(game), &game->allocator) != LUDEX_OK)
        return LUDEX_NO_MEMORY;
    ludex_record *record = &parser->record;
    lx_record_reset(record, (const uint8_t *)text.data, LX_MIN(text.length, LX_EXCERPT_ROOM));
    lx_report_span(record, code, 0, record->length, "%s", message);
    ludex_status status = games_fail(game, record);
    ludex_parser_free(parser);
    return status;
}

ludex_status games_conclude(ludex_game *game)
{
    ludex_record *record = game->tree.record;
    ludex_status status = lx_error(record) ? games_fail(game, record) : LUDEX_OK;
    status = record->out_of_memory ? LUDEX_NO_MEMORY : status;
    /* Nothing that lasts was left half made, so the game can be used again. */
    record->out_of_memory = false;
    return status;
}

/* ---- Options ---- */

ludex_status ludex_game_use_encodings(ludex_game *game, const ludex_encodings *encodings)
{
    return game && !game->tree.record ? ludex_parser_use_encodings(game->parser, encodings)
                                      : LUDEX_BAD_ARGUMENT;
}

ludex_status ludex_game_set(ludex_game *game, const char *name, const char *value)
{
    if (!game || !name || game->tree.record)
        return LUDEX_BAD_ARGUMENT;
    game->has_failed = false;
    ludex_record *record = &game->parser->record;
    const char *start_options = games_holding_of(record)->start_options;
    int index = start_options && value ? lx_find_choice(start_options, lx_text_of(name)) : -1;
    if (index >= 0) {
        record->out_of_memory = false;
        char *copy = lx_keep(record, strlen(value) + 1, 1);
        game->start_values[index] = copy ? memcpy(copy, value, strlen(value) + 1) : NULL;
        return copy ? LUDEX_OK : LUDEX_NO_MEMORY;
    }
    bool is_for_output = lx_find_choice("to|output-encoding", lx_text_of(name)) >= 0;
    ludex_status status = is_for_output ? LUDEX_UNSUPPORTED : ludex_parser_set(game->parser, name, value);
    if (status != LUDEX_UNSUPPORTED && status != LUDEX_INVALID)
        return status;
    const char *words = is_for_output ? "a game is written as UTF-8, in the notation that `write` is given"
                                      : ludex_parser_error(game->parser);
    return games_refuse(game, &lx_invalid_option, LX_TEXT(""), "%s", words) == LUDEX_INVALID
               ? status
               : LUDEX_NO_MEMORY;
}

/* ---- Reading ---- */

/* The conversion to a notation in which such a game can be changed, if its own is none. */
static const lx_conversion *find_way_to_edit(const ludex_notation *notation)
{
    const char *to = notation->build ? NULL : notation->variations_need;
    return to ? lx_find_conversion(notation, to) : NULL;
}

static ludex_status keep_text(ludex_game *game, ludex_text text, ludex_text *kept)
{
    lx_buffer_clear(&game->text);
    lx_put_text(&game->text, text);
    return lx_buffer_finish(&game->text, kept);
}

static ludex_status convert_record(ludex_game *game, const lx_conversion *conversion, ludex_record **record)
{
    ludex_parser *parser;
    ludex_text text;
    lx_buffer_clear(&(*record)->output);
    conversion->write(*record, &(*record)->output);
    game->advice = (*record)->advice;
    ludex_status status = lx_parser_clone(&parser, game->parser, ludex_notation_find(conversion->about.to));
    if (status == LUDEX_OK && (status = lx_finish_output(*record, &text)) == LUDEX_OK)
        status = keep_text(game, text, &text);
    if (status != LUDEX_OK) {
        ludex_parser_free(parser);
        return status;
    }
    ludex_parser_free(game->parser);
    return lx_parse_written(game->parser = parser, text, record);
}

/* Takes over what the game's parser has read. */
static ludex_status hold_record(ludex_game *game, ludex_status status, ludex_record *record)
{
    const lx_conversion *conversion = find_way_to_edit(ludex_game_notation(game));
    if (status == LUDEX_OK && conversion)
        status = convert_record(game, conversion, &record);
    if (status != LUDEX_OK)
        return status == LUDEX_INVALID ? games_fail(game, record) : status;
    record->report_count = 0;
    record->latest = NULL;
    record->title = NULL;
    record->strict = false;
    game->result = lx_result_of(record);
    game->knows_result = true;
    games_mark_record(record);
    if (games_load_tree(&game->tree, record, game->allocator, UINT64_MAX))
        return LUDEX_OK;
    games_free_tree(&game->tree);
    return LUDEX_NO_MEMORY;
}

/* A new game is built from its JSON value, which every notation that can be written takes. LUDEX_END: its
 * grammar has no text for a game without moves. */
static ludex_status write_new_game(ludex_game *game, ludex_text *text)
{
    ludex_record *record = &game->parser->record, *built = NULL;
    const lx_holding *holding = games_holding_of(record);
    lx_buffer *value = &game->texts[0];
    lx_buffer_clear(value);
    lx_put(value, "{\"mainline\":[]");
    lx_record_reset(record, (const uint8_t *)"", 0);
    if (holding->put_start)
        holding->put_start(record, game->start_values, value);
    lx_put_char(value, '}');
    if (record->report_count || record->out_of_memory)
        return games_fail(game, record);
    ludex_parser *builder;
    ludex_status status = ludex_parser_new_builder(&builder, record->notation, &game->allocator);
    if (status == LUDEX_UNSUPPORTED)
        return games_refuse(game, &lx_cannot_express, LX_TEXT(""),
                            "%s is only read, so a new game needs another notation", record->notation->name);
    if (status == LUDEX_OK && (status = lx_buffer_finish(value, text)) == LUDEX_OK)
        status = ludex_parse(builder, text->data, text->length, &built);
    /* The canonical text would also have the tags that a format requires, with no value in them. */
    if (status == LUDEX_OK)
        status = keep_text(game, (ludex_text){builder->built.data, builder->built.length}, text);
    else if (status == LUDEX_INVALID)
        status = holding->put_start ? games_fail(game, built) : LUDEX_END;
    ludex_parser_free(builder);
    return status;
}

static ludex_status begin_game(ludex_game *game)
{
    ludex_record *record = &game->parser->record;
    ludex_text text = LX_TEXT("");
    ludex_status status = write_new_game(game, &text);
    if (status == LUDEX_OK) {
        status = lx_parse_written(game->parser, text, &record);
    } else if (status == LUDEX_END) {
        lx_root(record, 0, LX_NOTHING);
        if (record->root)
            lx_validate_game(record);
        status = record->out_of_memory ? LUDEX_NO_MEMORY : lx_error(record) ? LUDEX_INVALID : LUDEX_OK;
    } else {
        return status;
    }
    return hold_record(game, status, record);
}

ludex_status ludex_game_read(ludex_game *game, const char *text, size_t length)
{
    ludex_record *record = NULL;
    ludex_text kept;
    if (!game || game->tree.record || (length && !text))
        return LUDEX_BAD_ARGUMENT;
    game->has_failed = false;
    ludex_status status;
    if (!length || !lx_trim((ludex_text){text, length}).length)
        return begin_game(game);
    for (size_t i = 0; i < LX_MOST_START_OPTIONS; i++)
        if (game->start_values[i])
            return games_refuse(game, &lx_invalid_option, lx_text_of(game->start_values[i]),
                                "the options %s are for a new game; a text gives its own start",
                                games_holding_of(&game->parser->record)->start_options);
    if ((status = keep_text(game, (ludex_text){text, length}, &kept)) == LUDEX_OK)
        status = ludex_parse(game->parser, kept.data, kept.length, &record);
    return hold_record(game, status, record);
}

ludex_status ludex_game_open(ludex_game **game, const ludex_record *record)
{
    ludex_record *copy = NULL;
    ludex_text text;
    *game = NULL;
    if (!ludex_record_is_valid(record) || !record->notation->game)
        return LUDEX_BAD_ARGUMENT;
    ludex_status status = new_game(game, *record->allocator);
    if (status == LUDEX_OK &&
        (status = lx_parser_clone(&(*game)->parser, record->parser, record->notation)) == LUDEX_OK &&
        (status = keep_text(*game, ludex_record_text(record), &text)) == LUDEX_OK) {
        status = lx_parse_like((*game)->parser, record, text, &copy);
        status = hold_record(*game, status, copy);
    }
    return keep_if_made(game, status);
}

/* ---- Nodes ---- */

bool games_is_ready(ludex_game *game)
{
    if (game)
        game->has_failed = false;
    return game && game->tree.record;
}

ludex_game_node games_node_of(const ludex_game *game, uint32_t step)
{
    return (uint64_t)game->tree.places[step].generation << 32 | (step + 1);
}

bool ludex_game_has(const ludex_game *game, ludex_game_node node)
{
    uint32_t step = (uint32_t)node - 1;
    return game && step < game->tree.count && games_node_of(game, step) == node && (node >> 32) % 2 == 0;
}

bool games_find_step(ludex_game *game, ludex_game_node node, uint32_t *step)
{
    *step = (uint32_t)node - 1;
    return games_is_ready(game) && ludex_game_has(game, node);
}

uint32_t games_last_step(ludex_game *game)
{
    for (game->end = game->knows_end ? game->end : 0; game->tree.steps[game->end].child;)
        game->end = game->tree.steps[game->end].child;
    game->knows_end = true;
    return game->end;
}
