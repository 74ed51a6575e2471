// The tokens of a puzzle's name or adjacency list, as editors and spreadsheets save it.
/*!include:re2c "../common/ascii.re" */
/*!re2c
    byte_order_mark = "\xEF\xBB\xBF";
    no_break_space  = "\xC2\xA0";
    comment         = "#" [^\r\n]*;

    [ \t,;"\x1A]+ | byte_order_mark | no_break_space | comment  { }

    [\r\n]+                { LINE_END }    //@ "", silent
    'rect' 'angular'? ":"  { RECT }        //@ "rect:RxC", silent
    'hex' 'agonal'? ":"    { HEX }         //@ "hex:K", silent
    'concentric:'          { CONCENTRIC }  //@ "concentric:K", silent
    'x' | "×"              { TIMES }       //@ "\"x\""
    "-" digit+             { NEGATIVE }    //@ "a number", leaf number
    digit+                 { NUMBER }      //@ "a number", leaf, value lx_read_number(start, end, UINT32_MAX)

    letter+ | digit+ [-.] digit+  { }  //@ refused
*/
