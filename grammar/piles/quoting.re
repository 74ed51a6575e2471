/* For messages: a misplaced number is quoted with the numbers that are joined to it. */

const uint8_t *piles_end_of_numbers(lx_scanner *scanner)
{
    const uint8_t *cursor = scanner->token, *marker = cursor, *const limit = scanner->limit;
    if (scanner->state == PILES_IN_ROUND_LISTS || scanner->state == PILES_IN_SQUARE_LISTS) {
        /*!re2c
            number (blank* "," blank* number)*  { return cursor; }
            $                                   { return scanner->cursor; }
            *                                   { return scanner->cursor; }
        */
    }
    /*!re2c
        pieces = number (":" number)?;
        step   = (blank* "-" blank* | "[" side "]-") pieces | "@" number | "(-" pieces ("-" pieces)* ")";

        "-"? pieces step*  { return cursor; }
        $                  { return scanner->cursor; }
        *                  { return scanner->cursor; }
    */
}
