/* The tokens of JSON (RFC 8259), for the scanners of PMN and of the values that `ludex build` reads. Each
 * includes this file in its loop, after defining the macros that say what a token is to its own grammar. */
/*!local:re2c
    // UTF-8, without overlong forms or surrogates.
    tail      = [\x80-\xBF];
    multibyte = [\xC2-\xDF] tail
              | ("\xE0" [\xA0-\xBF] | [\xE1-\xEC\xEE\xEF] tail | "\xED" [\x80-\x9F]) tail
              | ("\xF0" [\x90-\xBF] | [\xF1-\xF3] tail | "\xF4" [\x80-\x8F]) tail tail;
    literal   = [\x20-\x7F] \ ["\\] | multibyte;

    hex            = [0-9a-fA-F];
    whole_unit     = "\\u" ((hex \ [dD]) hex | [dD] [0-7]) hex hex;
    high_surrogate = "\\u" [dD] [89abAB] hex hex;
    low_surrogate  = "\\u" [dD] [c-fC-F] hex hex;
    escape         = "\\" ["\\/bfnrt] | whole_unit | high_surrogate low_surrogate;

    quote     = ["];
    character = literal | escape;
    number    = "-"? ("0" | [1-9] digit*) ("." digit+)? ('e' [+-]? digit+)?;
    word      = (letter | digit | [_.+-])+;

    [ \t\r\n]+              { scanner->cursor = cursor; continue; }
    "{"                     { return JSON_OPEN_OBJECT; }
    "}"                     { return JSON_CLOSE_OBJECT; }
    "["                     { return JSON_OPEN_ARRAY; }
    "]"                     { return JSON_CLOSE_ARRAY; }
    ":"                     { return JSON_COLON; }
    ","                     { return JSON_COMMA; }
    quote character+ quote  { return JSON_STRING; }
    quote quote             { return JSON_EMPTY_STRING; }
    number                  { return JSON_NUMBER; }
    "true" | "false"        { return JSON_BOOLEAN; }
    "null"                  { return JSON_NULL; }

    quote character*        { return lx_json_refuse_string(scanner, cursor, cursor); }
    quote character* (high_surrogate | low_surrogate)
                            { return lx_json_refuse_string(scanner, cursor - LX_JSON_UNIT_LENGTH, cursor); }
    word                    { return LX_TOKEN(LX_BAD_TOKEN); }
    $                       { return LX_TOKEN(LX_END_TOKEN); }
    *                       { return LX_TOKEN(LX_BAD_TOKEN); }
*/

/* The amalgamation has both scanners in one file. */
#undef JSON_OPEN_OBJECT
#undef JSON_CLOSE_OBJECT
#undef JSON_OPEN_ARRAY
#undef JSON_CLOSE_ARRAY
#undef JSON_COLON
#undef JSON_COMMA
#undef JSON_STRING
#undef JSON_EMPTY_STRING
#undef JSON_NUMBER
#undef JSON_BOOLEAN
#undef JSON_NULL
