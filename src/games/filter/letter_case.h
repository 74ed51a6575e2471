#ifndef LUDEX_GAMES_LETTER_CASE_H
#define LUDEX_GAMES_LETTER_CASE_H

#include "ludex.h"

/* Whether UTF-8 text holds the part, in any case of Latin, Greek, Cyrillic and Armenian letters. */
bool games_contains(ludex_text text, ludex_text part);

#endif
