/* The two dialects that pnn, hand and feen share. */
#ifndef LUDEX_NOTATIONS_PNN_DIALECT_H
#define LUDEX_NOTATIONS_PNN_DIALECT_H

#include "ludex_author.h"

typedef enum pnn_dialect { PNN_2025, PNN_2026 } pnn_dialect;

extern const lx_option pnn_dialect_option;

LX_INLINE pnn_dialect pnn_dialect_of(const ludex_record *record)
{
    return (pnn_dialect)lx_choice(record, &pnn_dialect_option);
}

LX_INLINE bool pnn_is_2026(const ludex_record *record)
{
    return pnn_dialect_of(record) == PNN_2026;
}

/* Says whether the record is valid in that dialect, and reports why not. */
typedef bool pnn_dialect_check(ludex_record *record, pnn_dialect dialect);

/* If the record has an error, but is valid in the other dialect, the error's hint says so. */
LX_COLD void pnn_hint_at_dialect(ludex_record *record, pnn_dialect_check *is_valid);

#endif
