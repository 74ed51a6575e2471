/* The tokens of a hand. */
/*!include:re2c "scanner.re" */
/*!include:re2c "piece.re" */
#include "hand_grammar.h"
#include "notations/hand/syntax.h"
#include "notations/hand/words.h"

int hand_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    if (scanner->state++ == 0 && hand_read_halves(scanner, phrase))
        return HAND_T_HALVES;

    LX_SCANNER_LOCALS;
    const uint8_t *name;
    /*!stags:re2c format = "const uint8_t *@@ = NULL;"; */
    /*!re2c
        count = [2-9] | [1-9] digit+;

        count? @name piece    { return hand_read_item(scanner, name, cursor, phrase) ? HAND_T_ITEM : LX_STOP; }
        "/"                   { ((hand_scanner *)scanner)->holder = LUDEX_SECOND; return LX_TOKEN(HAND_T_SLASH); }

        "1" | "0" digit*      { return hand_refuse_count(scanner, cursor); }
        count? (sign | ['^])  { return hand_refuse_modifier(scanner, cursor); }
        count                 { return hand_refuse_bare_count(scanner, cursor); }
        $                     { return LX_TOKEN(LX_END_TOKEN); }
        *                     { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

pnn_lot hand_match_word(const uint8_t *start, const uint8_t *end)
{
    lx_scanner *scanner = &(lx_scanner){.cursor = start, .limit = end};
    LX_SCANNER_LOCALS;
    /*!re2c
        piece         { return cursor == end ? pnn_lot_of(1, pnn_pack(start, end)) : HAND_NO_WORD; }
        [1-9] digit*  { return cursor == end ? pnn_lot_of(hand_count(scanner, end), PNN_NO_PIECE) : HAND_NO_WORD; }
        "/"           { return cursor == end ? HAND_SLASH_WORD : HAND_NO_WORD; }
        $             { return HAND_NO_WORD; }
        *             { return HAND_NO_WORD; }
    */
}
