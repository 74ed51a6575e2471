// The spellings of JSON (RFC 8259), for PMN and for the values that `ludex build` reads.
/*!include:re2c "ascii.re" */
/*!re2c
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
*/
