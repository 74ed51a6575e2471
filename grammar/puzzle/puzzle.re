/* The tokens of a puzzle's name or adjacency list, as editors and spreadsheets save it. */
/*!include:re2c "scanner.re" */
#include "notations/piles/puzzle.h"
#include "puzzle_grammar.h"

int piles_scan_puzzle(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
again:
    scanner->token = cursor;
    /*!re2c
        byte_order_mark = "\xEF\xBB\xBF";
        no_break_space  = "\xC2\xA0";
        comment         = "#" [^\r\n]*;

        [ \t,;"\x1A]+ | byte_order_mark | no_break_space | comment { goto again; }

        [\r\n]+                 { return LX_TOKEN(PUZZLE_T_LINE_END); }
        'rect' 'angular'? ":"   { return LX_TOKEN(PUZZLE_T_RECT); }
        'hex' 'agonal'? ":"     { return LX_TOKEN(PUZZLE_T_HEX); }
        'concentric:'           { return LX_TOKEN(PUZZLE_T_CONCENTRIC); }
        'x' | "\xC3\x97"        { return LX_TOKEN(PUZZLE_T_TIMES); }
        "-" digit+              { return LX_LEAF(PUZZLE_T_NEGATIVE, 0, 0); }
        digit+                  {
            return LX_LEAF(PUZZLE_T_NUMBER, 0, (uint32_t)lx_read_number(scanner->token, cursor, UINT32_MAX));
        }

        letter+ | digit+ [-.] digit+ { return LX_TOKEN(LX_BAD_TOKEN); }
        $                       { return LX_TOKEN(LX_END_TOKEN); }
        *                       { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}
