/* Hand: the pieces that two players hold off the board. It is also the second field of FEEN. Its tree has
 * two halves, the first player's and the second's, and an item's value is a pnn_lot. */
#ifndef LUDEX_NOTATIONS_HAND_H
#define LUDEX_NOTATIONS_HAND_H

#include "hand_grammar.h"
#include "notations/pnn/pnn.h"

enum { HAND_MOST_PIECES = 65535 };
#define HAND_TOO_MANY "passes the limit of 65,535 pieces in hand"

/* Checks the number of pieces, and their case or order. False after reporting. */
bool hand_validate(ludex_record *record, ludex_node hand, pnn_dialect dialect);

LX_INLINE ludex_node hand_half(const ludex_record *record, ludex_node hand, ludex_side holder)
{
    ludex_node first = lx_at(record, hand)->child;
    return holder == LUDEX_FIRST ? first : lx_at(record, first)->next;
}

/* A JSON array of one half's pieces or both, with the counts expanded. */
void hand_put_pieces(lx_buffer *out, const ludex_record *record, ludex_node hand, ludex_side from,
                     ludex_side to);
/* The JSON member "held", which says who holds what. */
void hand_put_holders(lx_buffer *out, const ludex_record *record, ludex_node hand);

lx_builder hand_build;
/* Appends the hand that "held" in `value` describes, or else the array `pieces`. Either may be 0. */
void hand_build_field(ludex_record *json, ludex_node value, ludex_node pieces, lx_buffer *out);

#endif
