/* What the re2c rules of grammar/pgn/ recognise. */
#ifndef LUDEX_NOTATIONS_PGN_LEXEMES_H
#define LUDEX_NOTATIONS_PGN_LEXEMES_H

#include "ludex_author.h"
#include "notations/pgn/game.h"
#include "notations/pgn/notes.h"

/* A lexeme's type is a token of pgn.y, LX_END_TOKEN, LX_BAD_TOKEN, or one of these. */
enum { PGN_UNCLOSED_COMMENT = -10, PGN_ZEROED };

/* A spelling that is read, although the standard's import format does not allow it. */
typedef enum pgn_quirk {
    PGN_PLAIN,
    PGN_QUIRK_UCI,
    PGN_QUIRK_UCI_NULL,
    PGN_QUIRK_NULL,
    PGN_QUIRK_LONG,
    PGN_QUIRK_PIECE,
    PGN_QUIRK_CAPTURE_SIGN,
    PGN_QUIRK_SHORT_CAPTURE,
    PGN_QUIRK_PROMOTION,
    PGN_QUIRK_EN_PASSANT,
    PGN_QUIRK_CASTLING,
    PGN_QUIRK_NUMBER,
    PGN_QUIRK_GLYPH,
    PGN_QUIRK_RESULT,
    PGN_QUIRK_MARKUP,
    PGN_QUIRK_TAG_NAME,
    PGN_QUIRK_TAG_FORM,
    PGN_QUIRK_CURLY,
    PGN_QUIRK_UNESCAPED
} pgn_quirk;

typedef enum pgn_tag_form {
    PGN_WHOLE_TAG,
    PGN_HALF_CLOSED_TAG, /* To the end of its line, without its last quote or without its "]". */
    PGN_UNFINISHED_TAG,  /* Without both, with a NUL, or cut short by another. */
    PGN_UNQUOTED_TAG,
    PGN_NO_TAG /* Of a "[" alone, and of any other lexeme. */
} pgn_tag_form;

/* Flags in the values of a move, a number and markup. */
#define PGN_ZEROS (UINT32_C(1) << 31) /* 0-0, which may be a double forfeit. */
#define PGN_OPENS_GAME (UINT32_C(1) << 31)
#define PGN_OPENS_ITALICS 1

typedef struct pgn_lexeme {
    int type;       /* Tokens that only the grammar tells apart, such as MOVE and CAPTURE, have the same. */
    uint32_t value; /* A chess_written, pgn_result, pgn_tag_id, number or glyph. */
    uint8_t quirk;
    /* Of a tag. */
    pgn_tag_form form;
    const uint8_t *name, *name_end, *text, *text_end;
    int token;
} pgn_lexeme;

/* For the values of pgn.re. */
LX_INLINE uint64_t pgn_odd(pgn_quirk quirk, uint32_t value)
{
    return (uint64_t)quirk << 32 | value;
}

LX_INLINE uint64_t pgn_symbol(uint32_t glyph)
{
    return pgn_odd(PGN_QUIRK_GLYPH, glyph);
}

LX_INLINE uint64_t pgn_damaged(pgn_tag_form form)
{
    return pgn_odd(PGN_QUIRK_TAG_FORM, form);
}

/* A refused tag is still given as one, since it may start a game. */
LX_INLINE int pgn_bad_tag(lx_scanner *scanner, pgn_tag_form form)
{
    scanner->note = form;
    return PGN_T_TAG;
}

/* Passes over white space and reads a lexeme, from scanner->token to scanner->cursor, with the rules of a
 * state of pgn.re. Of a comment in braces it reads only the first. */
void pgn_lex_in(lx_scanner *scanner, unsigned state, pgn_lexeme *lexeme);

LX_INLINE void pgn_lex(lx_scanner *scanner, pgn_lexeme *lexeme)
{
    pgn_lex_in(scanner, PGN_IN_MOVES, lexeme);
}

/* As pgn_lex, but passing over comments and markup. False at the end. */
bool pgn_lex_past_comments(lx_scanner *scanner, pgn_lexeme *lexeme);

/* Finds the form, the name and the value of the tag that was read last. */
void pgn_split_tag(lx_scanner *scanner, pgn_lexeme *tag);
/* For speed: reads a tag if it is of the plainest sort, and otherwise moves nothing. */
bool pgn_lex_plain_tag(lx_scanner *scanner, pgn_lexeme *tag);

/* Whether the line that starts there is whole tags and nothing else. */
bool pgn_is_tag_line(lx_scanner *scanner, const uint8_t *line);
/* The next brace within the reach of a cut, or NULL. */
const uint8_t *pgn_next_brace(lx_scanner *scanner, const uint8_t *from);

/* Whether this text, written within braces, could be taken for an unclosed comment before another game. */
bool pgn_breaks_braces(ludex_text comment);

/* Reads a clock or an evaluation at the cursor into `notes`, if one stands there. */
bool pgn_lex_command(lx_scanner *scanner, lx_notes *notes);
/* The same for the score that opens an engine match's comment, as it is written. */
bool pgn_lex_engine_score(lx_scanner *scanner, lx_notes *notes);
/* The same for the fields of an engine tournament. */
void pgn_lex_engine_fields(lx_scanner *scanner, lx_notes *notes);

/* A scanner over any text, for these functions alone. */
LX_INLINE lx_scanner pgn_lexer_over(const uint8_t *start, const uint8_t *end)
{
    return (lx_scanner){.token = start, .cursor = start, .limit = end};
}

#endif
