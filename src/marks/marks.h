/* What runs a notation that is made from marks, by the tables that generated/marks/ writes for it. */
#ifndef LUDEX_MARKS_H
#define LUDEX_MARKS_H

#include "ludex_author.h"

LX_INLINE const char *marks_gap(const lx_marks *marks, unsigned before, unsigned after)
{
    return marks->gaps[before * (marks->token_count + 1) + after];
}

LX_INLINE bool marks_has_value(const lx_marks *marks, uint32_t symbol)
{
    return marks->symbols[symbol].shape >= LX_TOKEN_SHAPE;
}

LX_INLINE lx_scanner marks_scanner_over(ludex_text text)
{
    const uint8_t *start = (const uint8_t *)text.data;
    return (lx_scanner){.token = start, .cursor = start, .limit = start + text.length};
}

/* ---- scan.c ---- */

/* The state of a scanner that reads from a window, where the record's end is yet to be found. */
enum { MARKS_FRAMING = 1 };

typedef struct marks_reader {
    lx_scanner base;
    const lx_window *window;
    int token, previous; /* The latest two. */
    bool is_lost;        /* It is reading on after a fault. */
} marks_reader;

/* The next token, LX_END_TOKEN or LX_BAD_TOKEN, past any skipped text. */
int marks_next_token(const lx_marks *marks, lx_scanner *scanner);

/* The grammar's automaton without its actions, to try tokens on. */
typedef struct marks_trial {
    const lx_engine *engine;
    unsigned *states;
    size_t top, capacity;
} marks_trial;

/* False if the grammar refuses the token, or there is no room; the trial is then spoilt. */
bool marks_take(marks_trial *trial, int token);

/* ---- framing.c ---- */

/* Ends the text in view at a record's start that lies within what was just matched. False if there is none.
 */
bool marks_stop_at_start(marks_reader *reader);
/* Whether the token that was just read belongs to the next record. */
bool marks_begins_next(const marks_reader *reader);

/* ---- tokens.c ---- */

/* The spelling that the whole text has, or NULL. */
const lx_spelling *marks_spelling_of(const lx_marks *marks, ludex_text text);
const lx_spelling *marks_spelling_at(const ludex_record *record, ludex_node leaf);
LX_INLINE ludex_text marks_unquote(const lx_spelling *spelling, ludex_text text)
{
    size_t open = strlen(spelling->open);
    return (ludex_text){text.data + open, text.length - open - strlen(spelling->close)};
}
/* These append a leaf as canonical text, and as its value. */
void marks_put_text(const ludex_record *record, ludex_node leaf, lx_buffer *out);
void marks_put_value(const ludex_record *record, ludex_node leaf, lx_buffer *out);
/* Whether a spelling's `means` is this value, given without quotes. */
bool marks_means(const lx_spelling *spelling, ludex_text value);

/* ---- typeset.c: from tokens to text ---- */

typedef struct marks_piece {
    uint16_t token;
    bool is_loose; /* It is part of no value, so it may go if the grammar has no place for it. */
    const char *gap;
    size_t start, end; /* In the pool. */
    ludex_node origin; /* In the JSON that is being built from, or 0. */
} marks_piece;

/* Its memory is the record's, and it must not be copied. */
typedef struct marks_typesetter {
    ludex_record *record;
    const lx_marks *marks;
    ludex_allocator in_record;
    lx_buffer pool, pieces;
    ludex_node origin; /* For the pieces that are added next. */
} marks_typesetter;

LX_INLINE size_t marks_piece_count(const marks_typesetter *type)
{
    return type->pieces.length / sizeof(marks_piece);
}

LX_INLINE marks_piece *marks_piece_at(const marks_typesetter *type, size_t index)
{
    return (marks_piece *)(void *)type->pieces.data + index;
}

void marks_begin_text(marks_typesetter *type, ludex_record *record, const lx_marks *marks);
/* Adds the leaves of a node of the record. */
void marks_add_leaves(marks_typesetter *type, ludex_node top, bool is_loose);
/* Adds a token in its first spelling. */
void marks_add_sample(marks_typesetter *type, unsigned token);
/* Adds the tokens of a text. False if a part of it is none. */
bool marks_add_scanned(marks_typesetter *type, ludex_text text);
/* Adds a token in the first spelling that gives this value. False if none does. */
bool marks_add_valued(marks_typesetter *type, unsigned token, ludex_text value);
/* Adds the punctuation that the grammar needs, and drops loose pieces that it refuses. False if that is not
 * enough. */
bool marks_mend(marks_typesetter *type);
void marks_finish_text(marks_typesetter *type, lx_buffer *out);

/* ---- game.c ---- */

/* The result that a spelling means. False if it means none. */
bool marks_result_of(const lx_spelling *spelling, lx_result *result);
/* The first form of that part, or NULL. */
const lx_part_form *marks_find_form(const lx_marks *marks, lx_part part, bool closes);
void marks_validate_game(ludex_record *record);

#endif
