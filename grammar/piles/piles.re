/* The tokens of PILES. Chains, exclusions and the list forms each have their own rules. */
/*!include:re2c "scanner.re" */
#include "notations/piles/builder.h"
#include "piles_grammar.h"

/*!re2c
    blank = [ \t];
    comma = blank* "," blank*;
    word  = letter (letter | digit)*;
    side  = [NESWIROLneswirol0-5];

    plain_item  = digit+ (":" digit+)?;
    plain_chain = plain_item ("-" plain_item)*;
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
typedef enum piles_joint {
    PILES_NO_JOINT,
    PILES_TO_RANGE_END,
    PILES_TO_ITEM,
    PILES_TO_GROUP,
    PILES_TO_HINTED_ITEM,
    PILES_TO_CLOSURE,
    PILES_INTO_BRANCH
} piles_joint;

/* Looks at what follows a number. If that leads to another, it starts at *next. */
LX_INLINE piles_joint piles_scan_joint(lx_scanner *scanner, unsigned state, const uint8_t *cursor,
                                       const uint8_t **next)
{
    const uint8_t *const start = cursor, *const limit = scanner->limit;
    const uint8_t *marker = cursor;
    if (state <= PILES_IN_CHAIN) {
        /*!re2c
            ":" / digit                 { *next = cursor; return PILES_TO_RANGE_END; }
            blank* "-" blank* / digit   { *next = cursor; return PILES_TO_ITEM; }
            blank* [,.] blank* / digit  { *next = cursor; return PILES_TO_GROUP; }
            "[" side "]-" / digit       { *next = cursor; return PILES_TO_HINTED_ITEM; }
            "@" / digit                 { *next = cursor; return PILES_TO_CLOSURE; }
            "(-" plain_chain ")"        { *next = start + 2; return PILES_INTO_BRANCH; }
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

/* Builds the piece or range at *next. Leaves *at after it, and *joint at what follows. False after an error. */
LX_INLINE bool piles_scan_item(piles_builder *built, unsigned state, const uint8_t **at, const uint8_t **next,
                               piles_joint *joint)
{
    lx_scanner *scanner = &built->scanner->base;
    const uint8_t *start = *at = *next;
    uint32_t first = piles_scan_number(scanner, at);
    *joint = piles_scan_joint(scanner, state, *at, next);
    if (*joint != PILES_TO_RANGE_END)
        return piles_build_piece(built, start, *at, first);
    const uint8_t *colon = (*at)++;
    uint32_t last = piles_scan_number(scanner, at);
    *joint = piles_scan_joint(scanner, state, *at, next);
    return piles_build_range(built, start, colon, *at, (piles_run){first, last});
}

/* The same for the steps that stay at the current item, up to the next bond. */
LX_INLINE bool piles_scan_steps(piles_builder *built, const uint8_t **at, const uint8_t **next, piles_joint *joint)
{
    lx_scanner *scanner = &built->scanner->base;
    for (;; *joint = piles_scan_joint(scanner, PILES_IN_CHAIN, *at, next)) {
        const uint8_t *start = *at;
        if (built->branch && *joint == PILES_NO_JOINT) {
            piles_close_branch(built, ++*at);
        } else if (*joint == PILES_TO_CLOSURE) {
            ++*at;
            uint32_t target = piles_scan_number(scanner, at);
            if (!target || !piles_build_step(built, start, *at, PILES_CLOSURE, target))
                return false;
        } else if (*joint == PILES_TO_HINTED_ITEM) {
            *joint = PILES_TO_ITEM;
            return piles_build_step(built, start, *next - 1, PILES_HINT, piles_side_of(start[1]));
        } else if (*joint == PILES_INTO_BRANCH && scanner->depth < LX_MAX_DEPTH) {
            *joint = PILES_TO_ITEM;
            return piles_open_branch(built, start);
        } else {
            return true;
        }
    }
}

/* PIECES or NUMBERS. If whole groups come first, they are the token, and it is held for the next call. */
LX_INLINE int piles_scan_run(lx_scanner *scanner, lx_phrase *phrase, unsigned state, bool starts_group, int token)
{
    piles_builder built = piles_start_building(scanner);
    const uint8_t *cursor, *next = scanner->token;
    for (piles_joint joint;;) {
        if (!piles_scan_item(&built, state, &cursor, &next, &joint))
            return LX_STOP;
        if (joint == PILES_TO_ITEM)
            continue;
        if ((joint > PILES_TO_GROUP || built.branch) && !piles_scan_steps(&built, &cursor, &next, &joint))
            return LX_STOP;
        if (joint == PILES_TO_GROUP && starts_group)
            piles_build_group(&built);
        else if (joint != PILES_TO_ITEM)
            break;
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
    piles_scanner_of(scanner)->held = *phrase;
    piles_scanner_of(scanner)->held_token = token;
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

static int piles_scan_bonded_pieces(lx_scanner *scanner, lx_phrase *phrase)
{
    uint32_t dash = lx_offset(scanner, scanner->token++);
    if (piles_scan_pieces(scanner, phrase) == LX_STOP)
        return LX_STOP;
    phrase->start = dash;
    return PILES_T_BONDED_PIECES;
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
            return at_group ? PILES_THEN(PILES_IN_EXCLUSION, PILES_T_DASH) : piles_scan_bonded_pieces(scanner, phrase);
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
