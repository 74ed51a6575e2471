/* Codes that any notation may give. */
#ifndef LUDEX_AUTHOR_CODES_H
#define LUDEX_AUTHOR_CODES_H

#include "author/diagnostics.h"

LX_ERROR(lx_syntax_error_code, "syntax_error", "A token that the grammar does not allow in this place.");
LX_ERROR(lx_invalid_type, "invalid_type", "The C API was given a null pointer for a text.");
LX_ERROR(lx_record_too_large, "record_too_large", "A record is longer than `--max-record-size`.");
LX_ERROR(lx_nesting_too_deep, "nesting_too_deep", "More than 1,000 levels of nesting.");
LX_ERROR(lx_invalid_option, "invalid_option", "An option's value is not one that it takes.");
LX_ERROR(lx_invalid_value, "invalid_value", "The JSON given to `build` is not a value of the notation.");
LX_ERROR(lx_invalid_string, "invalid_string",
         "A JSON string is not closed, or holds what JSON or UTF-8 forbids.");
LX_ERROR(lx_cannot_express, "cannot_express", "The form asked for has no way to write this record.");
LX_ERROR(lx_cannot_rewrite, "cannot_rewrite",
         "Rewriting the record in place would lose or change some of it.");
LX_ERROR(lx_missing_encoding, "missing_encoding",
         "The record is not UTF-8, and the program has given the library no way to decode it.");
LX_ERROR(lx_illegal_move, "illegal_move",
         "No legal move fits what is written, and the game does not end by it.");
LX_ERROR(lx_ambiguous_move, "ambiguous_move", "Several legal moves fit what is written.");
LX_ERROR(lx_no_such_line, "no_such_line", "The moves that were asked for are no line of the game.");
LX_ERROR(lx_stray_variation, "stray_variation", "A variation has no move before it to replace.");
LX_ERROR(lx_misplaced_variation, "misplaced_variation",
         "A variation names a move that the line before it does not reach.");
LX_WARNING(lx_move_number, "move_number",
           "A move number is wrong, or is for the other side. Given once per game.");
LX_WARNING(lx_stray_time, "stray_time",
           "A time has no move before it, or differs from the move's first time. It is passed over.");
LX_WARNING(lx_repeated_tag, "repeated_tag", "A game has a tag twice; the last counts.");
LX_WARNING(lx_wrong_length, "wrong_length",
           "`PlyCount` or a `まで` line states another number of moves than there are.");
LX_WARNING(lx_doubtful_encoding, "doubtful_encoding",
           "The text does not suit the encoding that it is read in, so it may be garbled.");

LX_WARNING(lx_impossible_date, "impossible_date", "A game has a date that no calendar has.");
LX_WARNING(lx_impossible_result, "impossible_result",
           "A game's result is not the one that its ending forces.");

#endif
