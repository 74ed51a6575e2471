/* The tokens of PNN. Each is one byte. */
/*!include:re2c "scanner.re" */
#include "notations/pnn/pnn.h"
#include "pnn_grammar.h"

int pnn_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    if (scanner->state++ == 0 && pnn_is_2026(scanner->record))
        return LX_TOKEN(PNN_T_DIALECT_2026);
    /*!re2c
        [+-]    { return LX_LEAF(PNN_T_SIGN, PNN_SIGN, 0); }
        letter  { return LX_LEAF(PNN_T_LETTER, PNN_LETTER, 0); }
        "^"     { return LX_LEAF(PNN_T_TERMINAL, PNN_TERMINAL, 0); }
        "'"     { return LX_LEAF(PNN_T_FOREIGN, PNN_FOREIGN, 0); }
        $       { return LX_TOKEN(LX_END_TOKEN); }
        *       { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}
