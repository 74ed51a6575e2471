/* How every scanner reads. It never looks past its limit, so it can run on a caller's memory.
 * A scanning function takes `scanner` and starts with LX_SCANNER_LOCALS. */
#include "ludex_author.h"

/* re2c declares the variables for a whole file's tags in each function that asks for any. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-variable"
#endif

#undef LX_SCANNER_LOCALS
#define LX_SCANNER_LOCALS \
    const uint8_t *cursor = scanner->token = scanner->cursor; \
    const uint8_t *const limit = scanner->limit; \
    LX_UNUSED const uint8_t *marker = cursor

/* The same for a function that reads a small language in any text, outside a record. */
#undef LX_SCAN_TEXT
#define LX_SCAN_TEXT(text) \
    const ludex_text scanned = (text); \
    const uint8_t *const scanned_start = (const uint8_t *)scanned.data; \
    lx_scanner *scanner = &(lx_scanner){.cursor = scanned_start, .limit = scanned_start + scanned.length}; \
    LX_SCANNER_LOCALS

/*!re2c
    re2c:api = custom;
    re2c:api:style = free-form;
    re2c:eof = 0;
    re2c:yyfill:enable = 0;
    re2c:tags = 1;
    re2c:define:YYCTYPE = uint8_t;
    re2c:define:YYPEEK = "lx_peek(scanner, cursor, limit)";
    re2c:define:YYLESSTHAN = "cursor >= limit";
    re2c:define:YYSKIP = "++cursor;";
    re2c:define:YYSHIFT = "cursor += @@{shift};";
    re2c:define:YYBACKUP = "marker = cursor;";
    re2c:define:YYRESTORE = "cursor = marker;";
    re2c:define:YYRESTORETAG = "cursor = @@{tag};";
    re2c:define:YYSTAGP = "@@{tag} = cursor;";
    re2c:define:YYSTAGN = "@@{tag} = NULL;";
    re2c:define:YYSHIFTSTAG = "@@{tag} += @@{shift};";
*/
/*!include:re2c "ascii.re" */
