// The tokens of FEN and EPD. A "b" is a bishop, a side, a right or a file, so each field has its own rules.
/*!include:re2c "../common/ascii.re" */
/*!include:re2c "../common/white.re" */
/*!re2c
    blanks = [ \t]+;
    gap    = ([ \t_] | "%20")+;  // Between fields. A web address has the last two for a space.
    word   = [^\x00-\x20;"]+;
    field  = [^\x00-\x20;"_%]+;
    file   = [a-h];
    rank   = [1-8];
    piece  = [PNBRQKpnbrqk];
    held   = piece \ [Kk];

    comment_line = ([#%;] | "//") [^\x00\r\n]*;
    open_string  = ["] ([^"\\\r\n] | "\\" [^\r\n])*;

    // Free text runs up to a semicolon. Training data has a result or a score, as in [1.0], "1-0" or | 35 | 0.5.
    score_start = [[|"{(#,] | "//" | "1-0" | "0-1" | "1/2";
    no_opcode   = [^\x00-\x20;A-Za-z] | letter [A-Za-z0-9_]* [^\x00-\x20;"A-Za-z0-9_];
    more_text   = (blanks? [^\x00-\x20;])*;

    <start> comment_line white*  { COMMENT }  //@ "", leaf, call lx_trim_token
    <start> "" => rank           { }          //@ call fen_scan_ranks
    <rank>  "" => board          { }          //@ call fen_scan_squares

    // A pocket may be written like a ninth rank, so the eighth slash opens one if only pieces follow it.
    // So does any slash that no rank follows, and the validator then says how many ranks there are.
    <board> piece                { PIECE }         //@ "a piece (PNBRQK in either case)", leaf, value *start
    <board> [1-9]                { EMPTIES }       //@ "a digit from 1 to 8", leaf, value *start - '0'
    <board> "~"                  { PROMOTED }      //@ "", leaf
    <board> "/" / held* [ \t_%]  { POCKET_SLASH }  //@ "", call ++scanner->depth == 8 || strchr(" \t_%", *end) ? token : FEN_T_SLASH
    <board> "/" => rank          { SLASH }         //@ call (scanner->depth++, token)
    <board> "[-" / "]"           { OPEN_POCKET }   //@ ""
    <board> "["                  { OPEN_POCKET }
    <board> "]"                  { CLOSE_POCKET }
    <board> gap => side          { BLANK }         //@ "a space", silent

    <side> [wb]             { SIDE }   //@ "the side to move (w or b)", leaf, value *start == 'w' ? CHESS_WHITE : CHESS_BLACK
    <side> gap => castling  { BLANK }

    <castling> [KQkqA-Ha-h]       { RIGHT }      //@ "a castling right (KQkq or a file)", leaf, value *start
    <castling> "-"                { DASH }
    <castling> gap => en_passant  { BLANK }
    <castling> gap / (digit | lower lower | ";") => tail  { NO_SQUARE }  //@ "", silent

    <en_passant> file rank => tail  { SQUARE }         //@ "an en passant square", leaf en_passant,
                                                       //@ value CHESS_TO(start[0] - 'a', start[1] - '1')
    <en_passant> "-" => tail        { NO_EN_PASSANT }

    // After the four fields come counters, counts of checks and the opcodes of EPD operations.
    <tail> digit+                 { NUMBER }        //@ "a number", leaf, value fen_counter(start, end)
    <tail> digit "+" digit        { CHECKS_LEFT }   //@ "", leaf, value fen_checks(start)
    <tail> "+" digit "+" digit    { CHECKS_GIVEN }  //@ "", leaf, value fen_checks(start + 1)
    <tail, after_operation> letter [A-Za-z0-9_]* => operation  { OPCODE }  //@ "an EPD operation", leaf
    <tail> score_start more_text  { SCORE }         //@ "", leaf text
    <tail> gap                    { }

    // The operands that follow an opcode, up to a semicolon.
    <operation> digit+           { WORD }    //@ "an operand", leaf number, value fen_counter(start, end)
    <operation> word             { WORD }    //@ leaf
    <operation> open_string ["]  { STRING }  //@ "an operand", leaf
    <operation> open_string      { }         //@ refused, call fen_refuse_open_string(scanner, end)

    // After a semicolon comes an opcode, or else free text up to the next semicolon.
    <castling, tail, operation, after_operation> ";" white* => after_operation  { SEMICOLON }  //@ "\";\"", call lx_trim_token
    <after_operation> no_opcode more_text  { TEXT }       //@ "", leaf
    <operation, after_operation> blanks    { }

    <side, en_passant, tail> field  { }  //@ refused
*/
