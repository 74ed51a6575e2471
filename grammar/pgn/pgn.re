// The tokens of PGN, with the spellings that real files use. A value that is pgn_odd has a warning.
/*!include:re2c "../common/ascii.re" */
/*!include:re2c "characters.re" */
/*!re2c
    a_to_h      = [a-h];
    one_to_8    = [1-8];
    square      = a_to_h one_to_8;
    last_square = a_to_h [18];
    figurine    = "\xE2\x99" [\x94-\x9F];
    officer     = [KQRBNkqrn] | "\xE2\x99" [\x94-\x98\x9A-\x9E];
    pawn        = [Pp] | "\xE2\x99" [\x99\x9F];
    takes       = [x:] | times;
    en_passant  = "e.p." | "e.p" | "ep";
    link        = takes | dash;
    becomes     = [=/]? (officer | "b") | "="? "(" (officer | "b") ")";
    arrives     = square en_passant? | last_square becomes;
    neighbours  = "a" takes? "b" | "b" takes? [ac] | "c" takes? [bd] | "d" takes? [ce]
                | "e" takes? [df] | "f" takes? [eg] | "g" takes? [fh] | "h" takes? "g";
    oh          = [Oo0];

    // A move that has a capture sign or names its file may be one that takes en passant.
    long_take    = officer (a_to_h one_to_8? link? | one_to_8? takes) square
                 | pawn? (a_to_h one_to_8? link? | takes) arrives;
    short_take   = neighbours ("="? [QRBN] | en_passant)?;
    quiet_move   = officer one_to_8? dash? square | pawn? arrives;
    drop         = [PNBRQK]? "@" square;
    odd_drop     = ([pnbrqk] | figurine) "@" square;
    short_castle = oh dash oh | 'OO';
    long_castle  = oh dash oh dash oh | 'OOO';

    real_move = long_take | short_take | quiet_move | drop | odd_drop | short_castle | long_castle;

    // A word is taken whole, so that no letter is ever dropped to make a move of it.
    word     = ("$" | figurine)? alnum (alnum | "_" | [=/@:'-] alnum)*;
    versus   = blank* (dash | ":") blank*;
    odd_draw = "1/2" (versus "1/2")? | half (versus half)? | "0.5" versus "0.5";
    rest     = [^\r\n]*;

    // What a chat or Markdown puts around a game: bold type, code, and the sign of a quotation.
    markup = "**" "*"* | "__" | "`" | ">";

    // What may stand before the first move of a game that has no tags.
    lead = digit+ (space | "." | ellipsis | markup | "*" | "{" ([^{}[] | "[" [^{}[\]"]* "]")* "}")+;
*/
/*!include:re2c "tags.re" */
/*!re2c
    // ---- What may stand anywhere ----

    <moves, tags, tag, between, movetext> space+  { }
    <moves, between> "{" => comment               { BRACE }         //@ "a comment"
    <comment> [^}]* "}"                           { BRACED }        //@ ""
    <moves, tags, between> ";" rest               { LINE_COMMENT }  //@ "a comment"
    <moves, tags, between> space* line_end "\xEF\xBB\xBF"? "%" rest  { ESCAPE }  //@ "", silent
    <between> "%" rest                            { FIRST_ESCAPE }  //@ "", silent
    <moves, tags, between> markup                 { MARKUP }        //@ "", silent, value pgn_odd(PGN_QUIRK_MARKUP, 0)
    <moves, tags, between> "*" / [KQRBNOa-h]      { MARKUP }        //@ value pgn_odd(PGN_QUIRK_MARKUP, PGN_OPENS_ITALICS)
    <moves, between> "```" "`"*                   { FENCE }         //@ "", value pgn_odd(PGN_QUIRK_MARKUP, 0)
    <moves, between> "```" "`"* letter+ blank* / [\r\n]  { FENCE }  //@ value pgn_odd(PGN_QUIRK_MARKUP, 0)
    <moves, between> "\x00"+                      { }               //@ refused, call (int)PGN_ZEROED

    // ---- The start of the moves ----

    <tags> "" / "```" => moves  { PLAY }  //@ "", silent
    <tags> "" => moves          { PLAY }

    // Between games, a move starts one. Any other text is prose, to the end of its line or to a whole tag.
    <between> "" / lead? real_move => moves         { FIRST_PLAY }  //@ "", silent
    <between> "" / lead? @at (word | [\x80-\xFF]) => prose  { PROSE }  //@ "", silent, value (size_t)(at - start)
    <between> "" / "[" space* odd_name blank* [^\r\n] => prose  { PROSE }
    <between> * => prose                            { PROSE }
    <prose> [^[\x00\r\n]+ | "["                     { WORDS }       //@ "", silent
    <prose> "" / odd_start text closing => between  { PROSE_END }   //@ "", silent
    <prose> "" => between                           { PROSE_END }

    // Movetext may start as UCI's command does.
    <movetext> ("position" blank+)? "startpos" (blank+ "moves")? => moves  { BARE }  //@ "", silent
    <movetext> "position" blank+ "fen" blank+ => fen  { POSITION }  //@ ""
    <movetext> "%" rest => moves  { BARE_ESCAPE }  //@ "", silent
    <movetext> "" => moves        { BARE }
    <fen> [ \t]+                  { }
    <fen> "moves" => moves        { FEN_END }      //@ "", silent
    <fen> [^ \t\r\n]+             { FIELD }        //@ ""
    <fen> "" => moves             { FEN_END }

    // ---- Moves ----

    <moves> long_take => check               { CAPTURE }     //@ "a move", value decode_move(start, end)
    <moves> quiet_move => check              { MOVE }        //@ "a move", value decode_move(start, end)
    <moves> short_take => check              { CAPTURE }     //@ value pgn_odd(PGN_QUIRK_SHORT_CAPTURE, decode_files(start, end))
    <moves> drop => check                    { MOVE }        //@ value decode_drop(start, end)
    <moves> odd_drop => check                { MOVE }        //@ value pgn_odd(PGN_QUIRK_PIECE, decode_drop(start, end))
    <moves> "O-O" => check                   { MOVE }        //@ value CHESS_SHORT_CASTLE
    <moves> "O-O-O" => check                 { MOVE }        //@ value CHESS_LONG_CASTLE
    <moves> "0" dash "0" => check            { MOVE }        //@ value pgn_odd(PGN_QUIRK_CASTLING, CHESS_SHORT_CASTLE | PGN_ZEROS)
    <moves> short_castle => check            { MOVE }        //@ value pgn_odd(PGN_QUIRK_CASTLING, CHESS_SHORT_CASTLE)
    <moves> long_castle => check             { MOVE }        //@ value pgn_odd(PGN_QUIRK_CASTLING, CHESS_LONG_CASTLE)
    <moves> "0000" => check                  { MOVE }        //@ value pgn_odd(PGN_QUIRK_UCI_NULL, CHESS_PASS)
    <moves> dash dash dash? | "Z0" => check  { MOVE }        //@ value pgn_odd(PGN_QUIRK_NULL, CHESS_PASS)
    <moves> en_passant [+#]?                 { EN_PASSANT }  //@ "", silent, value pgn_odd(PGN_QUIRK_EN_PASSANT, 0)

    // Check marks never choose a move. A "+" that begins a glyph, as in e4+-, is not one.
    <check> "+" | "++" | "#" | "+#"     { CHECK }  //@ ""
    <check> "" / "+" "/"? (dash | "=")  { END }
    <check> "+" / ("+" | dash | "=") "/"? ("+" | dash | "=" | "∞")  { CHECK }

    <moves> "("  { OPEN }
    <moves> ")"  { CLOSE }

    // ---- Results ----

    <moves> "1-0"           { RESULT }  //@ "a result", value PGN_WHITE_WINS
    <moves> "0-1"           { RESULT }  //@ value PGN_BLACK_WINS
    <moves> "1/2-1/2"       { RESULT }  //@ value PGN_DRAW
    <moves> "*"             { RESULT }  //@ value PGN_UNFINISHED
    <moves> "1" versus "0"  { RESULT }  //@ value pgn_odd(PGN_QUIRK_RESULT, PGN_WHITE_WINS)
    <moves> "0" versus "1"  { RESULT }  //@ value pgn_odd(PGN_QUIRK_RESULT, PGN_BLACK_WINS)
    <moves> odd_draw        { RESULT }  //@ value pgn_odd(PGN_QUIRK_RESULT, PGN_DRAW)

    // ---- Move numbers, which never choose a move either. Only "1." with its one dot can open a game ----

    // Digits alone that could be two squares are a move in numeric notation, which is not read.
    <moves> one_to_8{4} [1-4]?               { }         //@ refused
    <moves> digit+                           { DIGITS }  //@ "", silent, value decode_number(start, end)
    <moves> "1." / [1-9]                     { NUMBER }  //@ "", silent, value decode_number(start, end)
    <moves> "1."                             { NUMBER }  //@ value decode_number(start, end) | PGN_OPENS_GAME
    <moves> digit+ blank* "."                { NUMBER }  //@ value decode_number(start, end)
    <moves> digit+ blank* "." (blank* ".")+  { NUMBER }  //@ value second_number(start, end)
    <moves> digit+ (blank* ".")? blank* ellipsis  { NUMBER }  //@ value pgn_odd(PGN_QUIRK_NUMBER, second_number(start, end))
    <moves> "."+                             { DOTS }    //@ "", silent
    <moves> ellipsis                         { DOTS }    //@ value pgn_odd(PGN_QUIRK_NUMBER, 0)
*/
/*!include:re2c "glyphs.re" */
/*!re2c
    // Any other word or character is an error.
    <moves> word | [\xC2-\xDF] [\x80-\xBF] | [\xE0-\xEF] [\x80-\xBF]{2} | [\xF0-\xF4] [\x80-\xBF]{3}  { }  //@ refused
*/
