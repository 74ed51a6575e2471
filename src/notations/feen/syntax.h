/* What the scanner and the grammar of FEEN share. */
#ifndef LUDEX_NOTATIONS_FEEN_SYNTAX_H
#define LUDEX_NOTATIONS_FEEN_SYNTAX_H

#include "notations/feen/feen.h"

/* The scanner's states; a space leads to the next. */
enum { FEEN_IN_PLACEMENT, FEEN_IN_HAND, FEEN_IN_STYLES };

typedef struct feen_scanner {
    lx_scanner base;
    pnn_dialect dialect;
    bool valid_hand;
} feen_scanner;

extern const lx_grammar feen_grammar;

int feen_scan(lx_scanner *scanner, lx_phrase *phrase);
void feen_advise(lx_scanner *scanner, const lx_mistake *mistake);

/* Returns the position's node, or 0 after reporting. The hand is validated on the way. */
ludex_node feen_parse(ludex_record *record, pnn_dialect dialect, bool *valid_hand);

/* The rest is for the scanner's actions: each ends the token at `end`. */

int feen_read_hand(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase, int token);
LX_COLD int feen_refuse_slashes(lx_scanner *scanner, const uint8_t *end);

LX_INLINE void feen_add_cells(lx_scanner *scanner, lx_phrase *cells, const uint8_t *end, uint32_t kind,
                              pnn_lot lot)
{
    lx_phrase leaf;
    lx_leaf_token(scanner, end, &leaf, 0, kind, lot);
    *cells = lx_join(scanner->record, *cells, leaf);
}

LX_INLINE void feen_add_piece(lx_scanner *scanner, lx_phrase *cells, const uint8_t *end)
{
    feen_add_cells(scanner, cells, end, FEEN_PIECE, pnn_lot_of(1, pnn_pack(scanner->token, end)));
}

LX_INLINE void feen_add_empties(lx_scanner *scanner, lx_phrase *cells, const uint8_t *end)
{
    uint64_t count = end == scanner->token + 1 ? (uint64_t)(*scanner->token - '0')
                                               : lx_read_number(scanner->token, end, FEEN_MOST_MEMBERS + 1);
    feen_add_cells(scanner, cells, end, FEEN_EMPTIES, pnn_lot_of((uint32_t)count, PNN_NO_PIECE));
}

/* The tokens for runs of slashes are numbered in order, from `one_slash` on. */
LX_INLINE int feen_slashes(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase, int one_slash)
{
    int count = (int)(end - scanner->token);
    return count < FEEN_MOST_DIMENSIONS ? lx_token(scanner, end, phrase, one_slash + count - 1)
                                        : feen_refuse_slashes(scanner, end);
}

LX_INLINE int feen_next_field(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase, int token)
{
    scanner->state++;
    return lx_token(scanner, end, phrase, token);
}

#endif
