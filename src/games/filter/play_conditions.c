/* The conditions that play a game: on the material, a promotion and the ending.
 * They are set before the notation of the games is known, so each also tells which rules it suits. */
#include "core/parser.h"
#include "games/filter/conditions.h"
#include "games/held/steps.h"

bool games_passes_through(ludex_record *record, const games_condition *condition, games_position_test *test)
{
    lx_walk walk;
    lx_move move = {0};
    if (!lx_walk_begin(&walk, record,
                       LX_TRY_UNCHECKED | (*condition->in_variations ? LX_WITH_VARIATIONS : 0)))
        return false;
    while (walk.line->lost || !test(record, condition, walk.line->position, &move)) {
        ludex_node step = games_next_step(&walk);
        if (!step)
            return false;
        move = step == walk.line->move ? lx_walk_play(&walk, step, NULL, NULL) : (lx_move){0};
        if (step != walk.line->move)
            lx_walk_set_up(&walk, step);
    }
    return true;
}

/* ---- The ending and promotions ---- */

static bool games_knows_ending(const lx_rules *rules, const games_condition *condition)
{
    return !(condition->bits & ~rules->endings);
}

static bool games_any_line_ends(ludex_record *record, unsigned wanted)
{
    games_tree tree;
    bool found = false;
    record->out_of_memory |= !games_load_tree(&tree, record, *record->allocator, UINT64_MAX);
    for (uint32_t leaf = 0; !found && !record->out_of_memory && (leaf = games_next_leaf(&tree, leaf));) {
        record->out_of_memory |= !games_go_to(&tree, leaf);
        found = !record->out_of_memory && games_endings_here(&tree, wanted);
    }
    games_free_tree(&tree);
    return found;
}

static bool games_ends(ludex_record *record, const games_condition *condition)
{
    if (games_find_endings(record, condition->bits))
        return true;
    if (!*condition->in_variations || !lx_outline_of(record)->has_variations)
        return false;
    if (record->outline->checked)
        return games_any_line_ends(record, condition->bits);
    /* The game was read for its syntax only. */
    ludex_parser *parser;
    ludex_record *played;
    ludex_status status = lx_parser_clone(&parser, record->parser, record->notation);
    if (status == LUDEX_OK &&
        (status = ludex_parser_set(parser, lx_syntax_only_option.about.name, "false")) == LUDEX_OK)
        status = lx_parse_like(parser, record, ludex_record_text(record), &played);
    bool found = status == LUDEX_OK && games_any_line_ends(played, condition->bits);
    record->out_of_memory |= status == LUDEX_NO_MEMORY || parser->record.out_of_memory;
    ludex_parser_free(parser);
    return found;
}

ludex_status games_on_ending(const lx_given *setting, games_condition *condition)
{
    condition->passes = games_ends;
    condition->suits = games_knows_ending;
    return lx_read_choices(setting, GAMES_ENDING_NAMES, &condition->bits);
}

static bool games_knows_underpromotion(const lx_rules *rules, LX_UNUSED const games_condition *condition)
{
    return rules->underpromotions;
}

static bool games_follows_underpromotion(LX_UNUSED ludex_record *record,
                                         LX_UNUSED const games_condition *condition,
                                         LX_UNUSED const void *position, const lx_move *move)
{
    return move->underpromotion;
}

static bool games_underpromotes(ludex_record *record, const games_condition *condition)
{
    return games_passes_through(record, condition, games_follows_underpromotion);
}

ludex_status games_on_underpromotion(const lx_given *setting, games_condition *condition)
{
    unsigned wanted = false;
    ludex_status status = lx_read_choice(setting, &wanted);
    condition->passes = wanted ? games_underpromotes : NULL;
    condition->suits = games_knows_underpromotion;
    return status;
}

/* ---- Material ---- */

static bool games_knows_pieces(const lx_rules *rules, const games_condition *condition)
{
    for (int i = 0; rules->count_material && i < GAMES_LETTERS; i++)
        if ((condition->pattern.most[0][i] || condition->pattern.most[1][i]) && i + 'A' != 'K' &&
            !strchr(rules->piece_letters, i + 'A'))
            return false;
    return rules->count_material;
}

static bool games_side_fits(const games_pattern *pattern, size_t side, const char *letters,
                            const uint8_t *counts)
{
    for (size_t i = 0; letters[i]; i++) {
        size_t letter = (size_t)(letters[i] - 'A');
        if (letter < GAMES_LETTERS
                ? counts[i] < pattern->least[side][letter] || counts[i] > pattern->most[side][letter]
                : counts[i])
            return false;
    }
    return true;
}

static bool games_material_fits(ludex_record *record, const games_condition *condition, const void *position,
                                const lx_move *move)
{
    const lx_rules *rules = record->notation->game->rules;
    const games_pattern *pattern = &condition->pattern;
    if (move->keeps_material)
        return false;
    lx_material material = {0};
    rules->count_material(position, &material);
    for (size_t side = 0; side < 2; side++)
        if (games_side_fits(pattern, 0, rules->piece_letters, material.counts[side]) &&
            games_side_fits(pattern, 1, rules->piece_letters, material.counts[!side]))
            return true;
    return false;
}

static bool games_has_material(ludex_record *record, const games_condition *condition)
{
    return games_passes_through(record, condition, games_material_fits);
}

/* The first letter of the pattern that is a piece in no game, or NULL. */
static const char *games_find_unknown_piece(ludex_text pattern)
{
    for (const char *at = pattern.data; at < pattern.data + pattern.length; at++) {
        int letter = *at & ~0x20;
        bool known = letter < 'A' || letter == 'V';
        for (size_t i = 0; !known && ludex_notation_at(i); i++) {
            const lx_game *game = ludex_notation_at(i)->game;
            known = game && game->rules && game->rules->piece_letters &&
                    strchr(game->rules->piece_letters, letter);
        }
        if (!known)
            return at;
    }
    return NULL;
}

ludex_status games_on_material(const lx_given *setting, games_condition *condition)
{
    condition->passes = games_has_material;
    condition->suits = games_knows_pieces;
    const char *fault = games_read_pattern(setting->value, &condition->pattern);
    if (fault || (fault = games_find_unknown_piece(setting->value))) {
        lx_refuse_value(setting, "the pieces of two sides, such as KRP*vKR");
        lx_put_format(setting->error, ": the fault is at character %zu",
                      (size_t)(fault - setting->value.data) + 1);
        return LUDEX_INVALID;
    }
    /* The king need not be named. */
    for (size_t side = 0; side < 2; side++)
        if (!condition->pattern.most[side]['K' - 'A'])
            condition->pattern.most[side]['K' - 'A'] = GAMES_ANY_NUMBER;
    return LUDEX_OK;
}
