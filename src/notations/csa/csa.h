/* CSA: a shogi game in the format of the Computer Shogi Association. */
#ifndef LUDEX_NOTATIONS_CSA_H
#define LUDEX_NOTATIONS_CSA_H

#include "notations/kifu/kifu.h"

extern const ludex_notation csa_notation;
extern const lx_grammar csa_grammar;

int csa_scan(lx_scanner *scanner, lx_phrase *phrase);
/* Whether a header's value would end at one of its commas. */
bool csa_holds_statement(ludex_text value);
lx_line_reader csa_read_line;
lx_likeness csa_sniff(ludex_text head);

lx_speller csa_spell;
lx_writer csa_write;

extern const lx_charset csa_charset;
bool csa_find_encoding(ludex_text game, ludex_text *name);

#endif
