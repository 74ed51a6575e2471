/* KI2: a shogi game whose moves have no numbers and no origins. */
#ifndef LUDEX_NOTATIONS_KI2_H
#define LUDEX_NOTATIONS_KI2_H

#include "ki2_grammar.h"
#include "notations/kif/kif.h"

extern const lx_charset ki2_charset;

lx_speller ki2_spell;
lx_writer ki2_write;

#endif
