/* KI2: a shogi game whose moves have no numbers and no origins. */
#ifndef LUDEX_NOTATIONS_KI2_H
#define LUDEX_NOTATIONS_KI2_H

#include "notations/kif/kif.h"

extern const ludex_notation ki2_notation;
extern const lx_grammar ki2_grammar;
extern const lx_charset ki2_charset;

int ki2_scan(lx_scanner *scanner, lx_phrase *phrase);

lx_speller ki2_spell;
lx_writer ki2_write;

#endif
