/* The condition that a game reaches a position. It is set before the notation of the games is known, so its
 * text is read by the rules of every game. */
#include "core/parser.h"
#include "games/filter/conditions.h"

static const games_target *games_target_for(const lx_rules *rules, const games_condition *condition)
{
    const games_target *target = condition->targets;
    while (target && target->rules != rules)
        target = target->next;
    return target;
}

static bool games_has_target(const lx_rules *rules, const games_condition *condition)
{
    return games_target_for(rules, condition);
}

static bool games_is_at(ludex_record *record, const games_condition *condition, const void *position,
                        LX_UNUSED const lx_move *move)
{
    const games_target *target = games_target_for(record->notation->game->rules, condition);
    if (target->rules->is_at)
        return target->rules->is_at(position, target->position);
    lx_buffer *keys = &record->scratch;
    lx_buffer_clear(keys);
    target->rules->put_key(position, keys);
    size_t length = keys->length;
    target->rules->put_key(target->position, keys);
    record->out_of_memory |= keys->failed;
    return keys->length == 2 * length && memcmp(keys->data, keys->data + length, length) == 0;
}

static bool games_reaches(ludex_record *record, const games_condition *condition)
{
    return games_passes_through(record, condition, games_is_at);
}

/* The position that the text gives, as moves of the parser's notation or else as a position of its own, in
 * the parser's memory. NULL if it gives none; then the record may say why. */
static const void *games_read_target(ludex_parser *parser, const lx_game *game, ludex_text text)
{
    ludex_record *record = &parser->record;
    if (record->notation->game) {
        bool has_moves = ludex_parse(parser, text.data, text.length, &record) == LUDEX_OK && lx_ply(record);
        return has_moves ? lx_last_position(record) : NULL;
    }
    void *wanted = text.length <= parser->max_record_size ? games_read_position(record, game, text) : NULL;
    if (wanted && game->positions->widen)
        game->positions->widen(record, wanted);
    return wanted;
}

/* The outline of a position's text, by which to guess what a malformed one was meant to be. */
typedef struct games_outline {
    size_t ranks;
    uint32_t letters; /* A bit for each on the board. */
    bool later_slash; /* One stands after the board. */
} games_outline;

static games_outline games_outline_of(ludex_text text)
{
    games_outline outline = {0};
    size_t i = 0;
    for (; i < text.length && text.data[i] != ' '; i++) {
        unsigned letter = (unsigned)((text.data[i] | 0x20) - 'a');
        outline.ranks += text.data[i] == '/';
        outline.letters |= letter < GAMES_LETTERS ? 1U << letter : 0;
    }
    outline.later_slash = memchr(text.data + i, '/', text.length - i);
    return outline;
}

/* How unlike a notation's records the text is; SIZE_MAX if it cannot have been meant as one. */
static size_t games_distance(const ludex_notation *notation, ludex_text text)
{
    bool meant_as_moves = !memchr(text.data, '/', text.length);
    if (meant_as_moves != ludex_notation_has_games(notation))
        return SIZE_MAX;
    if (meant_as_moves)
        return notation->sniff && notation->sniff(text) == LX_CERTAIN ? 0 : 1;
    games_outline given = games_outline_of(text), usual = games_outline_of(lx_text_of(notation->example));
    if (given.later_slash != usual.later_slash)
        return SIZE_MAX - 1;
    size_t distance = LX_MAX(given.ranks, usual.ranks) - LX_MIN(given.ranks, usual.ranks);
    for (uint32_t strange = given.letters & ~usual.letters; strange; strange >>= 1)
        distance += strange & 1;
    return distance;
}

/* Of the refusals, that of the nearest notation is shown. */
static ludex_status games_add_target(const lx_given *setting, games_condition *condition, const lx_game *game,
                                     const ludex_notation *written_in, size_t *nearest)
{
    const lx_rules *rules = game->rules;
    const ludex_allocator *allocator = setting->error->allocator;
    ludex_parser *parser;
    if (ludex_parser_new(&parser, written_in, allocator) != LUDEX_OK)
        return LUDEX_NO_MEMORY;
    const void *position = games_read_target(parser, game, setting->value);
    games_target *target =
        position ? lx_arena_take(setting->kept, allocator, sizeof *target + rules->position_size) : NULL;
    if (target) {
        *target = (games_target){condition->targets, rules};
        memcpy(target->position, position, rules->position_size);
        condition->targets = target;
    }
    size_t distance = games_distance(written_in, setting->value);
    if (lx_error(&parser->record) && distance < *nearest) {
        bool names_position = !ludex_notation_has_games(written_in) && game->positions->noun;
        *nearest = distance;
        lx_buffer_clear(setting->error);
        lx_refuse_value(setting, names_position ? game->positions->noun : "a position or moves");
        lx_put_format(setting->error, ": %s", lx_error(&parser->record)->message);
    }
    bool failed = parser->record.out_of_memory || setting->error->failed || (position && !target);
    ludex_parser_free(parser);
    return failed ? LUDEX_NO_MEMORY : LUDEX_OK;
}

ludex_status games_on_position(const lx_given *setting, games_condition *condition)
{
    const ludex_notation *notation;
    ludex_status status = LUDEX_OK;
    size_t nearest = SIZE_MAX;
    condition->passes = games_reaches;
    condition->suits = games_has_target;
    for (size_t i = 0; status == LUDEX_OK && (notation = ludex_notation_at(i)); i++) {
        const lx_game *game = notation->game;
        const lx_rules *rules = game ? game->rules : NULL;
        if (rules && game->positions->read && !games_has_target(rules, condition))
            status = games_add_target(setting, condition, game, game->positions->notation, &nearest);
        if (rules && status == LUDEX_OK && !games_has_target(rules, condition))
            status = games_add_target(setting, condition, game, notation, &nearest);
    }
    if (status != LUDEX_OK || condition->targets)
        return status;
    return setting->error->length ? LUDEX_INVALID : lx_refuse_value(setting, "a position or moves");
}
