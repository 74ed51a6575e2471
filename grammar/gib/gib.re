// The tokens of GIB.
/*!include:re2c "../common/ascii.re" */
/*!re2c
    blank  = [ \t]+;
    number = digit+;
    rest   = [^\r\n\\]*;
    name   = [^=\\\r\n]*;
    value  = ([^\\] | "\\"+ [^\\\]])* "\\"*;

    [ \t\r\n\x00]+  { }
    "\\HS"          { HEAD_START }
    "\\HE"          { HEAD_END }
    "\\GS"          { GAME_START }
    "\\GE"          { GAME_END }

    "\\[" @from name @to "=" value "\\]"  { FIELD }  //@ "a field such as \\[NAME=value\\]", leaf name, call gib_add_value

    "INI" blank number blank number blank @stones number ([ \t&] rest)?  { HANDICAP }  //@ "", leaf,
                                                              //@ value gib_handicap(scanner, gib_number(stones, end))
    "STO" blank number blank number blank @color [12] blank @column number blank @row number blank?  { STONE }  //@ leaf move,
                                                                                  //@ "a move such as STO 0 2 1 16 2",
            //@ value gib_move(scanner, *color == '2', gib_number(column, end) | gib_number(row, end) << GO_ROW_SHIFT)
    "SKI" (blank rest)?                                                  { PASS }      //@ "", leaf move, value gib_move(scanner, (ludex_side)scanner->note, GO_PASSING)

    ("REM" | "DSC" | "SUR") (blank rest)? | number blank number blank "&"? number blank?  { NOTE }  //@ "", silent
    ("STO" | "INI") rest  { }          //@ refused
    upper{2} rest         { UNKNOWN }  //@ "", silent, call gib_warn_of_command
*/
