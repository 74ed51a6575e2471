/* The labels of cells. Only a match of the whole text is one. */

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
