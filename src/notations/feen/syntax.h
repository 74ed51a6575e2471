/* What the scanner and the grammar of FEEN share. */
#ifndef LUDEX_NOTATIONS_FEEN_SYNTAX_H
#define LUDEX_NOTATIONS_FEEN_SYNTAX_H

#include "notations/feen/feen.h"
#include "notations/hand/syntax.h"

void feen_advise(lx_scanner *scanner, const lx_mistake *mistake);

ludex_node feen_parse(ludex_record *record);

/* Reports the slashes from the start of the token to `end`, and returns LX_STOP. */
LX_COLD int feen_refuse_slashes(lx_scanner *scanner, const uint8_t *end);

/* The value of a number of empty cells. */
LX_INLINE pnn_lot feen_empties(const uint8_t *start, const uint8_t *end)
{
    return pnn_lot_of(hand_count(start, end), PNN_NO_PIECE);
}

#endif
