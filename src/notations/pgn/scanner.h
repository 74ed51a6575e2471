/* From lexemes to the grammar's tokens, one game at a time. */
#ifndef LUDEX_NOTATIONS_PGN_SCANNER_H
#define LUDEX_NOTATIONS_PGN_SCANNER_H

#include "core/vector.h"
#include "notations/pgn/lexemes.h"

typedef enum pgn_stage {
    PGN_BEFORE_GAME,
    PGN_AMONG_TAGS,
    PGN_IN_MOVETEXT,
    PGN_AFTER_RESULT,
    PGN_GAME_OVER
} pgn_stage;

typedef struct pgn_scanner {
    lx_scanner base;
    pgn_game *game;
    lx_window window;
    pgn_stage stage;
    bool bare;    /* Movetext: one game, without tags or prose. */
    bool entered; /* The grammar has been told so. */
    bool prefix;  /* The text stops at a fault, so variations are closed for it. */
    bool begun;   /* There is a game. */
    bool after_run;
    uint8_t next_opening; /* Its slot in the cache. */
    uint32_t odd_moves;   /* Those with a quirk. */
    uint32_t outermost_open;
    const uint8_t *next_game; /* Where the game that follows starts, once this one is over. */
    struct pgn_cache *cache;
    ludex_node *other_names; /* A hash set of the tag names that have no id. */
    size_t other_name_count, other_name_capacity;
} pgn_scanner;

extern const lx_grammar pgn_grammar;

int pgn_scan(lx_scanner *base, lx_phrase *phrase);

/* advice.c */
void pgn_advise(lx_scanner *base, const lx_mistake *mistake);
void pgn_warn_of_quirk(pgn_scanner *scanner, const pgn_lexeme *lexeme);

/* Movetext is SAN or UCI alike; a PGN file is SAN. */
LX_INLINE bool pgn_is_plain(const pgn_scanner *scanner, const pgn_lexeme *lexeme)
{
    return !lexeme->quirk ||
           (scanner->bare && (lexeme->quirk == PGN_QUIRK_UCI || lexeme->quirk == PGN_QUIRK_UCI_NULL));
}

/* lookaround.c: what the rules for the edges of a game ask of the text around a lexeme. */

/* The line ends in the white space before `at`: 1 if it is first on its line, 2 after an empty line. */
unsigned pgn_line_ends_before(const pgn_scanner *scanner, const uint8_t *at);
bool pgn_is_in_column_one(const pgn_scanner *scanner, const uint8_t *at);
/* Moves the cursor to the last character of its line. */
void pgn_skip_line(lx_scanner *base);
/* Outside a header: whether this "[" starts a game. It may read the lexeme again, as an unquoted tag. */
bool pgn_tag_starts_game(pgn_scanner *scanner, pgn_lexeme *lexeme);
/* Between games: whether the lexeme is a move, or a number before one. */
bool pgn_move_starts_game(pgn_scanner *scanner, const pgn_lexeme *lexeme);
/* Whether only comments stand between the cursor and the game's end. */
bool pgn_nothing_follows(pgn_scanner *scanner);
/* Moves the cursor to the end of the line, or to a tag pair on it. */
void pgn_skip_prose(pgn_scanner *scanner);

typedef struct pgn_comment_end {
    bool closed;
    const uint8_t *quoted_tag; /* A tag line within it, or NULL. */
} pgn_comment_end;

/* From just after a "{", moves the cursor past the "}", or to where the comment is given up. */
pgn_comment_end pgn_skip_comment(lx_scanner *base);
/* The next brace within reach of a line's start, or NULL. */
const uint8_t *pgn_next_brace(lx_scanner *base, const uint8_t *line);

/* names.c: the slot for a tag name that has no id. It holds the node of an earlier such name, or 0.
 * NULL without memory. */
ludex_node *pgn_find_other_name(pgn_scanner *scanner, ludex_text name);

#endif
