#ifndef LUDEX_NOTATIONS_FEN_CODES_H
#define LUDEX_NOTATIONS_FEN_CODES_H

#include "ludex_author.h"

LX_ERROR(fen_invalid_board, "invalid_board",
         "A FEN's board is not eight ranks of eight squares, or has a `~` after a pawn or a king.");
LX_ERROR(fen_invalid_pocket, "invalid_pocket",
         "A pocket holds a king, or both together more than 64 pieces.");
LX_ERROR(fen_invalid_counter, "invalid_counter",
         "A move counter is no number up to 999,999,999, or a count of checks is above 3.");
LX_ERROR(fen_wrong_variant, "wrong_variant",
         "A FEN has a pocket, a `~` or a count of checks that its variant lacks.");
LX_ERROR(fen_illegal_position, "illegal_position",
         "A king is missing or extra, a pawn is on a back rank, or the waiting side is in check.");
LX_ERROR(fen_unclosed_string, "unclosed_string", "A string in an EPD operation has no closing quote.");

LX_WARNING(fen_impossible_castling, "impossible_castling",
           "The board rules out a castling right, which is dropped.");
LX_WARNING(fen_impossible_en_passant, "impossible_en_passant",
           "No pawn can just have passed the en passant square, which is dropped.");
LX_WARNING(fen_missing_counters, "missing_counters",
           "A FEN lacks its move number, or a FEN tag both counters; they default to `0 1`.");
LX_WARNING(fen_missing_fields, "missing_fields",
           "A FEN lacks its side, castling rights or en passant square; they default to `w - -`.");
LX_WARNING(fen_free_text, "free_text", "Text after a position is no EPD operation; it is kept as it is.");
LX_WARNING(fen_illegal_operand, "illegal_operand", "A move of `bm`, `am`, `pm`, `sm` or `pv` is not legal.");
LX_WARNING(fen_move_number_zero, "move_number_zero", "A FEN's move number is 0, and is read as 1.");
LX_WARNING(fen_missing_semicolon, "missing_semicolon", "The last EPD operation does not end in a semicolon.");

#endif
