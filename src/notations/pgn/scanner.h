/* From lexemes to the grammar's tokens, one game at a time. */
#ifndef LUDEX_NOTATIONS_PGN_SCANNER_H
#define LUDEX_NOTATIONS_PGN_SCANNER_H

#include "notations/pgn/lexemes.h"

typedef enum pgn_section {
    PGN_BEFORE_MOVETEXT,
    PGN_BEFORE_GAME,
    PGN_AMONG_TAGS,
    PGN_AMONG_MOVES,
    PGN_AFTER_RESULT,
    PGN_GAME_OVER
} pgn_section;

typedef struct pgn_scanner {
    lx_scanner base;
    pgn_facts *facts;
    lx_outline *outline;
    const lx_window *window;
    pgn_section section;
    bool bare;      /* The text is movetext: one game, without tags or prose. */
    bool begun;     /* There is a game. */
    bool after_run; /* A run of moves cannot go on from here. */
    bool after_bad_tag, in_italics;
    uint8_t next_prefix;     /* Where the cache keeps the likely start of the next tag. */
    uint32_t odd_moves;      /* How many had a quirk. */
    uint32_t outermost_open; /* An offset. */
    ludex_node first_tag;
    lx_number number; /* Of the next move. */
    size_t number_capacity;
    int pending_token;        /* One that ends what was given last, and is given next; or 0. */
    const uint8_t *next_game; /* Where the game that follows starts, once this one is over. */
    struct pgn_cache *cache;  /* NULL while the vector path is off. */
    lx_map other_names;       /* From the tag names that have no id to their nodes. */
} pgn_scanner;

/* Stands between the rules of pgn.re and the grammar. */
lx_scan pgn_give_token;
/* Reads a lexeme with the rules for the section that the scanner is in. */
void pgn_lex_in_section(pgn_scanner *scanner, pgn_lexeme *lexeme);
/* Lets the outline's `numbers` grow as far as the tree has. False without memory. */
bool pgn_grow_numbers(pgn_scanner *scanner);

LX_INLINE lx_number pgn_join_numbers(lx_number first, lx_number second)
{
    if (first.value == PGN_NUMBER_NEEDED && second.value)
        return second;
    if (first.value && second.value && first.value != second.value)
        first.value = PGN_MIXED_NUMBERS;
    return first.value ? first : second;
}

LX_INLINE bool pgn_is_between_games(const pgn_scanner *scanner)
{
    return scanner->section == PGN_BEFORE_GAME || scanner->section == PGN_AFTER_RESULT;
}

/* Movetext is SAN or UCI alike; a PGN file is SAN. */
LX_INLINE bool pgn_is_plain(const pgn_scanner *scanner, const pgn_lexeme *lexeme)
{
    return !lexeme->quirk ||
           (scanner->bare && (lexeme->quirk == PGN_QUIRK_UCI || lexeme->quirk == PGN_QUIRK_UCI_NULL));
}

/* advice.c */
void pgn_advise(lx_scanner *base, const lx_mistake *mistake);
/* Warns of each move in UCI among the leaves from `first` to `last`, which hold no other odd spelling. */
void pgn_warn_of_uci(ludex_record *record, ludex_node first, ludex_node last);
void pgn_warn_of_quirk(pgn_scanner *scanner, const pgn_lexeme *lexeme);
/* Reports any NUL in the lexeme that was read last, and says whether there is one. */
bool pgn_report_zeros(pgn_scanner *scanner);
/* Warns of what the comment that was read last may have swallowed. False after reporting an error. */
bool pgn_inspect_comment(pgn_scanner *scanner);

/* grammar/pgn/runs.re: reads plain moves, numbers and comments as one phrase; false if none are at the
 * cursor. */
bool pgn_lex_move_run(pgn_scanner *scanner, lx_phrase *phrase);

/* grammar/pgn/boundaries.re. Each takes the lexeme that was read last, and may read it to a further end. */
bool pgn_starts_game(pgn_scanner *scanner, pgn_lexeme *lexeme);
bool pgn_tag_starts_game(pgn_scanner *scanner, const pgn_lexeme *tag, bool repeated);
/* Finds the end of a comment or an escape line, and makes prose of anything else between games. */
void pgn_finish_lexeme(pgn_scanner *scanner, pgn_lexeme *lexeme);
/* Moves past a tag that cannot be read. */
void pgn_drop_tag(pgn_scanner *scanner, const pgn_lexeme *tag);
/* Whether only comments stand between the cursor and the game's end. */
bool pgn_only_comments_follow(pgn_scanner *scanner);

#endif
