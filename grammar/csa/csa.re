// The tokens of CSA. Line ends, commas and blanks separate the statements, and are passed over.
/*!include:re2c "../common/ascii.re" */
/*!re2c
    blank   = [ \t\x1A] | "\xEF\xBB\xBF" | "　";
    newline = [\r\n];
    gap     = (blank | newline | ",")+;
    rest    = [^\r\n]*;

    // "+" is Black, and "00" is the hand. A move names its piece as it is afterwards.
    side   = [+-];
    square = [1-9] [1-9] | "00";
    piece  = "FU" | "KY" | "KE" | "GI" | "KI" | "KA" | "HI" | "OU" | "TO" | "NY" | "NK" | "NG" | "UM" | "RY";
    move   = side square [1-9] [1-9] piece;
    time   = "T" digit+ ("." digit*)?;

    next_statement = "," ("N" side | "$" [A-Z_+-]+ ":" | "PI" [,1-9] | "P1" (" *" | side) | "P" side square);

    <statement> gap                           { }
    <statement> "V" digit+ ("." digit+)*      { VERSION }  //@ ""
    <statement> "'" "CSA "? "encoding=" rest  { COMMENT }  //@ "a comment"
    <statement> "'*" @from rest               { COMMENT }  //@ leaf, value KIFU_SHOWN, call kifu_trim_end
    // What KIF has as a line that programs ignore, and as a bookmark.
    <statement> "'#" @from rest               { COMMENT }  //@ leaf aside, call kifu_trim_end
    <statement> "'&" @from rest               { COMMENT }  //@ leaf bookmark, call kifu_trim_end
    <statement> "'" @from rest                { COMMENT }  //@ leaf, value KIFU_PLAIN, call kifu_trim_end
    <statement> "N" side => value             { PLAYER }   //@ "a header", leaf name, call csa_begin_value
    <statement> "$" @from [^:\r\n]+ @to ":" => value  { KEY }  //@ "", leaf name, call csa_begin_value

    // The usual first position, a row of the board with its cells, and pieces of one side.
    <statement> "PI"                   { ARRAY }   //@ "a position", call (scanner->note = LUDEX_FIRST, token)
    <statement> "P" [1-9]              { ROW }     //@ "a position", leaf label, value start[1] - '0'
    <statement> "*"                    { CELL }    //@ "a piece or *", leaf, value SHOGI_EMPTY
    <statement> side piece             { CELL }    //@ leaf, value shogi_piece_of(csa_side_of(*start), csa_kind_of(start + 1))
    <statement> "P" side               { PIECES }  //@ "a position", silent, call (scanner->note = csa_side_of(start[1]), token)
    // A piece on a square or in hand. 00AL puts all that are left of the set in hand.
    <statement> square piece | "00AL"  { LOT }     //@ "a square and a piece", leaf, value csa_lot_of((ludex_side)scanner->note, start)
    <statement> side                   { TURN }    //@ "the side to move (+ or -)", leaf, value csa_side_of(*start)

    <statement> move        { MOVE }   //@ "a move such as +7776FU", call csa_scan_moves
    <statement> time        { TIME }   //@ "a time", leaf, value csa_time_of(start + 1, end)
    <statement> "/"         { SLASH }  //@ "", silent
    // A malformed move is not read as the side to move.
    <statement> side digit  { }        //@ refused

    <statement> "%TORYO"                   { ENDING }  //@ "an ending such as %TORYO", leaf, value kifu_usual_ending(KIFU_RESIGNATION)
    <statement> "%TSUMI"                   { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_CHECKMATE)
    <statement> "%TIME_UP"                 { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_TIMEOUT)
    <statement> "%ILLEGAL_MOVE"            { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_FOUL)
    <statement> "%+ILLEGAL_ACTION"         { ENDING }  //@ leaf, value kifu_ending_bits(KIFU_FOUL, KIFU_WHITE_WINS)
    <statement> "%-ILLEGAL_ACTION"         { ENDING }  //@ leaf, value kifu_ending_bits(KIFU_FOUL, KIFU_BLACK_WINS)
    <statement> "%KACHI"                   { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_DECLARATION)
    <statement> "%" "OUTE_"? "SENNICHITE"  { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_REPETITION)
    <statement> "%JISHOGI"                 { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_IMPASSE)
    <statement> "%MAX_MOVES"               { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_MOVE_LIMIT)
    <statement> "%HIKIWAKE"                { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_DRAW)
    <statement> "%CHUDAN"                  { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_INTERRUPTION)
    <statement> "%FUZUMI"                  { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_NO_MATE)
    <statement> "%MATTA"                   { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_TAKEBACK)
    <statement> "%ERROR"                   { ENDING }  //@ leaf, value kifu_usual_ending(KIFU_ERROR)

    // A value is the rest of its line, unless a comma and a statement of the head follow it.
    <value> [^,\r\n]+ | ","                   { WORDS }      //@ ""
    <value> "" / next_statement => statement  { VALUE_END }  //@ "a value", call csa_end_value
    <value> "" => statement                   { VALUE_END }  //@ call csa_end_value
*/
