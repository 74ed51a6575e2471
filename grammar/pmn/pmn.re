/* The tokens of PMN: the part of JSON (RFC 8259) that it uses. */
/*!include:re2c "scanner.re" */
#include "notations/pmn/syntax.h"
#include "pmn_grammar.h"

/*!re2c
    // UTF-8, without overlong forms or surrogates.
    tail      = [\x80-\xBF];
    multibyte = [\xC2-\xDF] tail
              | ("\xE0" [\xA0-\xBF] | [\xE1-\xEC\xEE\xEF] tail | "\xED" [\x80-\x9F]) tail
              | ("\xF0" [\x90-\xBF] | [\xF1-\xF3] tail | "\xF4" [\x80-\x8F]) tail tail;
    literal   = [\x20-\x7F] \ ["\\] | multibyte;

    hex            = [0-9a-fA-F];
    whole_unit     = "\\u" ((hex \ [dD]) hex | [dD] [0-7]) hex hex;
    high_surrogate = "\\u" [dD] [89abAB] hex hex;
    low_surrogate  = "\\u" [dD] [c-fC-F] hex hex;
    escape         = "\\" ["\\/bfnrt] | whole_unit | high_surrogate low_surrogate;

    quote     = ["];
    character = literal | escape;
    word      = (letter | digit | [_.+-])+;
*/

int pmn_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    for (;;) {
        LX_SCANNER_LOCALS;
        /*!re2c
            [ \t\r\n]+              { scanner->cursor = cursor; continue; }
            "["                     { scanner->depth++; return LX_TOKEN(PMN_T_OPEN); }
            "]"                     { pmn_close(scanner, cursor); return LX_TOKEN(PMN_T_CLOSE); }
            ","                     { return LX_TOKEN(PMN_T_COMMA); }
            "null"                  { return LX_LEAF(PMN_T_NULL, PMN_NULL, 0); }
            quote literal+ quote    { return LX_LEAF(PMN_T_TEXT, PMN_TEXT, PMN_LITERAL); }
            quote character+ quote  { return LX_LEAF(PMN_T_TEXT, PMN_TEXT, PMN_ESCAPED); }

            quote quote             { return pmn_refuse_empty(scanner, cursor); }
            quote character*        { return pmn_refuse_string(scanner, cursor, cursor); }
            quote character* (high_surrogate | low_surrogate)
                                    { return pmn_refuse_string(scanner, cursor - PMN_UNIT_LENGTH, cursor); }
            word                    { return LX_TOKEN(LX_BAD_TOKEN); }
            $                       { return LX_TOKEN(LX_END_TOKEN); }
            *                       { return LX_TOKEN(LX_BAD_TOKEN); }
        */
    }
}
