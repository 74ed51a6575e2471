#ifndef LUDEX_NOTATIONS_KIFU_CODES_H
#define LUDEX_NOTATIONS_KIFU_CODES_H

#include "ludex_author.h"

LX_ERROR(kifu_invalid_setup, "invalid_setup",
         "The first position is missing, incomplete or contradicts itself.");
LX_ERROR(kifu_unknown_handicap, "unknown_handicap",
         "`手合割` names no known handicap, and there is no diagram.");
LX_ERROR(kifu_too_many_headers, "too_many_headers", "A shogi game has more than 1,000 headers.");
LX_ERROR(kifu_garbled_text, "garbled_text", "A wrong change of encoding has destroyed the Japanese text.");

LX_WARNING(kifu_illegal_last_move, "illegal_last_move",
           "A line's last move breaks the rules, as when a game is lost by a foul. The move counts.");
LX_WARNING(kifu_pass, "pass", "A move of shogi is a pass, which the rules do not allow. It counts.");
LX_WARNING(kifu_unknown_ending, "unknown_ending",
           "A line ends in words that are not known, and tell no result.");
LX_WARNING(kifu_unreachable_position, "unreachable_position", "No game could reach the first position.");
LX_WARNING(kifu_ending_mismatch, "ending_mismatch",
           "An ending does not fit the last position, a later ending, or the winner that is named after it.");

#endif
