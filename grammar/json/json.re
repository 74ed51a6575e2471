/* The tokens of JSON. Their rules are in common/json_tokens.re, which PMN shares. */
/*!include:re2c "scanner.re" */
#include "json/json.h"
#include "json_grammar.h"

#define JSON_OPEN_OBJECT  LX_TOKEN(JSON_T_OPEN_OBJECT)
#define JSON_CLOSE_OBJECT LX_TOKEN(JSON_T_CLOSE_OBJECT)
#define JSON_OPEN_ARRAY   LX_TOKEN(JSON_T_OPEN_ARRAY)
#define JSON_CLOSE_ARRAY  LX_TOKEN(JSON_T_CLOSE_ARRAY)
#define JSON_COLON        LX_TOKEN(JSON_T_COLON)
#define JSON_COMMA        LX_TOKEN(JSON_T_COMMA)
#define JSON_STRING       LX_LEAF(JSON_T_STRING, LX_JSON_STRING, 0)
#define JSON_EMPTY_STRING JSON_STRING
#define JSON_NUMBER       LX_LEAF(JSON_T_SCALAR, LX_JSON_NUMBER, 0)
#define JSON_BOOLEAN      LX_LEAF(JSON_T_SCALAR, LX_JSON_BOOLEAN, *scanner->token == 't')
#define JSON_NULL         LX_LEAF(JSON_T_SCALAR, LX_JSON_NULL, 0)

int lx_scan_json(lx_scanner *scanner, lx_phrase *phrase)
{
    for (;;) {
        LX_SCANNER_LOCALS;
        /*!include:re2c "json_tokens.re" */
    }
}
