/* The tokens of a hand. */
/*!include:re2c "scanner.re" */
/*!include:re2c "piece.re" */
#include "hand_grammar.h"
#include "notations/hand/syntax.h"

/*!re2c
    count = [2-9] | [1-9] digit+;
*/

/* Reads items into one phrase for as long as there are any. False after reporting too many pieces. */
static bool hand_scan_items(lx_scanner *scanner, lx_phrase *items)
{
    for (;;) {
        LX_SCANNER_LOCALS;
        const uint8_t *name;
        /*!stags:re2c format = "const uint8_t *@@ = NULL;"; */
        /*!re2c
            count? @name piece  { if (hand_add_item(scanner, items, name, cursor)) continue; return false; }
            $                   { return true; }
            *                   { return true; }
        */
    }
}

int hand_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    *phrase = LX_NOTHING;
    if (!hand_scan_items(scanner, phrase))
        return LX_STOP;
    if (phrase->end)
        return HAND_T_ITEMS;

    LX_SCANNER_LOCALS;
    /*!re2c
        "/"                   { scanner->state = LUDEX_SECOND; return LX_TOKEN(HAND_T_SLASH); }
        "1" | "0" digit*      { return hand_refuse_count(scanner, cursor); }
        count? (sign | ['^])  { return hand_refuse_modifier(scanner, cursor); }
        count                 { return hand_refuse_bare_count(scanner, cursor); }
        $                     { return LX_TOKEN(LX_END_TOKEN); }
        *                     { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}
