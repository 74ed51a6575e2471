/* The tokens of PMN are those of JSON, whose rules are in common/json_tokens.re. */
/*!include:re2c "scanner.re" */
#include "notations/pmn/syntax.h"
#include "pmn_grammar.h"

/* A move is made of arrays, of strings that are not empty, and of null. */
#define JSON_OPEN_ARRAY   (scanner->depth++, LX_TOKEN(PMN_T_OPEN))
#define JSON_CLOSE_ARRAY  (pmn_close(scanner, cursor), LX_TOKEN(PMN_T_CLOSE))
#define JSON_COMMA        LX_TOKEN(PMN_T_COMMA)
#define JSON_STRING       LX_LEAF(PMN_T_TEXT, PMN_TEXT, 0)
#define JSON_NULL         LX_LEAF(PMN_T_NULL, PMN_NULL, 0)

/* The rest of JSON is a mistake here. */
#define JSON_EMPTY_STRING pmn_refuse_empty(scanner, cursor)
#define JSON_OPEN_OBJECT  LX_TOKEN(LX_BAD_TOKEN)
#define JSON_CLOSE_OBJECT LX_TOKEN(LX_BAD_TOKEN)
#define JSON_COLON        LX_TOKEN(LX_BAD_TOKEN)
#define JSON_NUMBER       LX_TOKEN(LX_BAD_TOKEN)
#define JSON_BOOLEAN      LX_TOKEN(LX_BAD_TOKEN)

int pmn_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    for (;;) {
        LX_SCANNER_LOCALS;
        /*!include:re2c "json_tokens.re" */
    }
}
