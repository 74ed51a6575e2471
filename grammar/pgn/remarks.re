/* The parts of a comment, for taking some of them out and for drawing. commands.re reads their values. */

#include "notations/pgn/remarks.h"

#define PART(kind) return scanner->cursor = cursor, parts->last = (kind)

pgn_part pgn_next_part(pgn_parts *parts)
{
    lx_scanner *scanner = &parts->lexer;
    LX_SCANNER_LOCALS;
    bool opens = parts->last == PGN_NO_PART, follows_score = parts->last == PGN_SCORE_PART;
    scanner->token = cursor;
    /*!local:re2c
        argument = space [^[\]]* "]";
        gap      = [ \t\r\n];
        field    = [^[, \t\r\n]+;

        "[%" ("clk" | "emt" | "egt" | "mct" | "timestamp") argument | ("tl" | "mt") "=" field ","? { PART(PGN_CLOCK_PART); }
        "[%" ("eval" | "evp" | "wdl") argument | ("wv" | "d") "=" field ","?                              { PART(PGN_EVAL_PART); }
        "[%" ("csl" | "cal") argument                                               { PART(PGN_DRAWING_PART); }

        // An engine's score opens the comment, and its time follows, as in {+0.31/14 0.5s}.
        ("(" [^()]{1,12} ")" gap*)? ([+-] digit+ "." digit+ | digit+ "." digit digit | [+-]? "M" digit+) "/" digit+
                           { PART(opens ? PGN_SCORE_PART : PGN_PROSE_PART); }
        gap+ decimal "s"   { PART(follows_score ? PGN_CLOCK_PART : PGN_PROSE_PART); }

        gap+ | field | [[,] { PART(PGN_PROSE_PART); }
        $                  { PART(PGN_NO_PART); }
    */
}

bool pgn_next_mark(lx_scanner *scanner, board_mark *mark)
{
    LX_SCANNER_LOCALS;
    for (;;) {
        const uint8_t *at = cursor;
        /*!local:re2c
            [GRYB] ([a-h] [1-8]){1,2} {
                static const char colors[] = "GRYB";
                mark->color = (board_color)(strchr(colors, *at) - colors);
                mark->from = (uint16_t)(('8' - at[2]) * 8 + at[1] - 'a');
                mark->to = (uint16_t)(('8' - cursor[-1]) * 8 + cursor[-2] - 'a');
                scanner->cursor = cursor;
                return true;
            }
            * { continue; }
            $ { return false; }
        */
    }
}
