/* What the scanner, the grammar and the framing of PMN share. */
#ifndef LUDEX_NOTATIONS_PMN_SYNTAX_H
#define LUDEX_NOTATIONS_PMN_SYNTAX_H

#include "notations/pmn/pmn.h"

/* The scanner's states: the value is all of the text, or the text runs on past it. */
enum { PMN_WHOLE_TEXT, PMN_FIRST_VALUE };

extern const lx_grammar pmn_grammar;

int pmn_scan(lx_scanner *scanner, lx_phrase *phrase);
void pmn_advise(lx_scanner *scanner, const lx_mistake *mistake);

/* Reports the empty string that ends at `end`, and returns LX_STOP. */
LX_COLD int pmn_refuse_empty(lx_scanner *scanner, const uint8_t *end);

/* Call at a closing bracket that ends at `end`. */
LX_INLINE void pmn_close(lx_scanner *scanner, const uint8_t *end)
{
    if (--scanner->depth == 0 && scanner->state == PMN_FIRST_VALUE)
        scanner->limit = end;
}

#endif
