/* The tags and the result of a held game. A new value is first written and read back, as a comment is. */
#include "games/held/held.h"

static ludex_status give_tag(ludex_game *game, ludex_status status)
{
    game->tree.record->out_of_memory = false;
    return status;
}

ludex_status ludex_game_get_tag(ludex_game *game, const char *name, ludex_text *value)
{
    return games_is_ready(game) ? give_tag(game, ludex_game_tag(game->tree.record, name, value))
                                : LUDEX_BAD_ARGUMENT;
}

ludex_status ludex_game_get_tag_at(ludex_game *game, size_t index, ludex_text *name, ludex_text *value)
{
    return games_is_ready(game) ? give_tag(game, ludex_game_tag_at(game->tree.record, index, name, value))
                                : LUDEX_BAD_ARGUMENT;
}

static ludex_text keep_in_record(ludex_record *record, ludex_text text)
{
    return text.data ? (ludex_text){lx_take_string(record, text), text.length} : text;
}

static ludex_status change_tag(ludex_game *game, ludex_text name, ludex_text value)
{
    ludex_record *record = game->tree.record;
    name = keep_in_record(record, name);
    value = keep_in_record(record, value);
    if (!record->out_of_memory)
        games_change_tag(record, name, value);
    game->is_changed = true;
    return games_conclude(game);
}

/* Reads back the line from the root to this step. */
static ludex_status read_line_back(ludex_game *game, uint32_t step, const ludex_editor *editor,
                                   ludex_record **record)
{
    *record = NULL;
    game->tree.record->out_of_memory |= !games_go_to(&game->tree, step);
    games_plan plan = games_plan_tree(&game->tree, true);
    return games_conclude(game) == LUDEX_OK ? games_read_back(game, &plan, editor, record) : LUDEX_NO_MEMORY;
}

/* ---- The result ---- */

ludex_status ludex_game_get_result(ludex_game *game, const char **result)
{
    ludex_record *record;
    if (!games_is_ready(game))
        return LUDEX_BAD_ARGUMENT;
    if (!game->knows_result && ludex_game_notation(game)->game->editable) {
        if (read_line_back(game, games_last_step(game), &game->editor, &record) == LUDEX_NO_MEMORY)
            return LUDEX_NO_MEMORY;
        game->result = record ? lx_result_of(record) : game->result;
        game->knows_result = true;
    }
    *result = lx_result_text(game->result);
    return LUDEX_OK;
}

static ludex_status set_result(ludex_game *game, lx_result result)
{
    ludex_record *record;
    ludex_editor editor = game->editor;
    editor.edit.changes_result = true;
    editor.edit.result = result;
    if (read_line_back(game, games_last_step(game), &editor, &record) == LUDEX_NO_MEMORY)
        return LUDEX_NO_MEMORY;
    if (!record || lx_result_of(record) != result)
        return games_refuse(game, &lx_cannot_express, lx_text_of(lx_result_text(result)),
                            "%s cannot hold this result for this game", ludex_game_notation(game)->name);
    /* The tags show the result as it will be written. */
    lx_tag *tag = games_find_tag(record, LX_TEXT("Result"));
    ludex_text value = tag ? lx_tag_value(record, tag) : (ludex_text){0};
    ludex_status status =
        record->out_of_memory ? LUDEX_NO_MEMORY : change_tag(game, LX_TEXT("Result"), value);
    if (status == LUDEX_OK) {
        game->editor = editor;
        game->result = result;
        game->knows_result = true;
    }
    return status;
}

ludex_status ludex_game_set_result(ludex_game *game, const char *result)
{
    const char *present;
    lx_result wanted;
    ludex_status status = result ? ludex_game_get_result(game, &present) : LUDEX_BAD_ARGUMENT;
    if (status != LUDEX_OK)
        return status;
    if (!games_read_result(lx_text_of(result), &wanted))
        return games_refuse(game, &lx_invalid_value, lx_text_of(result),
                            "a result is 1-0, 0-1, 1/2-1/2, * or 0-0");
    return wanted == game->result ? LUDEX_OK : set_result(game, wanted);
}

/* ---- Tags ---- */

static ludex_status check_tag(ludex_game *game, ludex_text name, ludex_text value, bool is_result)
{
    const ludex_notation *notation = ludex_game_notation(game);
    ludex_record *record = NULL;
    ludex_editor editor = game->editor;
    editor.changes = &(games_tag_change){NULL, name, value};
    editor.restates_length = false;
    editor.edit.changes_result &= !is_result;
    if (games_can_write_tag(notation->game, name) &&
        read_line_back(game, games_opening_move(&game->tree), &editor, &record) == LUDEX_NO_MEMORY)
        return LUDEX_NO_MEMORY;
    lx_tag *tag = record ? games_find_tag_in_any_case(record, name) : NULL;
    ludex_text found = tag ? lx_tag_value(record, tag) : LX_TEXT("");
    if (record && record->out_of_memory)
        return LUDEX_NO_MEMORY;
    if (!tag)
        return games_refuse(game, &lx_cannot_express, name, "%s cannot hold this tag", notation->name);
    return lx_text_equal(found, value)
               ? LUDEX_OK
               : games_refuse(game, &lx_cannot_express, value,
                              "%s cannot hold this value of the tag; it would read back as \"%s\"",
                              notation->name, lx_excerpt(record, found));
}

ludex_status ludex_game_set_tag(ludex_game *game, const char *name, const char *value, size_t length)
{
    if (!games_is_ready(game) || !name)
        return LUDEX_BAD_ARGUMENT;
    const lx_game *kind = ludex_game_notation(game)->game;
    ludex_text own = lx_text_of(name), text = {value, value ? length : 0};
    if (games_is_vital_tag(kind, own))
        return games_refuse(game, &lx_cannot_express, own,
                            "the play depends on this tag; start a new game from the position that you want");
    bool is_result = games_has_role(kind, own, LX_TEXT("Result"));
    lx_result result = LX_UNFINISHED;
    if (is_result && lx_text_equal_folded(own, LX_TEXT("Result")) &&
        (!value || games_read_result(text, &result)))
        return set_result(game, result);
    ludex_status status = value ? check_tag(game, own, text, is_result) : LUDEX_OK;
    if (status == LUDEX_OK && (status = change_tag(game, own, text)) == LUDEX_OK && is_result)
        game->editor.edit.changes_result = game->knows_result = false;
    return status;
}
