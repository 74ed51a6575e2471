/* The codes of sgf. */
#ifndef LUDEX_NOTATIONS_SGF_CODES_H
#define LUDEX_NOTATIONS_SGF_CODES_H

#include "ludex_author.h"

LX_ERROR(sgf_no_game, "no_game", "The input holds text but no game.");
LX_ERROR(sgf_several_games, "several_games", "A text that must be one game holds more.");
LX_ERROR(sgf_unclosed_value, "unclosed_value", "A `[` has no `]`.");
LX_ERROR(sgf_unclosed_tree, "unclosed_tree", "A `(` has no `)`.");
LX_ERROR(sgf_stray_node, "stray_node", "A node stands after the `)` that ends its game.");
LX_ERROR(sgf_invalid_size, "invalid_size", "`SZ` is no board of 1 to 52 lines each way.");
LX_ERROR(sgf_invalid_point, "invalid_point", "The value of a move or of a setup property is no point.");
LX_ERROR(sgf_off_board, "off_board", "A move or a setup stone lies off the board.");
LX_ERROR(sgf_several_moves, "several_moves", "A node has more than one move.");

LX_WARNING(sgf_skipped_text, "skipped_text", "Text between games, such as a heading, is passed over.");
LX_WARNING(sgf_missing_opening, "missing_opening", "A game lacks its first `(`, or a tree its first `;`.");
LX_WARNING(sgf_untrue_charset, "untrue_charset", "A game is UTF-8, though its `CA` names another encoding.");
LX_WARNING(sgf_unescaped_bracket, "unescaped_bracket",
           "A `]` within a value has no backslash, and is read as text.");
LX_WARNING(sgf_spelt_line_break, "spelt_line_break",
           "`\\r` or `\\n` stands between properties. Given once per game.");
LX_WARNING(sgf_missing_handicap, "missing_handicap",
           "`HA` is 2 or more, but no black stone stands before White's first move.");
LX_WARNING(sgf_long_name, "long_name", "A property has an old name such as `KoMi`. Given once per game.");
LX_WARNING(sgf_repeated_property, "repeated_property", "A node has a property twice.");
LX_WARNING(sgf_misplaced_property, "misplaced_property",
           "A root property stands in a later node, or a setup property beside a move.");
LX_WARNING(sgf_point_list, "point_list", "A list repeats a point, or a rectangle has the wrong corners.");
LX_WARNING(sgf_invalid_mark, "invalid_mark", "A mark or a label is on no point of the board.");
LX_WARNING(sgf_occupied_point, "occupied_point", "A move is played on a stone, which it replaces.");
LX_WARNING(sgf_ko, "ko", "A move retakes a ko at once.");
LX_WARNING(sgf_superko, "superko", "A move repeats a position, and the game's ruleset forbids that.");
LX_WARNING(sgf_suicide, "suicide", "A move takes its own last liberty, and the game's ruleset forbids that.");

#endif
