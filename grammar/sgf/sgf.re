// The tokens of SGF. The text is one game, with any prose around it, and it has been decoded.
/*!include:re2c "../common/ascii.re" */
/*!re2c
    // Beside white space there are byte order marks, no-break spaces and ideographic spaces.
    space = [ \t\r\n\v\f] | "\xEF\xBB\xBF" | "\xC2\xA0" | "\xE3\x80\x80";
    // The Fox server may spell a line break as a program's source would.
    blank = space | "\\" [rn];
    // Only the capitals count: KoMi is KM.
    name  = lower* upper (letter | digit)*;
    text  = ([^\]\\] | "\\" [^])*;
    move  = ";" [BW] "[" letter letter "]";

    // No backslash, because a game that is quoted in a comment has those; no ";", to stay out of the next game.
    plain_value = blank* "[" [^[\]\\;]* "]";
    root_name   = "G" lower* "M" lower* | "F" lower* "F" lower* | "S" lower* "Z" lower*;
    words       = [^(;\x00]+ | [(;];
    tree_start  = "(" blank* (";" | name blank* "[");
    root_start  = ";" blank* (name plain_value+ blank*)* root_name blank* "[" digit+ (":" digit+)? "]";

    <before> "" / tree_start => game  { }            //@ call sgf_begin_game
    <before> "" / root_start => game  { LOST_OPEN }  //@ "", silent, call sgf_begin_game
    <before> words                    { LEADING }    //@ ""

    <game> space+                 { }
    <game> ("\\" [rn])+           { }            //@ call sgf_warn_of_spelt_break
    <game> "("                    { OPEN }       //@ call (scanner->depth++, token)
    <game> ")" => after           { CLOSE }      //@ call sgf_close_tree(scanner, token)
    <game> ";"                    { SEMICOLON }
    <game> move / [ \r\n]* [;()]  { MOVE_RUN }   //@ "", call (*phrase = read_moves(scanner, end), token)
    <game> name                   { NAME }       //@ "a property", leaf, value sgf_id_of(start, end)
    <game> "[" @from ([^[\]\\] | "\\" [^[])* @to "]"  { VALUE }  //@ "a value in brackets", leaf
    <game> "[" text "]"           { VALUE }      //@ call mend_brackets
    <game> "[" text "\\"?         { }            //@ refused, call sgf_refuse_unclosed_value(scanner)
    <game> lower+                 { }            //@ refused

    // Nodes after the game are no prose: passing over them would lose moves.
    <after> words                       { TRAILING }  //@ ""
    <after> ";" blank* name blank* "["  { }           //@ refused, call sgf_refuse_stray_node(scanner)
    // Another game is a record of its own, so what only looks like one is prose.
    <after> "" / tree_start => after    { }           //@ call lx_token(scanner, start + 1, phrase, SGF_T_TRAILING)
*/
