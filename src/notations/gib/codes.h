/* The codes of gib. */
#ifndef LUDEX_NOTATIONS_GIB_CODES_H
#define LUDEX_NOTATIONS_GIB_CODES_H

#include "ludex_author.h"

LX_ERROR(gib_invalid_handicap, "invalid_handicap",
         "A handicap has more than nine stones, or does not suit the board.");
LX_WARNING(gib_unknown, "unknown_command",
           "A line of the game starts with a word that is not known, and is skipped.");
LX_WARNING(gib_unknown_result, "unknown_result", "`GRLT` is no known code, so the game has no result.");

#endif
