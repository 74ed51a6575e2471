/* PNN: one piece of any game. */
#ifndef LUDEX_NOTATIONS_PNN_H
#define LUDEX_NOTATIONS_PNN_H

#include "notations/pnn/dialect.h"
#include "notations/pnn/piece.h"
#include "pnn_grammar.h"

void pnn_advise(lx_scanner *scanner, const lx_mistake *mistake);

#endif
