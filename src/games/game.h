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

LX_INLINE bool games_has_part(const lx_game *game, lx_part part)
{
    return memchr(game->parts, (int)part, sizeof game->parts);
}

/* The texts of a ludex_move. */
enum {
    GAMES_SAN_TEXT,
    GAMES_UCI_TEXT,
    GAMES_FEN_TEXT,
    GAMES_COMMENT_TEXT,
    GAMES_NAGS_TEXT,
    GAMES_MOVE_TEXTS
};

/* Fills in all but its place in the game. False without memory. */
bool games_fill_move(ludex_move *move, lx_buffer *texts, const lx_notes *notes);
/* Appends them to the record's output as ludex_legal_moves gives them. `spell` may be NULL. */
void games_put_legal_moves(ludex_record *record, const lx_rules *rules, const void *position,
                           lx_speller *spell);
/* The notation's `spell_unplayed`, or the usual one. */
void games_spell_unplayed(ludex_record *record, ludex_node move, lx_move *written);
/* The next move or setup of a walk, which goes into its variations too; 0 after the last. */
ludex_node games_next_step(lx_walk *walk);

/* Of several lx_ending bits, the first that is listed; NULL for none. */
const char *games_ending_name(unsigned endings);
/* Which of the `wanted` lx_ending bits hold in the main line's last position. */
unsigned games_find_endings(ludex_record *record, unsigned wanted);
/* The notation's `read_comment`, or the usual one. */
void games_read_comment(ludex_record *record, ludex_node comment, ludex_side side, lx_notes *notes,
                        lx_buffer *words);
/* The names that a role has in this notation, or NULL. */
const char *games_names_of_role(const lx_game *game, ludex_text role);
/* The tag with exactly this name, or else with this role; or NULL. */
lx_tag *games_find_tag(ludex_record *record, ludex_text name);
/* The same, or else one with this name in another case. */
lx_tag *games_find_tag_in_any_case(ludex_record *record, ludex_text name);
/* Whether a tag's name is this name or role. */
bool games_has_role(const lx_game *game, ludex_text tag, ludex_text name_or_role);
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
