/* Hand: the pieces that two players hold off the board. It is also the second field of FEEN. */
#ifndef LUDEX_NOTATIONS_HAND_H
#define LUDEX_NOTATIONS_HAND_H

#include "notations/pnn/pnn.h"

/* A hand has two halves, the first player's and the second's. An item's value is a pnn_lot. */
#define HAND_KINDS(X)    \
    X(HAND_HAND, "hand") \
    X(HAND_HALF, "half") \
    X(HAND_ITEM, "item")

enum { HAND_KINDS(LX_KIND_CONSTANT) HAND_KIND_COUNT };

enum { HAND_MOST_PIECES = 65535 };

extern const ludex_notation hand_notation;

typedef struct hand_reading {
    ludex_node node; /* 0 after a syntax error. */
    bool valid;
} hand_reading;

/* Parses and validates a span of any record whose kinds start with HAND_KINDS. */
hand_reading hand_read(ludex_record *record, uint32_t start, uint32_t end, pnn_dialect dialect);

LX_INLINE ludex_node hand_half(const ludex_record *record, ludex_node hand, ludex_side holder)
{
    ludex_node first = lx_at(record, hand)->child;
    return holder == LUDEX_FIRST ? first : lx_at(record, first)->next;
}

/* A JSON array of one half's pieces or both, with the counts expanded. */
void hand_put_pieces(lx_buffer *out, const ludex_record *record, ludex_node hand, ludex_side from,
                     ludex_side to);
/* The JSON member that says who holds what. */
void hand_put_holders(lx_buffer *out, const ludex_record *record, ludex_node hand);

#endif
