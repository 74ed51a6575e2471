// The tokens of SFEN. A letter means something else in each field, so each field has its own rules, and
// a space moves the scanner to the next field. Black's pieces are upper case, and White's lower case.
/*!include:re2c "../common/ascii.re" */
/*!re2c
    promotable = [RBSNLPrbsnlp];
    holdable   = promotable | [Gg];
    piece      = "+" promotable | holdable | [Kk];
    space      = [ \t]+ | "_";  // A web address has underscores.

    <board> piece                               { PIECE }    //@ "a piece", leaf, value sfen_piece_lot(start, end), run
    <board> [1-9]                               { EMPTIES }  //@ "a digit from 1 to 9", leaf, value sfen_empties_lot(*start), run
    <board> "/"                                 { SLASH }
    <board> "sfen" space                        { KEYWORD }  //@ "", silent
    <board> "#" [^\x00\r\n]* [\r\n] [ \t\r\n]*  { COMMENT }  //@ "", leaf
    <board> space => side                       { SPACE }    //@ "a space"

    <side> [bw]            { SIDE }   //@ "the side to move (b or w)", leaf, value *start == 'b' ? LUDEX_FIRST : LUDEX_SECOND
    <side> space => hands  { SPACE }

    <hands> ([1-9] digit?)? holdable  { HELD }     //@ "a piece in hand", leaf, value sfen_held_lot(start, end - 1)
    <hands> "-"                       { NOTHING }
    <hands> space => number           { SPACE }

    <number, beyond> digit+           { NUMBER }  //@ "a move number", leaf, value sfen_move_number(start, end)
    <number, beyond> letter+          { }         //@ refused
    <number, beyond> space => beyond  { SPACE }
*/
