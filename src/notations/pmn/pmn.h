/* PMN: a move of any game, as one action or a list of them. */
#ifndef LUDEX_NOTATIONS_PMN_H
#define LUDEX_NOTATIONS_PMN_H

#include "pmn_grammar.h"

typedef enum pmn_field { PMN_SOURCE, PMN_DESTINATION, PMN_PIECE, PMN_CAPTURED, PMN_FIELDS } pmn_field;

extern const lx_framing pmn_framing;

typedef struct pmn_move {
    size_t count;
    ludex_action actions[];
} pmn_move;

/* The decoded actions of a valid record, worked out once. NULL when memory runs out. */
const pmn_move *pmn_decode(ludex_record *record);

LX_INLINE ludex_text pmn_field_of(const ludex_action *action, pmn_field field)
{
    return (ludex_text[]){action->source, action->destination, action->piece, action->captured}[field];
}

/* Canonical JSON, as a list or, for one action, bare. */
void pmn_put_actions(lx_buffer *out, const ludex_action *actions, size_t count, bool listed);

#endif
