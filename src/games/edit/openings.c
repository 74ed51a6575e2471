#include "games/edit/openings.h"

#include <inttypes.h>

#include "core/record.h"
#include "games/game.h"

const char *const games_opening_tags[] = {"ECO", "Opening", "Variation", "SubVariation"};

/* Nearly all positions that are looked up are not there, so the table is kept rather empty. */
static const lx_map_shape opening_shape = {sizeof(games_opening), lx_has_same_text, 2};

static games_opening *games_look_up(const games_openings *openings, ludex_text key)
{
    lx_text_entry wanted = lx_entry_for(key);
    return lx_map_find(&openings->by_position, &opening_shape, &wanted);
}

void games_free_openings(games_openings *openings, const ludex_allocator *allocator)
{
    lx_map_free(&openings->by_position, &opening_shape, allocator);
}

static ludex_text games_key_in_scratch(ludex_record *record, const void *position)
{
    lx_buffer_clear(&record->scratch);
    record->notation->game->rules->put_key(position, &record->scratch);
    record->out_of_memory |= record->scratch.failed;
    return (ludex_text){record->scratch.data, record->scratch.length};
}

static uint8_t *games_prospect_of(const games_openings *openings, const void *position)
{
    return &openings->prospects[openings->rules->at_home ? openings->rules->at_home(position) : 0];
}

const games_opening *games_find_opening(const games_openings *openings, ludex_record *record)
{
    const games_opening *last = NULL;
    lx_walk walk;
    if (!lx_walk_begin(&walk, record, LX_TRY_UNCHECKED))
        return NULL;
    for (uint32_t move; !walk.line->lost; lx_walk_play(&walk, move, NULL, NULL)) {
        games_prospect prospect = *games_prospect_of(openings, walk.line->position);
        const games_opening *found =
            prospect == GAMES_NOW ? games_look_up(openings, games_key_in_scratch(record, walk.line->position))
                                  : NULL;
        last = found ? found : last;
        if (prospect == GAMES_NEVER || !lx_walk_next_move(&walk, &move))
            break;
    }
    return last;
}

/* ---- Reading a table ---- */

typedef struct games_loader {
    const lx_given *setting;
    games_openings *openings;
    ludex_parser *parser;
} games_loader;

static bool games_keep_text(const lx_given *setting, ludex_text *text)
{
    char *copy = lx_arena_take(setting->kept, setting->error->allocator, text->length + 1);
    if (copy && text->length)
        memcpy(copy, text->data, text->length);
    text->data = copy;
    return copy;
}

static ludex_status games_refuse_line(const games_loader *loader, uint64_t line, uint64_t column,
                                      const char *why)
{
    lx_put_format(loader->setting->error, "line %" PRIu64 ", column %" PRIu64 " of the openings: %s", line,
                  column, why);
    return LUDEX_INVALID;
}

/* Of two names for one position, the first is kept. */
static ludex_status games_add_opening(games_loader *loader, ludex_record *record, games_opening opening)
{
    const void *position = lx_last_position(record);
    ludex_text key = position ? games_key_in_scratch(record, position) : LX_TEXT("");
    if (!position || record->out_of_memory)
        return LUDEX_NO_MEMORY;
    if (games_look_up(loader->openings, key))
        return LUDEX_OK;
    const lx_given *setting = loader->setting;
    opening.entry = lx_entry_for(key);
    bool copied = games_keep_text(setting, &opening.entry.key);
    for (size_t i = 0; copied && i < GAMES_OPENING_TAGS; i++)
        copied = games_keep_text(setting, &opening.values[i]);
    if (!copied ||
        !lx_map_add(&loader->openings->by_position, &opening_shape, setting->error->allocator, &opening))
        return LUDEX_NO_MEMORY;
    *games_prospect_of(loader->openings, position) = GAMES_NOW;
    return LUDEX_OK;
}

static ludex_status games_load_game(games_loader *loader, ludex_record *record)
{
    games_opening opening = {0};
    const ludex_diagnostic *error = ludex_record_error(record);
    if (error)
        return games_refuse_line(loader, error->line, error->column, error->message);
    for (size_t i = 0; i < GAMES_OPENING_TAGS; i++)
        opening.values[i] = lx_find_tag(record, lx_text_of(games_opening_tags[i]));
    if (record->out_of_memory)
        return LUDEX_NO_MEMORY;
    if (!opening.values[0].length && !opening.values[1].length)
        return games_refuse_line(loader, ludex_record_line(record), 1,
                                 "a game has neither an ECO nor an Opening tag");
    return games_add_opening(loader, record, opening);
}

static ludex_status games_load_games(games_loader *loader, ludex_text text)
{
    ludex_reader *reader;
    ludex_record *record;
    ludex_status status =
        ludex_reader_open(&reader, text.data, text.length, loader->setting->error->allocator);
    while (status == LUDEX_OK && (status = ludex_reader_next(reader, loader->parser, &record)) == LUDEX_OK)
        status = games_load_game(loader, record);
    ludex_reader_close(reader);
    return status == LUDEX_END ? LUDEX_OK : status;
}

/* Takes what stands before the next separator off the text, and the separator too. */
static ludex_text games_take_until(ludex_text *text, char separator)
{
    const char *end = memchr(text->data, separator, text->length);
    ludex_text taken = {text->data, end ? (size_t)(end - text->data) : text->length};
    *text = games_after(*text, taken.length + (end != NULL));
    return taken;
}

static uint64_t games_characters_before(ludex_text row, const char *place)
{
    uint64_t count = 0;
    for (const char *at = row.data; at < place; at++)
        count += (*at & 0xC0) != 0x80;
    return count;
}

/* A row is a code, a name and the moves; further columns are passed over, and so is a line of headings. */
static ludex_status games_load_row(games_loader *loader, ludex_text row, uint64_t line)
{
    ludex_text rest = row;
    ludex_text code = lx_trim(games_take_until(&rest, '\t')), name = lx_trim(games_take_until(&rest, '\t'));
    ludex_text moves = lx_trim(games_take_until(&rest, '\t'));
    ludex_record *record;
    if (!lx_trim(row).length || lx_text_equal_folded(code, LX_TEXT("eco")))
        return LUDEX_OK;
    if (!moves.length)
        return games_refuse_line(loader, line, games_characters_before(row, row.data + row.length) + 1,
                                 "a row needs a code, a name and moves, separated by tabs");
    /* They become tags, which a line end would break. */
    const char *control = lx_find_control(code);
    if (!control)
        control = lx_find_control(name);
    if (control)
        return games_refuse_line(loader, line, games_characters_before(row, control) + 1,
                                 "a code or a name cannot hold a control character");
    ludex_status status = ludex_parse(loader->parser, moves.data, moves.length, &record);
    if (status == LUDEX_INVALID) {
        const ludex_diagnostic *error = ludex_record_error(record);
        uint64_t column = games_characters_before(row, moves.data) + error->column;
        return games_refuse_line(loader, line, column, error->message);
    }
    return status == LUDEX_OK ? games_add_opening(loader, record, (games_opening){.values = {code, name}})
                              : status;
}

/* A set of pieces at home has prospects if it has them without one of its pieces. */
static void games_find_prospects(uint8_t *prospects)
{
    for (unsigned home = 0; home <= UINT16_MAX; home++)
        for (unsigned rest = home; rest && !prospects[home]; rest &= rest - 1)
            if (prospects[home ^ (rest & -rest)])
                prospects[home] = GAMES_LATER;
}

ludex_status games_read_openings(const lx_given *setting, games_openings *openings)
{
    const ludex_allocator *allocator = setting->error->allocator;
    ludex_text text = setting->value, rest = lx_trim(text), first = games_take_until(&rest, '\n');
    bool has_rows = memchr(first.data, '\t', first.length) && !strchr("[{;%", *first.data);
    const ludex_notation *notation = ludex_notation_for_games(has_rows);
    games_openings table = {.rules = notation->game->rules};
    games_loader loader = {setting, &table, NULL};
    if (!table.rules)
        return games_refuse_line(&loader, 1, 1, "no notation of this build plays moves");
    if (!(table.prospects = lx_arena_take(setting->kept, allocator, UINT16_MAX + 1)))
        return LUDEX_NO_MEMORY;
    memset(table.prospects, GAMES_NEVER, UINT16_MAX + 1);

    ludex_status status = ludex_parser_new(&loader.parser, notation, allocator);
    if (status == LUDEX_OK && !has_rows)
        status = games_load_games(&loader, text);
    for (uint64_t line = 1; status == LUDEX_OK && has_rows && text.length; line++)
        status = games_load_row(&loader, games_take_until(&text, '\n'), line);
    ludex_parser_free(loader.parser);
    if (status == LUDEX_OK && !table.by_position.count)
        status = games_refuse_line(&loader, 1, 1, "the table is empty");
    games_free_openings(status == LUDEX_OK ? openings : &table, allocator);
    if (status != LUDEX_OK)
        return status;
    games_find_prospects(table.prospects);
    *openings = table;
    return LUDEX_OK;
}
