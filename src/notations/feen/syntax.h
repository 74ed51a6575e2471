/* What the scanner and the grammar of FEEN share. */
#ifndef LUDEX_NOTATIONS_FEEN_SYNTAX_H
#define LUDEX_NOTATIONS_FEEN_SYNTAX_H

#include "notations/feen/feen.h"
#include "notations/hand/words.h"

/* The scanner's states; a space leads to the next. */
enum { FEEN_IN_PLACEMENT, FEEN_IN_HAND, FEEN_IN_STYLES };

typedef struct feen_scanner {
    lx_scanner base;
    pnn_dialect dialect;
    bool may_shorten; /* A layer starts here. */
    lx_phrase cells;  /* Read along with the ranks before them, and not yet given to the grammar. */
    bool valid_hand;
} feen_scanner;

extern const lx_grammar feen_grammar;

int feen_scan(lx_scanner *scanner, lx_phrase *phrase);
void feen_advise(lx_scanner *scanner, const lx_mistake *mistake);

/* Returns the position's node, or 0 after reporting. The hand is validated on the way. */
ludex_node feen_parse(ludex_record *record, pnn_dialect dialect, bool *valid_hand);

/* A rank over these cells, with its width as its value. */
lx_phrase feen_rank(ludex_record *record, lx_phrase cells);

/* The shortcut: the token for the whole ranks at the cursor, or else for its cells; 0 if there are neither.
 */
int feen_read_cells(lx_scanner *scanner, lx_phrase *phrase);

/* The rest is for the scanner's actions: each ends the token at `end`. */

int feen_read_slashes(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase);
int feen_read_hand(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase);

LX_INLINE int feen_next_field(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase, int token)
{
    scanner->state++;
    return lx_token(scanner, end, phrase, token);
}

#endif
