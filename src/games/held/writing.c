/* Writing a held game, and reading back what was written. */
#include "games/held/held.h"

ludex_status games_write_plan(ludex_game *game, const games_plan *plan, const ludex_editor *editor,
                              lx_writer *write, ludex_text *text)
{
    ludex_record *record = game->tree.record;
    games_bookmark mark = games_mark_record(record);
    lx_buffer_clear(&record->output);
    record->advice = NULL;
    if (!plan)
        write(record, &record->output);
    else if (games_lay_over(&game->overlay, record, plan))
        games_put_edited(editor, record, write, &record->output);
    games_restore_record(record, &mark);
    ludex_status status = games_conclude(game);
    lx_arena_rewind(&record->arena, record->allocator, mark.arena);
    return status == LUDEX_OK ? lx_buffer_finish(&record->output, text) : status;
}

static bool make_proofreader(ludex_game *game)
{
    ludex_parser *parser;
    if (lx_new_trial_parser(&parser, game->tree.record) != LUDEX_OK) {
        ludex_parser_free(parser);
        return false;
    }
    lx_setting **link = &parser->settings;
    while (*link && (*link)->option != games_holding_of(&parser->record)->input_spelling)
        link = &(*link)->next;
    *link = *link ? (*link)->next : NULL;
    game->proofreader = parser;
    return true;
}

ludex_status games_read_back(ludex_game *game, const games_plan *plan, const ludex_editor *editor,
                             ludex_record **record)
{
    lx_outline *outline = game->tree.record->outline;
    lx_speller *spell = outline->spell;
    ludex_text text;
    *record = NULL;
    if (!game->proofreader && !make_proofreader(game))
        return LUDEX_NO_MEMORY;
    outline->spell = NULL;
    ludex_status status =
        games_write_plan(game, plan, editor, ludex_game_notation(game)->write_canonical, &text);
    outline->spell = spell;
    game->has_failed = false;
    if (status == LUDEX_OK && (status = lx_parse_written(game->proofreader, text, record)) != LUDEX_OK)
        *record = NULL;
    return status;
}

static bool has_variations(const games_tree *tree)
{
    uint32_t step = tree->steps[0].child;
    while (step && !tree->steps[step].sibling)
        step = tree->steps[step].child;
    return step;
}

static ludex_status choose_writer(ludex_game *game, const char *name, lx_writer **write)
{
    const ludex_notation *own = ludex_game_notation(game);
    const lx_conversion *conversion = name ? lx_find_conversion(own, name) : NULL;
    *write = conversion ? conversion->write : own->write_canonical;
    if (name && !conversion && ludex_notation_find(name) != own) {
        ludex_record *mover = games_move_record(&game->tree, LX_TEXT(""));
        if (!mover || ludex_parser_set(mover->parser, "to", name) == LUDEX_NO_MEMORY)
            return LUDEX_NO_MEMORY;
        ludex_status status =
            games_refuse(game, &lx_invalid_option, lx_text_of(name), "%s", ludex_parser_error(mover->parser));
        return status == LUDEX_INVALID ? LUDEX_UNSUPPORTED : status;
    }
    if (game->is_changed && !own->game->editable)
        return games_refuse(game, &lx_cannot_express, LX_TEXT(""), "%s cannot write a game that was changed",
                            own->name);
    if (!games_has_part(own->game, LX_VARIATION) && has_variations(&game->tree))
        return games_refuse(game, &lx_cannot_express, LX_TEXT(""), "%s cannot hold the game's variations",
                            own->name);
    if (!name && own->variations_need && has_variations(&game->tree))
        return games_refuse(game, &lx_cannot_express, LX_TEXT(""),
                            "%s cannot hold the game's variations; write it as %s, or name %s to drop them",
                            own->name, own->variations_need, own->name);
    return LUDEX_OK;
}

ludex_status ludex_game_write(ludex_game *game, const char *notation, ludex_text *text)
{
    lx_writer *write;
    *text = LX_TEXT("");
    if (!games_is_ready(game))
        return LUDEX_BAD_ARGUMENT;
    ludex_status status = choose_writer(game, notation, &write);
    if (status != LUDEX_OK)
        return status;
    game->tree.record->out_of_memory |= !games_go_to(&game->tree, games_last_step(game));
    if ((status = games_conclude(game)) != LUDEX_OK)
        return status;
    games_plan plan = games_plan_tree(&game->tree, false);
    status = games_write_plan(game, game->is_changed ? &plan : NULL, &game->editor, write, text);
    game->advice = game->tree.record->advice;
    return status;
}

const char *ludex_game_advice(const ludex_game *game)
{
    return game ? game->advice : NULL;
}
