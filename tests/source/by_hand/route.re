/* The tokens of route. */
/*!include:re2c "scanner.re" */
#include "route_grammar.h"
#include "route.h"

int route_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    for (;;) {
        LX_SCANNER_LOCALS;
        /*!re2c
            square = lower [1-9];

            " "+    { scanner->cursor = cursor; continue; }
            square  { return LX_LEAF(ROUTE_T_SQUARE, ROUTE_SQUARE, route_pack(scanner->token)); }
            ">"     { return LX_TOKEN(ROUTE_T_ARROW); }
            $       { return LX_TOKEN(LX_END_TOKEN); }
            *       { return LX_TOKEN(LX_BAD_TOKEN); }
        */
    }
}
