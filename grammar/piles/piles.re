/* The tokens of PILES. Chains, exclusions and the list forms each have their own rules. */
/*!include:re2c "scanner.re" */
#include "notations/piles/scanner.h"
#include "piles_grammar.h"

/*!re2c
    blank = [ \t];
    word  = letter (letter | digit)*;
    side  = [NESWIROLneswirol0-5];
*/

/* ---- Runs of numbers, which go straight into the tree ---- */

/* Reads the digits at *at. Returns 0 after reporting a number that no piece can have. */
LX_INLINE uint32_t piles_scan_number(lx_scanner *scanner, const uint8_t **at)
{
    const uint8_t *const start = *at, *const limit = scanner->limit;
    const uint8_t *cursor = start;
    /* A rule for each common length spares the decoder a loop. */
    /*!re2c
        [1-9]           { *at = cursor; return piles_digits(start, 1); }
        [1-9] digit     { *at = cursor; return piles_digits(start, 2); }
        [1-9] digit{2}  { *at = cursor; return piles_digits(start, 3); }
        [1-9] digit{3}  { *at = cursor; return piles_digits(start, 4); }
        digit+          { *at = cursor; return piles_checked_number(scanner, start, cursor); }
        $               { return 0; }
        *               { return 0; }
    */
}

typedef enum piles_joint {
    PILES_BY_NOTHING,
    PILES_BY_COLON,
    PILES_BY_DASH,
    PILES_BY_COMMA,
    PILES_BY_STOP
} piles_joint;

/* What joins the number that ends at `cursor` to another, which then starts at *next. */
LX_INLINE piles_joint piles_scan_joint(lx_scanner *scanner, const uint8_t *cursor, const uint8_t **next)
{
    const uint8_t *const limit = scanner->limit;
    const uint8_t *marker = cursor;
    /*!re2c
        ":" / digit                 { *next = cursor; return PILES_BY_COLON; }
        blank* "-" blank* / digit   { *next = cursor; return PILES_BY_DASH; }
        blank* "," blank* / digit   { *next = cursor; return PILES_BY_COMMA; }
        blank* "." blank* / digit   { *next = cursor; return PILES_BY_STOP; }
        $                           { return PILES_BY_NOTHING; }
        *                           { return PILES_BY_NOTHING; }
    */
}

/* PIECES, or PLAIN_GROUPS with the PIECES after them held for the next call. */
static int piles_scan_pieces(lx_scanner *scanner, lx_phrase *phrase)
{
    ludex_record *record = scanner->record;
    const bool starts_group = scanner->state <= PILES_AT_GROUP;
    const uint8_t *cursor, *next = scanner->token;
    lx_phrase groups = LX_NOTHING, pieces = LX_NOTHING;
    for (;;) {
        const uint8_t *start = cursor = next, *colon = NULL;
        uint32_t first = piles_scan_number(scanner, &cursor), last = first;
        piles_joint joint = piles_scan_joint(scanner, cursor, &next);
        if (joint == PILES_BY_COLON) {
            colon = cursor++;
            last = piles_scan_number(scanner, &cursor);
            joint = piles_scan_joint(scanner, cursor, &next);
        }
        if (!piles_add_pieces(scanner, &pieces, start, colon, cursor, first, last))
            return LX_STOP;
        if (joint == PILES_BY_DASH)
            continue;
        if (joint < PILES_BY_COMMA || !starts_group)
            break;
        groups = lx_join(record, groups, lx_wrap(record, PILES_GROUP, pieces));
        pieces = LX_NOTHING;
    }
    scanner->cursor = cursor;
    scanner->state = groups.end ? PILES_HOLDING : PILES_IN_CHAIN;
    piles_scanner_of(scanner)->held = pieces;
    *phrase = groups.end ? groups : pieces;
    return groups.end ? PILES_T_PLAIN_GROUPS : PILES_T_PIECES;
}

static int piles_scan_numbers(lx_scanner *scanner, lx_phrase *phrase)
{
    const uint8_t *cursor, *next = scanner->token;
    lx_phrase pieces = LX_NOTHING;
    do {
        const uint8_t *start = cursor = next;
        uint32_t piece = piles_scan_number(scanner, &cursor);
        if (!piles_add_pieces(scanner, &pieces, start, NULL, cursor, piece, piece))
            return LX_STOP;
    } while (piles_scan_joint(scanner, cursor, &next) == PILES_BY_COMMA);
    scanner->cursor = cursor;
    *phrase = pieces;
    return PILES_T_NUMBERS;
}

/* A leaf whose value is the number at `digits`. */
static int piles_scan_numbered(lx_scanner *scanner, lx_phrase *phrase, const uint8_t *digits, int token,
                               uint32_t kind)
{
    uint32_t number = piles_scan_number(scanner, &digits);
    return number ? lx_leaf_token(scanner, digits, phrase, token, kind, number) : LX_STOP;
}

/* ---- Tokens ---- */

#define PILES_THEN(next_state, token) (scanner->state = (next_state), LX_TOKEN(token))
#define PILES_KEYWORD(kind, digits) piles_keyword(scanner, digits, cursor, phrase, PILES_T_KEYWORD, kind)

static int piles_scan_chain(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    const uint8_t *digits;
    /*!stags:re2c format = "const uint8_t *@@ = NULL;"; */
    const bool at_start = scanner->state == PILES_AT_START, at_group = scanner->state <= PILES_AT_GROUP;
again:
    scanner->token = cursor;
    /*!re2c
        blank+          { goto again; }
        digit           { return piles_scan_pieces(scanner, phrase); }
        [,.]            { return PILES_THEN(scanner->depth ? PILES_IN_CHAIN : PILES_AT_GROUP, PILES_T_COMMA); }
        "-"             { return PILES_THEN(at_group ? PILES_IN_EXCLUSION : PILES_IN_CHAIN, PILES_T_DASH); }
        "!"             { return PILES_THEN(PILES_IN_EXCLUSION, PILES_T_BANG); }
        "(" blank* "-"  { return lx_nest(scanner, cursor) ? LX_TOKEN(PILES_T_BRANCH) : LX_STOP; }
        ")"             { scanner->depth -= scanner->depth > 0; return LX_TOKEN(PILES_T_CLOSE); }
        "@" / digit     { return piles_scan_numbered(scanner, phrase, cursor, PILES_T_CLOSURE, PILES_CLOSURE); }
        "("             { return at_start ? PILES_THEN(PILES_IN_LISTS, PILES_T_OPEN) : LX_TOKEN(LX_BAD_TOKEN); }
        "["             { return at_start ? PILES_THEN(PILES_IN_LISTS, PILES_T_OPEN_SQUARE) : LX_TOKEN(LX_BAD_TOKEN); }
        "[" side "]"    {
            if (!at_start)
                return LX_LEAF(PILES_T_HINT, PILES_HINT, piles_side_of(cursor[-2]));
            cursor -= 2;
            return PILES_THEN(PILES_IN_LISTS, PILES_T_OPEN_SQUARE);
        }

        'all'                           { return PILES_THEN(PILES_IN_EXCLUSION, PILES_T_ALL); }
        'center' | 'ring' "0"+          { return PILES_KEYWORD(PILES_CENTER, NULL); }
        'boundary' | 'border' | 'edge'  { return PILES_KEYWORD(PILES_BOUNDARY, NULL); }
        'inner'                         { return PILES_KEYWORD(PILES_INNER, NULL); }
        'ring' @digits digit+           { return PILES_KEYWORD(PILES_RING, digits); }
        ('r' | 'row') @digits digit+    { return PILES_KEYWORD(PILES_ROW, digits); }
        ('c' | 'col') @digits digit+    { return PILES_KEYWORD(PILES_COLUMN, digits); }
        word                            { return LX_TOKEN(LX_BAD_TOKEN); }

        $               { return LX_TOKEN(LX_END_TOKEN); }
        *               { return LX_TOKEN(LX_BAD_TOKEN); }
    */
}

/* Blanks may only follow an exclusion. */
static int piles_scan_exclusion(lx_scanner *scanner, lx_phrase *phrase)
{
    LX_SCANNER_LOCALS;
    const bool after_mark = cursor[-1] == '-' || cursor[-1] == '!';
again:
    scanner->token = cursor;
    /*!re2c
        blank+ / ([-!] | digit) { return LX_TOKEN(LX_BAD_TOKEN); }
        blank+          { goto again; }
        digit           { return piles_scan_numbered(scanner, phrase, cursor - 1, PILES_T_NUMBER, PILES_EXCLUDED); }
        "-"             { return LX_TOKEN(PILES_T_DASH); }
        "!"             { return LX_TOKEN(PILES_T_BANG); }
        [,.]            { return PILES_THEN(after_mark ? PILES_IN_EXCLUSION : PILES_AT_GROUP, PILES_T_COMMA); }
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
        digit           { return piles_scan_numbers(scanner, phrase); }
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

int piles_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    if (scanner->state <= PILES_IN_CHAIN)
        return piles_scan_chain(scanner, phrase);
    if (scanner->state == PILES_HOLDING) {
        scanner->state = PILES_IN_CHAIN;
        *phrase = piles_scanner_of(scanner)->held;
        return PILES_T_PIECES;
    }
    return scanner->state == PILES_IN_LISTS ? piles_scan_lists(scanner, phrase)
                                            : piles_scan_exclusion(scanner, phrase);
}
