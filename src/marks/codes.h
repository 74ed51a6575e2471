/* The codes of every notation that is made from marks. */
#ifndef LUDEX_MARKS_CODES_H
#define LUDEX_MARKS_CODES_H

#include "ludex_author.h"

LX_ERROR(marks_out_of_range, "number_out_of_range",
         "A number lies outside the range that its notation gives.");
LX_ERROR(marks_no_game, "no_game", "The input holds text but no game.");
LX_WARNING(marks_missing_result, "missing_result", "A game ends without a result.");
LX_WARNING(marks_result_mismatch, "result_mismatch", "The result after the moves is not that of the tag.");

#endif
