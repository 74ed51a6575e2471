// The tokens of USI's position command.
/*!include:re2c "../common/ascii.re" */
/*!include:re2c "../kifu/coordinates.re" */
/*!re2c
    space  = [ \t\r\n]+;
    field  = [^ \t\r\n]+;
    // This only finds the end of the SFEN. None of its fields starts with the "m" of "moves".
    sfen   = ("sfen" space field | [0-9A-Za-z+]+ "/" field) (space [^ \t\r\nm] field? (space [^ \t\r\nm] field? (space digit+)?)?)?;

    space                   { }
    "#" @from [^\x00\r\n]*  { COMMENT }   //@ "", leaf aside, call kifu_trim_end
    "position"              { POSITION }
    "startpos"              { STARTPOS }  //@ leaf array
    sfen                    { SFEN }      //@ "\"sfen\" and a position", grammar sfen
    "moves"                 { MOVES }     //@ silent
    usi_move                { MOVE }      //@ "a move such as 7g7f, 8h2b+ or P*5e", leaf, value usi_move_of(start, end)

    "resign"    { ENDING }  //@ "", leaf, value kifu_usual_ending(KIFU_RESIGNATION)
    "win"       { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_DECLARATION)
    "timeout"   { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_TIMEOUT)
    "rep_draw"  { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_REPETITION)
    "draw"      { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_DRAW)
    "break"     { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_INTERRUPTION)

    // A longer word is no token, whatever it starts with.
    field  { }  //@ refused
*/
