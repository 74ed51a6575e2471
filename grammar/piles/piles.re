/* The tokens of PILES. Chains, exclusions and the list forms each have their own rules. */
/*!include:re2c "scanner.re" */
#include "notations/piles/syntax.h"
#include "piles_grammar.h"

/*!re2c
    blank = [ \t];
    word  = letter (letter | digit)*;
    side  = [NESWIROLneswirol0-5];

    // A number is from 1 to 2147483647, and may have leading zeros. A record may mention 1,000,000 pieces.
    number = digit+;
*/

/* Ends a token, and chooses the rules for the next one. */
#define PILES_THEN(next_state, token) (scanner->state = (next_state), LX_TOKEN(token))
/* These two make a leaf. They stop at a number that is out of range, and at the limit of mentions. */
#define PILES_NUMBER(kind, token) piles_number(scanner, cursor, phrase, token, kind)
#define PILES_KEYWORD(kind, digits, token) piles_keyword(scanner, digits, cursor, phrase, token, kind)

/* At the start of a group, a "-" or a "!" opens an exclusion. The depth counts the open branches. */
static int piles_scan_chain(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    const uint8_t *digits;
    /*!stags:re2c format = "const uint8_t *@@ = NULL;"; */
    const bool at_group = scanner->state == PILES_AT_GROUP;
again:
    scanner->token = cursor;
    /*!re2c
        blank+          { goto again; }
        number          { scanner->state = PILES_IN_CHAIN; return PILES_NUMBER(PILES_PIECE, PILES_T_NUMBER); }
        [,.]            { return PILES_THEN(scanner->depth ? PILES_IN_CHAIN : PILES_AT_GROUP, PILES_T_SEPARATOR); }
        "-"             { return PILES_THEN(at_group ? PILES_IN_EXCLUSION : PILES_IN_CHAIN, PILES_T_DASH); }
        "!"             { return PILES_THEN(at_group ? PILES_IN_EXCLUSION : PILES_IN_CHAIN, PILES_T_BANG); }
        "(" blank* "-"  { return lx_nest(scanner, cursor) ? LX_TOKEN(PILES_T_BRANCH) : LX_STOP; }
        ")"             { scanner->depth -= scanner->depth > 0; return LX_TOKEN(PILES_T_CLOSE); }
        "@" number      { return piles_check_closure(scanner, cursor) ? LX_TOKEN(PILES_T_CLOSURE) : LX_STOP; }
        "[" side "]"    { return LX_TOKEN(PILES_T_HINT); }

        // A range has no blanks around its colon.
        ":" / digit     { return LX_TOKEN(PILES_T_COLON); }
        blank+ ":"      { scanner->token = cursor - 1; return LX_TOKEN(LX_BAD_TOKEN); }

        'all'                           { return PILES_THEN(PILES_IN_EXCLUSION, PILES_T_ALL); }
        'center' | 'ring' "0"+          { return PILES_KEYWORD(PILES_CENTER, NULL, PILES_T_KEYWORD); }
        'boundary' | 'border' | 'edge'  { return PILES_KEYWORD(PILES_BOUNDARY, NULL, PILES_T_KEYWORD); }
        'inner'                         { return PILES_KEYWORD(PILES_INNER, NULL, PILES_T_KEYWORD); }
        'ring' @digits number           { return PILES_KEYWORD(PILES_RING, digits, PILES_T_KEYWORD); }
        ('r' | 'row') @digits number    { return PILES_KEYWORD(PILES_ROW, digits, PILES_T_KEYWORD); }
        ('c' | 'col') @digits number    { return PILES_KEYWORD(PILES_COLUMN, digits, PILES_T_KEYWORD); }
        word                            { return LX_TOKEN(LX_BAD_TOKEN); }

        $               { return LX_TOKEN(LX_END_TOKEN); }
        *               { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

/* Blanks may follow an exclusion, but not stand within it. */
static int piles_scan_exclusion(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    const bool after_mark = cursor[-1] == '-' || cursor[-1] == '!';
again:
    scanner->token = cursor;
    /*!re2c
        blank+ / ([-!] | digit) { return LX_TOKEN(LX_BAD_TOKEN); }
        blank+          { goto again; }
        number          { return PILES_NUMBER(PILES_EXCLUDED, PILES_T_NUMBER); }
        "-"             { return LX_TOKEN(PILES_T_DASH); }
        "!"             { return LX_TOKEN(PILES_T_BANG); }
        [,.]            { return PILES_THEN(after_mark ? PILES_IN_EXCLUSION : PILES_AT_GROUP, PILES_T_SEPARATOR); }
        word            { return LX_TOKEN(LX_BAD_TOKEN); }
        $               { return LX_TOKEN(LX_END_TOKEN); }
        *               { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

static int piles_scan_lists(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
again:
    scanner->token = cursor;
    /*!re2c
        blank+          { goto again; }
        number          { return PILES_NUMBER(PILES_PIECE, PILES_T_NUMBER); }
        ","             { return LX_TOKEN(PILES_T_COMMA); }
        "("             { return LX_TOKEN(PILES_T_OPEN); }
        ")"             { return LX_TOKEN(PILES_T_CLOSE); }
        "["             { return LX_TOKEN(PILES_T_OPEN_SQUARE); }
        "]"             { return LX_TOKEN(PILES_T_CLOSE_SQUARE); }
        word            { return LX_TOKEN(LX_BAD_TOKEN); }
        $               { return LX_TOKEN(LX_END_TOKEN); }
        *               { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

/* The start of the text decides which rules read it. */
static unsigned piles_first_state(lx_scanner *scanner)
{
    LX_SCANNER_LOCALS;
    /*!re2c
        blank* "(" blank* "-"  { return PILES_AT_GROUP; }
        blank* "("             { return PILES_IN_ROUND_LISTS; }
        blank* "["             { return PILES_IN_SQUARE_LISTS; }
        $                      { return PILES_AT_GROUP; }
        *                      { return PILES_AT_GROUP; }
    */
}

int piles_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    if (scanner->state == PILES_AT_START)
        scanner->state = piles_first_state(scanner);
    if (scanner->state <= PILES_IN_CHAIN)
        return piles_scan_chain(scanner, phrase);
    return scanner->state == PILES_IN_EXCLUSION ? piles_scan_exclusion(scanner, phrase)
                                                : piles_scan_lists(scanner, phrase);
}

/* This is for messages only. A misplaced number is quoted with the numbers that are joined to it. */
const uint8_t *piles_end_of_numbers(lx_scanner *scanner)
{
    const uint8_t *cursor = scanner->token, *marker = cursor, *const limit = scanner->limit;
    if (scanner->state >= PILES_IN_ROUND_LISTS) {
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
