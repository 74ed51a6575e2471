/* Hand: the pieces that two players hold off the board. It is also the second field of FEEN. */
#ifndef LUDEX_NOTATIONS_HAND_H
#define LUDEX_NOTATIONS_HAND_H

#include "notations/pnn/pnn.h"

/* A hand has two halves, the first player's and the second's. An item's value is a pnn_lot. */
#define HAND_KINDS(X)            \
    X(HAND_HAND, hand_kind_name) \
    X(HAND_HALF, "half")         \
    X(HAND_ITEM, "item")

/* A notation that contains a hand starts its kinds with these, and is recognised by this string's address. */
extern const char hand_kind_name[sizeof "hand"];

enum { HAND_KINDS(LX_KIND_CONSTANT) HAND_KIND_COUNT };

enum { HAND_MOST_PIECES = 65535 };
#define HAND_TOO_MANY "passes the limit of 65,535 pieces in hand"

extern const ludex_notation hand_notation;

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
