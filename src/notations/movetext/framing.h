/* How a file of movetext falls into games: a line each, unless the game is wrapped. */
#ifndef LUDEX_NOTATIONS_MOVETEXT_FRAMING_H
#define LUDEX_NOTATIONS_MOVETEXT_FRAMING_H

#include "ludex_author.h"

extern const lx_framing movetext_framing;
extern const lx_option movetext_per_line_option;

/* Reads the start of UCI's "position" if the text has that, and returns its token; or else 0. */
int movetext_read_command(lx_scanner *lexer);

#endif
