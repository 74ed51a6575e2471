#ifndef LUDEX_NOTATIONS_PMN_CODES_H
#define LUDEX_NOTATIONS_PMN_CODES_H

#include "ludex_author.h"

LX_ERROR(pmn_empty_field, "empty_field", "A field of an action is the empty string.");

LX_ERROR(pmn_invalid_label, "invalid_label",
         "A label to apply is not written as `--squares` and the board ask.");
LX_ERROR(pmn_no_such_cell, "no_such_cell", "A label to apply lies off the board.");
LX_ERROR(pmn_not_a_piece, "not_a_piece", "A piece to apply is not PNN of the 2025 dialect.");
LX_ERROR(pmn_empty_source, "empty_source", "An action starts from an empty cell.");
LX_ERROR(pmn_not_in_hand, "not_in_hand", "An action drops a piece that the mover does not hold.");
LX_ERROR(pmn_wrong_capture_case, "wrong_capture_case", "A captured piece does not have the mover's case.");
LX_ERROR(pmn_result_too_large, "result_too_large", "The position after a move would pass a limit of FEEN.");

#endif
