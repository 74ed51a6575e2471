/* USI: a shogi game on one line, as the position command of the engines' protocol. */
#ifndef LUDEX_NOTATIONS_USI_H
#define LUDEX_NOTATIONS_USI_H

#include "notations/kifu/kifu.h"
#include "usi_grammar.h"

uint32_t usi_move_of(const uint8_t *start, const uint8_t *end);
/* Puts a head, with the usual position, before a line that has none. */
lx_phrase usi_imply_start(ludex_record *record, lx_phrase comments, lx_phrase line);
lx_likeness usi_sniff(ludex_text head);

lx_writer usi_write;

#endif
