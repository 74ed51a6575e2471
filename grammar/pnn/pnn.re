/* The tokens of PNN. Each is one byte. */
/*!include:re2c "scanner.re" */
/*!include:re2c "piece.re" */
#include "notations/pnn/pnn.h"
#include "pnn_grammar.h"

/* The caller puts the dialect in the state, and that of 2026 gives an empty first token. */
int pnn_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    if (scanner->state == PNN_2026) {
        scanner->state = 0;
        return LX_TOKEN(PNN_T_DIALECT_2026);
    }
    /*!re2c
        sign    { return LX_LEAF(PNN_T_SIGN, PNN_SIGN, 0); }
        letter  { return LX_LEAF(PNN_T_LETTER, PNN_LETTER, 0); }
        "^"     { return LX_LEAF(PNN_T_TERMINAL, PNN_TERMINAL, 0); }
        "'"     { return LX_LEAF(PNN_T_FOREIGN, PNN_FOREIGN, 0); }
        $       { return LX_TOKEN(LX_END_TOKEN); }
        *       { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

pnn_piece pnn_match(ludex_text text)
{
    LX_SCAN_TEXT(text);
    /*!re2c
        piece   { return cursor == limit ? pnn_pack(scanner->token, cursor) : PNN_NO_PIECE; }
        $       { return PNN_NO_PIECE; }
        *       { return PNN_NO_PIECE; }
    */
}
