/* The codes of pgn and movetext. */
#ifndef LUDEX_NOTATIONS_PGN_CODES_H
#define LUDEX_NOTATIONS_PGN_CODES_H

#include "ludex_author.h"

LX_ERROR(pgn_no_game, "no_game", "The input holds text but no game.");
LX_ERROR(pgn_several_games, "several_games", "A text that must be one game holds more.");
LX_ERROR(pgn_headless_game, "headless_game", "A game without tags starts after move 1: the tail of another.");
LX_ERROR(pgn_unfinished_tag, "unfinished_tag", "A tag is cut short.");
LX_ERROR(pgn_unclosed_comment, "unclosed_comment", "A `{` has no `}`.");
LX_ERROR(pgn_unclosed_variation, "unclosed_variation", "A `(` has no `)`.");
LX_ERROR(pgn_unknown_variant, "unknown_variant", "The Variant tag names no variant that ludex plays.");
LX_ERROR(pgn_wrong_start, "wrong_start", "The position of `--position` does not suit the game's variant.");
LX_ERROR(pgn_wrong_side, "wrong_side", "A move's number says that the other side made it.");

LX_WARNING(pgn_skipped_text, "skipped_text", "Text between games, such as a heading, is passed over.");
LX_WARNING(pgn_markup, "markup", "Markdown such as `**` or a code fence is passed over.");
LX_WARNING(pgn_lost_brace, "lost_brace", "A comment holds a move and then a `{`, as if its `}` were lost.");
LX_WARNING(pgn_quoted_tag, "quoted_tag", "A tag line within a comment is taken for quoted text.");
LX_WARNING(pgn_tag_name, "tag_name", "A tag's name has other signs than `_`, or is `Fen`.");
LX_WARNING(pgn_damaged_tag, "damaged_tag", "A tag lacks its quotes, its last quote or its `]`.");
LX_WARNING(pgn_curly_quotes, "curly_quotes", "A tag's value stands in curly quotes.");
LX_WARNING(pgn_unescaped_value, "unescaped_value", "A tag's value holds a bare quote or backslash.");
LX_WARNING(pgn_missing_setup, "missing_setup", "A FEN tag comes without `[SetUp \"1\"]`.");
LX_WARNING(pgn_empty_fen, "empty_fen", "The FEN tag is empty; the usual array is meant.");
LX_WARNING(pgn_missing_result, "missing_result", "A game ends without a result.");
LX_WARNING(pgn_result_mismatch, "result_mismatch", "The result after the moves is not that of the tag.");
LX_WARNING(pgn_invalid_result, "invalid_result", "The Result tag names no result.");
LX_WARNING(pgn_result_spelling, "result_spelling", "A result such as `½-½` or `1/2`.");
LX_WARNING(pgn_result_in_variation, "result_in_variation", "A result within a variation is passed over.");
LX_WARNING(pgn_double_forfeit, "double_forfeit", "A last `0-0` is read as the result that the tag gives.");
LX_WARNING(pgn_number_spelling, "number_spelling", "A move number has `…` for its dots.");
LX_WARNING(pgn_castling_spelling, "castling_spelling", "Castling such as `0-0`, `o-o` or `OO`.");
LX_WARNING(pgn_promotion_spelling, "promotion_spelling", "A promotion such as `e8Q` or `e8(Q)`.");
LX_WARNING(pgn_piece_spelling, "piece_spelling", "A piece in lower case, as a figurine, or `P`.");
LX_WARNING(pgn_capture_spelling, "capture_spelling", "A capture with `:` or `×`.");
LX_WARNING(pgn_short_capture, "short_capture", "A pawn's capture such as `ed` or `xd5`.");
LX_WARNING(pgn_capture_mark, "capture_mark", "An `x` is missing, or stands where nothing is taken.");
LX_WARNING(pgn_en_passant_suffix, "en_passant_suffix", "`e.p.` follows a capture.");
LX_WARNING(pgn_long_algebraic, "long_algebraic", "A move such as `e2-e4` or `Ng1-f3`.");
LX_WARNING(pgn_uci_move, "uci_move", "A move such as `e2e4` in a PGN file.");
LX_WARNING(pgn_null_move, "null_move", "A null move: `--`, `---`, `Z0`, or `0000` in a PGN file.");
LX_WARNING(pgn_score_side, "score_side",
           "An engine's scores seem not to be from the side that `--scores` names.");
LX_WARNING(pgn_glyph_symbol, "glyph_symbol", "A glyph such as `±` or `+=`, in place of its number.");

#endif
