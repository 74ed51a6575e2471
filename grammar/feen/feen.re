/* The tokens of FEEN, field by field, and the labels of its cells. */
/*!include:re2c "scanner.re" */
/*!include:re2c "piece.re" */
#include "feen_grammar.h"
#include "notations/feen/labels.h"
#include "notations/feen/syntax.h"

/*!re2c
    positive = [1-9] digit*;
    count    = [2-9] | [1-9] digit+;
*/

static int feen_scan_placement(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    lx_run run = {0};
    for (;;) {
        /*!re2c
            piece     { LX_RUN_LEAF(FEEN_T_PIECE, FEEN_PIECE, pnn_lot_of(1, pnn_pack(scanner->cursor, cursor))); continue; }
            positive  { LX_RUN_LEAF(FEEN_T_EMPTIES, FEEN_EMPTIES, feen_empties(scanner->cursor, cursor)); continue; }
            $         { break; }
            *         { break; }
        */
    }
    if (run.token)
        return lx_run_token(scanner, &run, phrase);
    cursor = scanner->token;
    /*!re2c
        "/"       { return LX_TOKEN(FEEN_T_SLASH_1); }
        "/"{2}    { return LX_TOKEN(FEEN_T_SLASH_2); }
        "/"{3}    { return LX_TOKEN(FEEN_T_SLASH_3); }
        "/"{4}    { return LX_TOKEN(FEEN_T_SLASH_4); }
        "/"{5}    { return LX_TOKEN(FEEN_T_SLASH_5); }
        "/"{6}    { return LX_TOKEN(FEEN_T_SLASH_6); }
        "/"{7}    { return LX_TOKEN(FEEN_T_SLASH_7); }
        "/"{8,}   { return feen_refuse_slashes(scanner, cursor); }
        " "       { scanner->state = FEEN_IN_HAND; return LX_TOKEN(FEEN_T_SPACE); }
        $         { return LX_TOKEN(LX_END_TOKEN); }
        *         { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

static int feen_scan_hand(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    const uint8_t *name;
    /*!stags:re2c format = "const uint8_t *@@ = NULL;"; */
    /*!re2c
        count? @name piece  { return LX_LEAF(FEEN_T_ITEM, HAND_ITEM, hand_lot(scanner->token, name, cursor)); }
        "/"                 { return LX_TOKEN(FEEN_T_SLASH_1); }
        " "                 { scanner->state = FEEN_IN_STYLES; return LX_TOKEN(FEEN_T_SPACE); }
        $                   { return LX_TOKEN(LX_END_TOKEN); }
        *                   { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

static int feen_scan_styles(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    /*!re2c
        upper (upper | digit)*  { return LX_LEAF(FEEN_T_UPPER_STYLE, FEEN_STYLE, LUDEX_FIRST); }
        lower (lower | digit)*  { return LX_LEAF(FEEN_T_LOWER_STYLE, FEEN_STYLE, LUDEX_SECOND); }
        "/"                     { return LX_TOKEN(FEEN_T_SLASH_1); }
        " "                     { return LX_TOKEN(FEEN_T_SPACE); }
        $                       { return LX_TOKEN(LX_END_TOKEN); }
        *                       { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

int feen_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    switch (scanner->state) {
    case FEEN_IN_PLACEMENT: return feen_scan_placement(scanner, phrase);
    case FEEN_IN_HAND: return feen_scan_hand(scanner, phrase);
    default: return feen_scan_styles(scanner, phrase);
    }
}

/* Only a match of the whole text is a label. */
#define FEEN_LABEL(form, rank, layer) (cursor == limit ? (feen_label){form, scanner->token, rank, layer, limit} : (feen_label){0})

feen_label feen_scan_label(ludex_text text)
{
    LX_SCAN_TEXT(text);
    const uint8_t *rank, *layer;
    /*!stags:re2c format = "const uint8_t *@@ = NULL;"; */
    /*!re2c
        lower+                               { return FEEN_LABEL(FEEN_LABEL_CELL, limit, limit); }
        lower+ @rank positive @layer upper*  { return FEEN_LABEL(FEEN_LABEL_CELL, rank, layer); }
        positive @rank lower+                { return FEEN_LABEL(FEEN_LABEL_USI, rank, limit); }
        positive | "0"                       { return FEEN_LABEL(FEEN_LABEL_NUMBER, limit, limit); }
        $                                    { return (feen_label){0}; }
        *                                    { return (feen_label){0}; }
    */
}
