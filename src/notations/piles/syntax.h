/* What the scanner remembers, and the actions of its rules and the grammar's. */
#ifndef LUDEX_NOTATIONS_PILES_SYNTAX_H
#define LUDEX_NOTATIONS_PILES_SYNTAX_H

#include "notations/piles/piles.h"

typedef struct piles_scanner {
    lx_scanner base;
    /* The pieces mentioned so far, with a keyword as one. The scanner stops at their limit, so that the
     * tree of a huge record is never built. */
    uint32_t mentions;
    uint32_t last_piece; /* The latest number and its text, which may be the start of a range. */
    const uint8_t *last_digits;
} piles_scanner;

const uint8_t *piles_end_of_numbers(lx_scanner *scanner);
void piles_advise(lx_scanner *scanner, const lx_mistake *mistake);
/* Hints at the keyword that a word is nearest to, with `number` if it takes one, or else lists them all. */
void piles_suggest_keyword(ludex_record *record, ludex_text word, const char *number);

/* ---- For the scanner ---- */

/* Gives a number's token its leaf. Returns LX_STOP after reporting a number that no piece can
 * have, or the limit of mentions. */
int piles_number(lx_scanner *base, lx_phrase *phrase, int token);
/* The same for a keyword, whose leaf gets its number if it has one. */
int piles_keyword(lx_scanner *scanner, const lx_phrase *phrase, int token);
/* False after reporting that a closure's number is out of range. */
bool piles_check_closure(lx_scanner *scanner, const uint8_t *end);

/* ---- For the grammar ---- */

lx_phrase piles_range(ludex_record *record, lx_phrase first, lx_phrase last);
/* The grammar makes these two leaves. The scanner runs a token ahead, so its own would come between a range's
 * bounds and the range. */
lx_phrase piles_closure(ludex_record *record, lx_phrase closure);
lx_phrase piles_hint(ludex_record *record, lx_phrase hint);

#endif
