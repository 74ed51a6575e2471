// What draughts adds to the tokens of tagged_game.
/*!re2c
    cell   = [a-h][1-8];
    square = "0"? [1-9] | [1-9][0-9] | cell;
    to     = " "* square;

    // Of equal matches the first wins, so 1-1 is a result, while the longer 1-10 is a move.
    "2-0"  { RESULT }  //@ means 1-0
    "0-2"  { RESULT }  //@ means 0-1
    "1-1"  { RESULT }  //@ means 1/2-1/2

    square ("-" to | ([x:] to)+) | cell cell  { MOVE }  //@ "a move", fold

    "/" [^/]* "/"  { SETUP }   //@ "a setup", quoted
    "(" [!?]+ ")"  { GLYPH }   //@ quoted, gap ""
    "."+           { NUMBER }  //@ silent
    "%" [^\r\n]*   { }
*/
