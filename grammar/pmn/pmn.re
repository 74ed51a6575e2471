// The tokens of PMN: of JSON, only arrays, strings that are not empty, and null.
/*!include:re2c "../common/json.re" */
/*!re2c
    [ \t\r\n]+              { }
    "["                     { OPEN }   //@ call (scanner->depth++, token)
    "]"                     { CLOSE }  //@ call pmn_close(scanner, token)
    ","                     { COMMA }
    quote character+ quote  { TEXT }   //@ "a string", leaf
    "null"                  { NULL }   //@ "null", leaf

    quote quote       { }  //@ refused, call pmn_refuse_empty(scanner, end)
    quote character*  { }  //@ refused, call lx_json_refuse_string(scanner, end, end)
    quote character* (high_surrogate | low_surrogate)  { }  //@ refused,
                                               //@ call lx_json_refuse_string(scanner, end - LX_JSON_UNIT_LENGTH, end)
    word              { }  //@ refused
*/
