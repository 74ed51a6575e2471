/* What the scanner remembers, and the actions of its rules and the grammar's. */
#ifndef LUDEX_NOTATIONS_PILES_SYNTAX_H
#define LUDEX_NOTATIONS_PILES_SYNTAX_H

#include "notations/piles/piles.h"

/* The scanner's states. */
enum {
    PILES_AT_START,
    PILES_AT_GROUP,
    PILES_IN_CHAIN,
    PILES_IN_EXCLUSION,
    PILES_IN_ROUND_LISTS,
    PILES_IN_SQUARE_LISTS
};

typedef struct piles_scanner {
    lx_scanner base;
    /* The pieces mentioned so far, with a keyword as one. The scanner stops at their limit, so that the
     * tree of a huge record is never built. */
    uint32_t mentions;
    uint32_t last_piece; /* The latest number and its text, which may be the start of a range. */
    const uint8_t *last_digits;
} piles_scanner;

extern const lx_grammar piles_grammar;

int piles_scan(lx_scanner *scanner, lx_phrase *phrase);
const uint8_t *piles_end_of_numbers(lx_scanner *scanner);
void piles_advise(lx_scanner *scanner, const lx_mistake *mistake);
/* Hints at the keyword that a word is nearest to, with `number` if it takes one, or else lists them all. */
void piles_suggest_keyword(ludex_record *record, ludex_text word, const char *number);

/* ---- For the scanner ---- */

/* Ends a number's token with a leaf of that kind. Returns LX_STOP after reporting a number that no piece can
 * have, or the limit of mentions. */
int piles_number(lx_scanner *base, const uint8_t *end, lx_phrase *phrase, int token, uint32_t kind);
/* The same for a keyword. `digits` is NULL if it has no number. */
int piles_keyword(lx_scanner *scanner, const uint8_t *digits, const uint8_t *end, lx_phrase *phrase,
                  int token, uint32_t kind);
/* False after reporting that a closure's number is out of range. */
bool piles_check_closure(lx_scanner *scanner, const uint8_t *end);

/* ---- For the grammar ---- */

lx_phrase piles_range(ludex_record *record, lx_phrase first, lx_phrase last);
/* The grammar makes these two leaves. The scanner runs a token ahead, so its own would come between a range's
 * bounds and the range. */
lx_phrase piles_closure(ludex_record *record, lx_phrase closure);
lx_phrase piles_hint(ludex_record *record, lx_phrase hint);
/* A group whose only item is this phrase. */
lx_phrase piles_whole_group(ludex_record *record, uint32_t kind, lx_phrase phrase);

#endif
