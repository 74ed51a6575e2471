/* The tokens of SFEN. A letter means something else in each field, so each field has its own rules, and
 * a space moves the scanner to the next field. Black's pieces are upper case, and White's lower case. */
/*!include:re2c "scanner.re" */
#include "notations/sfen/sfen.h"
#include "sfen_grammar.h"

/*!re2c
    promotable = [RBSNLPrbsnlp];
    holdable   = promotable | [Gg];
    piece      = "+" promotable | holdable | [Kk];
    space      = [ \t]+ | "_";  // A web address has underscores.
*/

/* These rules are shared by all four fields. */
/*!rules:re2c:field_end
    space  { scanner->state++; return LX_TOKEN(SFEN_T_SPACE); }
    $      { return LX_TOKEN(LX_END_TOKEN); }
    *      { return LX_TOKEN(LX_BAD_TOKEN); }
*/

/* For speed, the squares of a rank are one token. */
static int sfen_scan_board(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    lx_run run = {0};
    for (;;) {
        /*!re2c
            piece         { LX_RUN_LEAF(SFEN_T_PIECE, SFEN_PIECE, sfen_piece_lot(scanner->cursor, cursor)); continue; }
            [1-9]         { LX_RUN_LEAF(SFEN_T_EMPTIES, SFEN_EMPTIES, pnn_lot_of(cursor[-1] - (unsigned)'0', PNN_NO_PIECE)); continue; }
            "sfen" space  { break; }
            $             { break; }
            *             { break; }
        */
    }
    if (run.token)
        return lx_run_token(scanner, &run, phrase);
    cursor = scanner->token;
    /*!re2c
        "sfen" space  { return LX_TOKEN(SFEN_T_KEYWORD); }
        "#" [^\x00\r\n]* [\r\n] [ \t\r\n]*  { return LX_LEAF(SFEN_T_COMMENT, SFEN_COMMENT, 0); }
        "/"           { return LX_TOKEN(SFEN_T_SLASH); }
        !use:field_end;
    */
}

static int sfen_scan_side(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    /*!re2c
        "b"  { return LX_LEAF(SFEN_T_SIDE, SFEN_SIDE, LUDEX_FIRST); }
        "w"  { return LX_LEAF(SFEN_T_SIDE, SFEN_SIDE, LUDEX_SECOND); }
        !use:field_end;
    */
}

static int sfen_scan_hands(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    /*!re2c
        ([1-9] digit?)? holdable  { return LX_LEAF(SFEN_T_HELD, SFEN_HELD, sfen_held_lot(scanner->token, cursor - 1)); }
        "-"                       { return LX_TOKEN(SFEN_T_NOTHING); }
        !use:field_end;
    */
}

static int sfen_scan_number(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    /*!re2c
        digit+   { return LX_LEAF(SFEN_T_NUMBER, SFEN_NUMBER, sfen_move_number(scanner->token, cursor)); }
        letter+  { return LX_TOKEN(LX_BAD_TOKEN); }
        !use:field_end;
    */
}

int sfen_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    switch (scanner->state) {
    case SFEN_IN_BOARD: return sfen_scan_board(scanner, phrase);
    case SFEN_IN_SIDE: return sfen_scan_side(scanner, phrase);
    case SFEN_IN_HANDS: return sfen_scan_hands(scanner, phrase);
    default: return sfen_scan_number(scanner, phrase);
    }
}
