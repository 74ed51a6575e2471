/* A game that JavaScript holds. The calls that need no answer object are exported as they are. */
#include "host.h"

FOR_HOST ludex_status js_new_game(size_t notation)
{
    ludex_game *game;
    ludex_status status = ludex_game_new(&game, ludex_notation_at(notation), NULL);
    host_put_number("game", (uintptr_t)game);
    return status;
}

FOR_HOST ludex_status js_open_game(const ludex_record *record)
{
    ludex_game *game;
    ludex_status status = ludex_game_open(&game, record);
    host_put_number("game", (uintptr_t)game);
    return status;
}

FOR_HOST ludex_status js_game_error(const ludex_game *game)
{
    host_open_list("diagnostics");
    if (ludex_game_error(game))
        js_put_diagnostic(ludex_game_error(game));
    host_close();
    return LUDEX_OK;
}

FOR_HOST const char *js_game_notation(const ludex_game *game)
{
    return ludex_notation_name(ludex_game_notation(game));
}

/* These two give 0 after a failure. */
FOR_HOST ludex_game_node js_game_play(ludex_game *game, ludex_game_node node, const char *move, size_t length)
{
    ludex_game_play(game, node, move, length, &node);
    return node;
}

FOR_HOST ludex_game_node js_game_at(ludex_game *game, const char *moves, size_t length)
{
    ludex_game_node node;
    ludex_game_at(game, moves, length, &node);
    return node;
}

static ludex_status answer_with(ludex_status status, const ludex_text *text)
{
    host_put_text("text", status == LUDEX_OK ? text->data : NULL, text->length);
    return status == LUDEX_END ? LUDEX_OK : status;
}

FOR_HOST ludex_status js_game_write(ludex_game *game, const char *notation)
{
    ludex_text text;
    return answer_with(ludex_game_write(game, notation, &text), &text);
}

FOR_HOST ludex_status js_game_tag(ludex_game *game, const char *name)
{
    ludex_text value;
    return answer_with(ludex_game_get_tag(game, name, &value), &value);
}

FOR_HOST ludex_status js_game_tag_name(ludex_game *game, size_t index)
{
    ludex_text name, value;
    return answer_with(ludex_game_get_tag_at(game, index, &name, &value), &name);
}

FOR_HOST ludex_status js_game_result(ludex_game *game)
{
    const char *result = NULL;
    ludex_status status = ludex_game_get_result(game, &result);
    host_put_string("text", result);
    return status;
}

FOR_HOST ludex_status js_node_turn(ludex_game *game, ludex_game_node node)
{
    const char *side = NULL;
    ludex_status status = ludex_game_turn(game, node, &side);
    host_put_string("text", side);
    return status;
}

FOR_HOST ludex_status js_node_ending(ludex_game *game, ludex_game_node node)
{
    const char *ending = NULL;
    ludex_status status = ludex_game_ending(game, node, &ending);
    host_put_string("text", ending);
    return status;
}

FOR_HOST ludex_status js_node_legal_moves(ludex_game *game, ludex_game_node node)
{
    ludex_text moves;
    return answer_with(ludex_game_legal_moves(game, node, &moves), &moves);
}

FOR_HOST ludex_status js_node_draw(ludex_game *game, ludex_game_node node)
{
    ludex_text svg;
    return answer_with(ludex_game_draw(game, node, &svg), &svg);
}

FOR_HOST ludex_status js_node_describe(ludex_game *game, ludex_game_node node, bool with_position)
{
    ludex_move move;
    ludex_status status = ludex_game_describe(game, node, with_position ? LUDEX_WALK_POSITIONS : 0, &move);
    if (status == LUDEX_OK)
        js_put_move(&move);
    return status;
}
