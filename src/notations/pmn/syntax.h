/* What the scanner, the grammar and the framing of PMN share. */
#ifndef LUDEX_NOTATIONS_PMN_SYNTAX_H
#define LUDEX_NOTATIONS_PMN_SYNTAX_H

#include "notations/pmn/pmn.h"

/* The scanner's note: the value is all of the text, or the text runs on past it. */
enum { PMN_WHOLE_TEXT, PMN_FIRST_VALUE };

void pmn_advise(lx_scanner *scanner, const lx_mistake *mistake);

/* Reports the empty string that ends at `end`, and returns LX_STOP. */
LX_COLD int pmn_refuse_empty(lx_scanner *scanner, const uint8_t *end);

LX_INLINE int pmn_close(lx_scanner *scanner, int token)
{
    if (--scanner->depth == 0 && scanner->note == PMN_FIRST_VALUE)
        scanner->limit = scanner->cursor;
    return token;
}

#endif
