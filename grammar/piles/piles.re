/* The tokens of PILES. Chains, exclusions and the list forms each have their own rules. */
/*!include:re2c "scanner.re" */
#include "notations/piles/builder.h"
#include "piles_grammar.h"

/*!re2c
    blank = [ \t];
    comma = blank* "," blank*;
    word  = letter (letter | digit)*;
    side  = [NESWIROLneswirol0-5];
*/

/* ---- Runs of numbers, which go straight into the tree ---- */

/* Within a run, a jump table for each byte is mispredicted more often than a few comparisons are. */
/*!re2c re2c:flags:nested-ifs = 1; */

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

/* What leads from one number to the next. */
typedef enum piles_joint { PILES_NO_JOINT, PILES_TO_RANGE_END, PILES_TO_ITEM, PILES_TO_GROUP } piles_joint;

/* Looks at what follows a number. If that leads to another, it starts at *next. */
LX_INLINE piles_joint piles_scan_joint(lx_scanner *scanner, unsigned state, const uint8_t *cursor,
                                       const uint8_t **next)
{
    const uint8_t *const limit = scanner->limit;
    const uint8_t *marker = cursor;
    if (state <= PILES_IN_CHAIN) {
        /*!re2c
            ":" / digit                 { *next = cursor; return PILES_TO_RANGE_END; }
            blank* "-" blank* / digit   { *next = cursor; return PILES_TO_ITEM; }
            blank* [,.] blank* / digit  { *next = cursor; return PILES_TO_GROUP; }
            $                           { return PILES_NO_JOINT; }
            *                           { return PILES_NO_JOINT; }
        */
    }
    const bool round = state == PILES_IN_ROUND_LISTS;
    /*!re2c
        comma / digit                           { *next = cursor; return PILES_TO_ITEM; }
        blank* ")" comma "(" blank* / digit     { *next = cursor; return round ? PILES_TO_GROUP : PILES_NO_JOINT; }
        blank* "]" comma "[" blank* / digit     { *next = cursor; return round ? PILES_NO_JOINT : PILES_TO_GROUP; }
        $                                       { return PILES_NO_JOINT; }
        *                                       { return PILES_NO_JOINT; }
    */
}

/* PIECES or NUMBERS. If whole groups come first, they are the token, and it is held for the next call. */
LX_INLINE int piles_scan_run(lx_scanner *scanner, lx_phrase *phrase, unsigned state, bool starts_group, int token)
{
    piles_builder built = piles_start_building(scanner);
    const uint8_t *cursor, *next = scanner->token;
    for (;;) {
        const uint8_t *start = cursor = next;
        uint32_t first = piles_scan_number(scanner, &cursor);
        piles_joint joint = piles_scan_joint(scanner, state, cursor, &next);
        if (joint == PILES_TO_RANGE_END) {
            const uint8_t *colon = cursor++;
            uint32_t last = piles_scan_number(scanner, &cursor);
            if (!piles_build_range(&built, start, colon, cursor, (piles_run){first, last}))
                return LX_STOP;
            joint = piles_scan_joint(scanner, state, cursor, &next);
        } else if (!piles_build_piece(&built, start, cursor, first)) {
            return LX_STOP;
        }
        if (joint == PILES_TO_ITEM)
            continue;
        if (joint != PILES_TO_GROUP || !starts_group)
            break;
        piles_build_group(&built);
    }
    scanner->cursor = cursor;
    scanner->state = state;
    if (starts_group && cursor == scanner->limit && token == PILES_T_PIECES) {
        piles_build_group(&built);
        *phrase = piles_built_groups(&built);
        return PILES_T_LAST_GROUPS;
    }
    *phrase = piles_built_items(&built);
    if (!built.last_group)
        return token;
    piles_hold(scanner, token, *phrase);
    *phrase = piles_built_groups(&built);
    return PILES_T_PLAIN_GROUPS;
}

LX_NOINLINE static int piles_scan_pieces(lx_scanner *scanner, lx_phrase *phrase)
{
    return piles_scan_run(scanner, phrase, PILES_IN_CHAIN, scanner->state <= PILES_AT_GROUP, PILES_T_PIECES);
}

LX_NOINLINE static int piles_scan_numbers(lx_scanner *scanner, lx_phrase *phrase)
{
    bool round = scanner->state == PILES_IN_ROUND_LISTS;
    return piles_scan_run(scanner, phrase, round ? PILES_IN_ROUND_LISTS : PILES_IN_SQUARE_LISTS, true, PILES_T_NUMBERS);
}

/* PIECES that start at `digits`, as one token with the mark that leads to them. */
static int piles_scan_led(lx_scanner *scanner, lx_phrase *phrase, const uint8_t *digits, int token)
{
    uint32_t start = lx_offset(scanner, scanner->token);
    scanner->token = digits;
    scanner->state = PILES_IN_CHAIN;
    if (piles_scan_pieces(scanner, phrase) == LX_STOP)
        return LX_STOP;
    phrase->start = start;
    return token;
}

/* After "(-": PLAIN_BRANCH if the branch closes straight after its PIECES; else they are held. */
static int piles_scan_branch(lx_scanner *scanner, lx_phrase *phrase, const uint8_t *digits)
{
    if (piles_scan_led(scanner, phrase, digits, PILES_T_PLAIN_BRANCH) == LX_STOP)
        return LX_STOP;
    const uint8_t *cursor = scanner->cursor, *const limit = scanner->limit;
    /*!re2c
        ")" {
            scanner->cursor = cursor;
            scanner->depth--;
            phrase->end++;
            return PILES_T_PLAIN_BRANCH;
        }
        $   { goto open; }
        *   { goto open; }
    */
open:
    piles_hold(scanner, PILES_T_PIECES, (lx_phrase){lx_offset(scanner, digits), phrase->end, phrase->first, phrase->last});
    *phrase = (lx_phrase){phrase->start, lx_offset(scanner, digits), 0, 0};
    return PILES_T_BRANCH;
}

/* A leaf whose value is the number at `digits`. */
static int piles_scan_numbered(lx_scanner *scanner, lx_phrase *phrase, const uint8_t *digits, int token,
                               uint32_t kind)
{
    uint32_t number = piles_scan_number(scanner, &digits);
    return number ? lx_leaf_token(scanner, digits, phrase, token, kind, number) : LX_STOP;
}

/* ---- Tokens ---- */

/*!re2c re2c:flags:nested-ifs = 0; */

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
        "-" / digit     {
            if (at_group)
                return PILES_THEN(PILES_IN_EXCLUSION, PILES_T_DASH);
            return piles_scan_led(scanner, phrase, cursor, PILES_T_BONDED_PIECES);
        }
        "(-" / digit    {
            if (!lx_nest(scanner, cursor))
                return LX_STOP;
            return piles_scan_branch(scanner, phrase, cursor);
        }
        "!"             { return PILES_THEN(PILES_IN_EXCLUSION, PILES_T_BANG); }
        "(" blank* "-"  { return lx_nest(scanner, cursor) ? LX_TOKEN(PILES_T_BRANCH) : LX_STOP; }
        ")"             { scanner->depth -= scanner->depth > 0; return LX_TOKEN(PILES_T_CLOSE); }
        "@" / digit     {
            piles_scanner_of(scanner)->notes |= PILES_HAS_CLOSURE;
            return piles_scan_numbered(scanner, phrase, cursor, PILES_T_CLOSURE, PILES_CLOSURE);
        }
        "("             { return at_start ? PILES_THEN(PILES_IN_ROUND_LISTS, PILES_T_OPEN) : LX_TOKEN(LX_BAD_TOKEN); }
        "["             { return at_start ? PILES_THEN(PILES_IN_SQUARE_LISTS, PILES_T_OPEN_SQUARE) : LX_TOKEN(LX_BAD_TOKEN); }
        "[" side "]"    {
            if (at_start) {
                cursor -= 2;
                return PILES_THEN(PILES_IN_SQUARE_LISTS, PILES_T_OPEN_SQUARE);
            }
            piles_scanner_of(scanner)->notes |= PILES_HAS_HINT;
            return LX_LEAF(PILES_T_HINT, PILES_HINT, piles_side_of(cursor[-2]));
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
    int held = piles_scanner_of(scanner)->held_token;
    if (held) {
        piles_scanner_of(scanner)->held_token = 0;
        *phrase = piles_scanner_of(scanner)->held;
        return held;
    }
    if (scanner->state <= PILES_IN_CHAIN)
        return piles_scan_chain(scanner, phrase);
    return scanner->state == PILES_IN_EXCLUSION ? piles_scan_exclusion(scanner, phrase)
                                                : piles_scan_lists(scanner, phrase);
}
