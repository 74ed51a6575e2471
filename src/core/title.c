/* The messages about a game name its players. */
#include <stdio.h>

#include "author/game.h"
#include "core/record.h"

/* The names of the tags that have a role, separated by "|". */
static const char *names_of_role(const lx_game *game, const char *role)
{
    for (const lx_role *each = game->roles; role && each && each->role; each++)
        if (lx_find_choice(each->role, lx_text_of(role)) == 0)
            return each->names;
    return role;
}

/* The values of the tags that name the two sides, or 0. It goes through the leaves, since a syntax error
 * leaves no tree. */
static void find_players(ludex_record *record, ludex_node values[2])
{
    const lx_game *game = record->notation->game;
    const uint8_t *parts = game->parts;
    const char *names[] = {names_of_role(game, game->sides[0]), names_of_role(game, game->sides[1])};
    for (size_t node = 1, count = record->node_count; node + 1 < count; node++) {
        lx_part part = parts[record->nodes[node].kind];
        if (part == LX_MOVE && values[0] && values[1])
            return;
        if (part != LX_TAG)
            continue;
        ludex_node tag = (ludex_node)node, value = lx_value_after(record, tag);
        ludex_text name = game->read_name ? game->read_name(record, tag) : lx_text(record, tag);
        for (size_t side = 0; side < 2 && lx_text(record, value).length; side++)
            if (lx_find_choice(names[side], name) >= 0)
                values[side] = value;
    }
}

static const char *name_in(ludex_record *record, ludex_node value)
{
    const lx_game *game = record->notation->game;
    if (!value)
        return NULL;
    return lx_excerpt(record, game->read_tag ? game->read_tag(record, value) : lx_text(record, value));
}

void lx_title_game(ludex_record *record)
{
    if (!record->notation->game || record->title || record->is_no_game || record->out_of_memory)
        return;
    ludex_node values[2] = {0, 0};
    find_players(record, values);
    const char *first = name_in(record, values[LUDEX_FIRST]), *second = name_in(record, values[LUDEX_SECOND]);
    char title[LX_TITLE_ROOM] = "";
    if (first || second)
        (void)snprintf(title, sizeof title, "%s - %s", first ? first : "?", second ? second : "?");
    record->title = lx_take_string(record, lx_text_of(title));
}
