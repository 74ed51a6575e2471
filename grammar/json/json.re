// The tokens of JSON.
/*!include:re2c "../common/json.re" */
/*!re2c
    [ \t\r\n]+              { }
    "{"                     { OPEN_OBJECT }
    "}"                     { CLOSE_OBJECT }
    "["                     { OPEN_ARRAY }
    "]"                     { CLOSE_ARRAY }
    ":"                     { COLON }
    ","                     { COMMA }
    quote character* quote  { STRING }        //@ "a string", leaf
    number                  { SCALAR }        //@ "a number, true, false, null", leaf number
    "true" | "false"        { SCALAR }        //@ leaf boolean, value *start == 't'
    "null"                  { SCALAR }        //@ leaf null

    quote character*  { }  //@ refused, call lx_json_refuse_string(scanner, end, end)
    quote character* (high_surrogate | low_surrogate)  { }  //@ refused,
                                               //@ call lx_json_refuse_string(scanner, end - LX_JSON_UNIT_LENGTH, end)
    word              { }  //@ refused
*/
