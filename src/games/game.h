/* What this folder asks of any game, beyond what author/game.h offers to the notations too. */
#ifndef LUDEX_GAMES_GAME_H
#define LUDEX_GAMES_GAME_H

#include "ludex_author.h"

/* Numbers are kept in thousandths, as clocks and evaluations are. */
enum { GAMES_UNIT = 1000, GAMES_DECIMALS = 3 };

/* In the order of the lx_ending bits. */
#define GAMES_ENDING_NAMES "checkmate|stalemate|insufficient|repetition|fifty"

/* The guard of the public functions: a valid record of a game, with its tree. */
LX_INLINE bool games_holds(const ludex_record *record)
{
    return record && record->notation->game && lx_record_holds(record, record->notation);
}

LX_INLINE const lx_forms *games_forms_of(const ludex_record *record)
{
    static const lx_forms usual = {0};
    return record->notation->game->forms ? record->notation->game->forms : &usual;
}

LX_INLINE const char *games_side_name(const lx_game *game, ludex_side side)
{
    return game->sides[side] ? game->sides[side] : side == LUDEX_FIRST ? "first" : "second";
}

LX_INLINE ludex_text games_after(ludex_text text, size_t count)
{
    return (ludex_text){text.data + count, text.length - count};
}

/* Which of the `wanted` lx_ending bits hold in the main line's last position. */
unsigned games_find_endings(ludex_record *record, unsigned wanted);
/* The notation's `read_comment`, or the usual one. */
void games_read_comment(ludex_record *record, ludex_node comment, ludex_side side, lx_notes *notes,
                        lx_buffer *words);
/* The names that a role has in this notation, or NULL. */
const char *games_names_of_role(const lx_game *game, ludex_text role);
/* The tag with exactly this name, or else with this role; or NULL. */
lx_tag *games_find_tag(ludex_record *record, ludex_text name);
/* How the notation works out this role, or NULL if it is a tag's text. */
const lx_reading *games_reading_of(const lx_game *game, ludex_text role);
/* As lx_find_tag, but for a role that the notation works out. */
ludex_text games_shown_tag(ludex_record *record, ludex_text name);
/* The Date tag; or UTCDate if that says nothing, as in older Lichess files. */
ludex_text games_date_of(ludex_record *record);

/* Makes the text the record's, and reads it as a position, in its parser's memory. NULL after reporting. */
void *games_read_position(ludex_record *record, const lx_game *game, ludex_text text);

/* Takes the next name off a list such as "a|b|c". False after the last, and for a NULL list. */
bool games_take_name(const char **names, ludex_text *name);
bool games_read_result(ludex_text text, lx_result *result);
bool games_read_whole(ludex_text text, int64_t *number);
/* A whole number above 0, since files write 0 for an unrated player. */
bool games_read_rating(ludex_text text, int64_t *rating);

#endif
