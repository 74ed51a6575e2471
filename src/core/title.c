/* The messages about a game name its players. */
#include <stdio.h>

#include "author/game.h"
#include "core/record.h"

static bool has_role(const lx_game *game, ludex_text name, const char *role)
{
    for (const lx_role *each = game->roles; each && each->role; each++)
        if (lx_find_choice(each->role, lx_text_of(role)) == 0)
            return lx_find_choice(each->names, name) >= 0;
    return lx_find_choice(role, name) == 0;
}

/* It goes through the leaves, since a syntax error leaves no tree. */
static const char *find_player(ludex_record *record, const char *side)
{
    const lx_game *game = record->notation->game;
    ludex_node value = 0;
    for (ludex_node node = 1; side && node + 1 < record->node_count; node++)
        if (lx_part_of(record, node) == LX_TAG && lx_text(record, lx_value_after(record, node)).length &&
            has_role(game, game->read_name ? game->read_name(record, node) : lx_text(record, node), side))
            value = lx_value_after(record, node);
    if (!value)
        return NULL;
    return lx_excerpt(record, game->read_tag ? game->read_tag(record, value) : lx_text(record, value));
}

void lx_title_game(ludex_record *record)
{
    if (!record->notation->game || record->title || record->is_no_game || record->out_of_memory)
        return;
    const char *first = find_player(record, record->notation->game->sides[LUDEX_FIRST]),
               *second = find_player(record, record->notation->game->sides[LUDEX_SECOND]);
    char title[LX_TITLE_ROOM] = "";
    if (first || second)
        (void)snprintf(title, sizeof title, "%s - %s", first ? first : "?", second ? second : "?");
    record->title = lx_take_string(record, lx_text_of(title));
}
