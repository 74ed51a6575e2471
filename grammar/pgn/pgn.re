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
    capture      = officer (a_to_h one_to_8? link? | one_to_8? takes) square | pawn? (a_to_h one_to_8? link? | takes) arrives;
    short_take   = neighbours ("="? [QRBN] | en_passant)?;
    quiet_move   = officer one_to_8? dash? square | pawn? arrives;
    drop         = [PNBRQK]? "@" square;
    odd_drop     = ([pnbrqk] | figurine) "@" square;
    short_castle = oh dash oh | 'OO';
    long_castle  = oh dash oh dash oh | 'OOO';

    // A word is taken whole, so that no letter is ever dropped to make a move of it.
    word   = ("$" | figurine)? alnum (alnum | "_" | [=/@:'-] alnum)*;
    versus = blank* (dash | ":") blank*;
    rest   = [^\r\n]*;

    // What a chat or Markdown puts around a game: bold type, code, and the sign of a quotation.
    markup = "**" "*"* | "__" | "`" | ">";

    // What may stand before the first move of a game that has no tags.
    lead = digit+ (space | "." | ellipsis | markup | "*" | "{" ([^{}[] | "[" [^{}[\]"]* "]")* "}")+;

    // ---- Tags: [Name "value"], and the damaged forms that still say plainly what was meant ----

    name     = (alnum | "_")+;
    odd_name = name ([+#=:.-]+ name?)*;
    opening  = "[" space* (odd_name space* | odd_name (blank+ odd_name)+ blank+) ["];
    closing  = ["] [ \t\r\n]* "]";

    // A bare quote is text, unless a "]" follows it or a "[" before it is still open.
    text        = ([^"\\\x00\r\n] | "\\" [^\x00\r\n])*;
    closed_text = (text "]")? ([^"[\\\x00\r\n] | "\\" [^[\x00\r\n])*;
    quotes      = (["] [ \t]*)+;
    odd_start   = opening (closed_text quotes ([^"\\\x00\r\n \t[\]] | "[" text "]" | "\\" [^\x00\r\n]))*;

    // In Windows-1252 a curly quote is one byte, which could also be the last of a character in UTF-8.
    curly_opening = "[" space* odd_name space* curly;
    curly_text    = ([^[\]\x00\r\n] | "[" [^[\]"\x00\r\n]* "]")*;
    curly_closing = ("“" | "”" | "„" | [ !#-[\]-~] [\x93\x94\x84]) [ \t]* "]";

    // A value without quotes may hold some, but not where they could open the value of a longer name.
    bare_text    = ([^[\x00\r\n] | "[" [^"[\]\x00\r\n]* "]")*;
    other_sign   = [^"[A-Za-z0-9_ \x00-\x1F\x84\x93\x94\xA0\xC2\xE2\xEF] | "\xC2" [\xA1-\xBF] | "\xE2" [\x81-\xBF] | "\xE2\x80" [\x90-\x9B\xA0-\xAE];
    unquoted_tag = "[" space* odd_name (blank+ (name blank*)* ((name ["\x80-\xFF] | other_sign) bare_text)?)? "]" [ \t]*;

    // Between games a "[" may start a heading, unless a value follows its name or the tag is cut short.
    <moves, tags> "" / "[" => tag  { }
    <between> "" / (curly_opening | ("[" space* odd_name? blank*)? opening | "[" space* odd_name blank* "\x00"?) => tag  { }

    <tag> opening ([^"\\\x00\r\n] | "\\" ["\\])* ["] space* "]"              { TAG }  //@ "a tag"
    <tag> odd_start (text | closed_text quotes) closing                  { TAG }  //@ value pgn_odd(PGN_QUIRK_UNESCAPED, 0)
    <tag> odd_start text (curly_closing | "\\\"" [ \t]* "]") / text      { TAG }  //@ value pgn_odd(PGN_QUIRK_UNESCAPED, 0)
    <tag> curly_opening (curly_text (curly_closing | closing) | "\x94]")  { TAG }  //@ value pgn_odd(PGN_QUIRK_CURLY, 0)

    // A tag that ends its line may lack its last quote or its "]".
    <tag> odd_start (text "]" [ \t]* | closed_text (quotes | "\\\""))  { TAG }  //@ value pgn_odd(PGN_QUIRK_TAG_FORM, PGN_HALF_CLOSED_TAG)
    <tag> curly_opening curly_text ["\]] [ \t]*                        { TAG }  //@ value pgn_odd(PGN_QUIRK_TAG_FORM, PGN_HALF_CLOSED_TAG)
    <tag> odd_start (text [\\\x00]? | closed_text quotes ("[" text | [\\\x00])) | curly_opening curly_text  { }  //@ refused,
                                                                       //@ call pgn_bad_tag(scanner, PGN_UNFINISHED_TAG)
    <tag> "["                                             { }      //@ refused, call pgn_bad_tag(scanner, PGN_NO_TAG)

    // A line such as [Round 3] is a tag among tags. Elsewhere it could be a heading, so another tag must follow it.
    <tags> space* line_end blank* unquoted_tag           { UNQUOTED_TAG }  //@ "", value pgn_odd(PGN_QUIRK_TAG_FORM, PGN_UNQUOTED_TAG)
    <tags> space* line_end blank* unquoted_tag [^\x00\r\n]*  { }             //@ refused, call pgn_bad_tag(scanner, PGN_NO_TAG)
    <between> unquoted_tag / line_end space* opening     { FIRST_TAG }     //@ "", value pgn_odd(PGN_QUIRK_TAG_FORM, PGN_UNQUOTED_TAG)

    // ---- What may stand anywhere ----

    <moves, tags, tag, between, movetext> space+   { }
    <moves, between> "{" => comment           { BRACE }         //@ "a comment"
    <comment> [^}]* "}"                       { BRACED }        //@ ""
    <moves, tags, between> ";" rest           { LINE_COMMENT }  //@ "a comment"
    <moves, tags, between> space* line_end "\xEF\xBB\xBF"? "%" rest  { ESCAPE }  //@ "", silent
    <between> "%" rest                        { FIRST_ESCAPE }  //@ "", silent
    <moves, tags, between> markup             { MARKUP }  //@ "", silent, value pgn_odd(PGN_QUIRK_MARKUP, 0)
    <moves, tags, between> "*" / [KQRBNOa-h]  { MARKUP }  //@ value pgn_odd(PGN_QUIRK_MARKUP, PGN_OPENS_ITALICS)
    <moves, between> "```" "`"*               { FENCE }   //@ "", value pgn_odd(PGN_QUIRK_MARKUP, 0)
    <moves, between> "```" "`"* letter+ blank* / [\r\n]  { FENCE }  //@ value pgn_odd(PGN_QUIRK_MARKUP, 0)
    <moves, between> "\x00"+                  { }         //@ refused, call (int)PGN_ZEROED

    // ---- The start of the moves ----

    <tags> "" / "```" => moves  { PLAY }  //@ "", silent
    <tags> "" => moves          { PLAY }

    // Between games, a move starts one. Any other text is prose, to the end of its line or to a whole tag.
    <between> "" / lead? (capture | short_take | quiet_move | drop | odd_drop | short_castle | long_castle) => moves  { FIRST_PLAY }  //@ "", silent
    <between> "" / lead? @at (word | [\x80-\xFF]) => prose  { PROSE }  //@ "", silent, value (size_t)(at - start)
    <between> "" / "[" space* odd_name blank* [^\r\n] => prose  { PROSE }
    <between> * => prose                                    { PROSE }
    <prose> [^[\x00\r\n]+ | "["                             { WORDS }  //@ "", silent
    <prose> "" / odd_start text closing => between          { PROSE_END }  //@ "", silent
    <prose> "" => between                                   { PROSE_END }

    // Movetext may start as UCI's command does.
    <movetext> ("position" blank+)? "startpos" (blank+ "moves")? => moves  { BARE }      //@ "", silent
    <movetext> "position" blank+ "fen" blank+ => fen                       { POSITION }  //@ ""
    <movetext> "%" rest => moves                                           { BARE_ESCAPE }  //@ "", silent
    <movetext> "" => moves                                                 { BARE }
    <fen> [ \t]+            { }
    <fen> "moves" => moves  { FEN_END }  //@ "", silent
    <fen> [^ \t\r\n]+       { FIELD }    //@ ""
    <fen> "" => moves       { FEN_END }

    // ---- Moves ----

    <moves> capture => check        { CAPTURE }  //@ "a move", value decode_move(start, end)
    <moves> quiet_move => check     { MOVE }     //@ "a move", value decode_move(start, end)
    <moves> short_take => check     { CAPTURE }  //@ value pgn_odd(PGN_QUIRK_SHORT_CAPTURE, decode_files(start, end))
    <moves> drop => check           { MOVE }     //@ value decode_drop(start, end)
    <moves> odd_drop => check       { MOVE }     //@ value pgn_odd(PGN_QUIRK_PIECE, decode_drop(start, end))
    <moves> "O-O" => check          { MOVE }     //@ value CHESS_SHORT_CASTLE
    <moves> "O-O-O" => check        { MOVE }     //@ value CHESS_LONG_CASTLE
    <moves> "0" dash "0" => check   { MOVE }     //@ value pgn_odd(PGN_QUIRK_CASTLING, CHESS_SHORT_CASTLE | PGN_ZEROS)
    <moves> short_castle => check   { MOVE }     //@ value pgn_odd(PGN_QUIRK_CASTLING, CHESS_SHORT_CASTLE)
    <moves> long_castle => check    { MOVE }     //@ value pgn_odd(PGN_QUIRK_CASTLING, CHESS_LONG_CASTLE)
    <moves> "0000" => check         { MOVE }     //@ value pgn_odd(PGN_QUIRK_UCI_NULL, CHESS_PASS)
    <moves> dash dash dash? | "Z0" => check  { MOVE }  //@ value pgn_odd(PGN_QUIRK_NULL, CHESS_PASS)
    <moves> en_passant [+#]?        { EN_PASSANT }  //@ "", silent, value pgn_odd(PGN_QUIRK_EN_PASSANT, 0)

    // Check marks never choose a move. A "+" that begins a glyph, as in e4+-, is not one.
    <check> "+" | "++" | "#" | "+#"                                 { CHECK }  //@ ""
    <check> "" / "+" "/"? (dash | "=")                              { END }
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
    <moves> "1/2" (versus "1/2")? | half (versus half)? | "0.5" versus "0.5"  { RESULT }  //@ value pgn_odd(PGN_QUIRK_RESULT, PGN_DRAW)

    // ---- Move numbers, which never choose a move either. Only "1." with its one dot can open a game ----

    // Digits alone that could be two squares are a move in numeric notation, which is not read.
    <moves> one_to_8{4} [1-4]?               { }         //@ refused
    <moves> digit+                           { DIGITS }  //@ "", silent, value decode_number(start, end)
    <moves> "1." / [1-9]                     { NUMBER }  //@ "", silent, value decode_number(start, end)
    <moves> "1."                             { NUMBER }  //@ value decode_number(start, end) | PGN_OPENS_GAME
    <moves> digit+ blank* "."                { NUMBER }  //@ value decode_number(start, end)
    <moves> digit+ blank* "." (blank* ".")+  { NUMBER }  //@ value decode_number(start, end) | LX_FOR_SECOND_SIDE
    <moves> digit+ (blank* ".")? blank* ellipsis  { NUMBER }  //@ value pgn_odd(PGN_QUIRK_NUMBER, decode_number(start, end) | LX_FOR_SECOND_SIDE)
    <moves> "."+                             { DOTS }    //@ "", silent
    <moves> ellipsis                         { DOTS }    //@ value pgn_odd(PGN_QUIRK_NUMBER, 0)

    // ---- Glyphs ----

    <moves> "$" "0"* (digit | [1-9] digit | "1" digit digit | "2" [0-4] digit | "25" [0-5])  { GLYPH }  //@ "a glyph",
                                                                  //@ value lx_read_number(start + 1, end, UINT8_MAX)
    <moves> "N"  { NOVELTY }  //@ "", value pgn_symbol(146)
    <moves> "!"                     { GLYPH }  //@ value 1
    <moves> "?"                     { GLYPH }  //@ value 2
    <moves> "!!"                    { GLYPH }  //@ value 3
    <moves> "??"                    { GLYPH }  //@ value 4
    <moves> "!?"                    { GLYPH }  //@ value 5
    <moves> "?!"                    { GLYPH }  //@ value 6
    <moves> "‼"                     { GLYPH }  //@ value pgn_symbol(3)
    <moves> "⁇"                     { GLYPH }  //@ value pgn_symbol(4)
    <moves> "⁉"                     { GLYPH }  //@ value pgn_symbol(5)
    <moves> "⁈"                     { GLYPH }  //@ value pgn_symbol(6)
    <moves> "□"                     { GLYPH }  //@ value pgn_symbol(7)
    <moves> "="                     { GLYPH }  //@ value pgn_symbol(10)
    <moves> "≈"                     { GLYPH }  //@ value pgn_symbol(10)
    <moves> "∞"                     { GLYPH }  //@ value pgn_symbol(13)
    <moves> "⩲" | "+" "/"? "="      { GLYPH }  //@ value pgn_symbol(14)
    <moves> "⩱" | "=" "/"? "+"      { GLYPH }  //@ value pgn_symbol(15)
    <moves> plus_minus | "+/" dash  { GLYPH }  //@ value pgn_symbol(16)
    <moves> "∓" | dash "/+"         { GLYPH }  //@ value pgn_symbol(17)
    <moves> "+" dash                { GLYPH }  //@ value pgn_symbol(18)
    <moves> dash "+"                { GLYPH }  //@ value pgn_symbol(19)
    <moves> "+" dash dash           { GLYPH }  //@ value pgn_symbol(20)
    <moves> "⨀" | "⊙" | "ʘ"         { GLYPH }  //@ value pgn_symbol(22)
    <moves> "○"                     { GLYPH }  //@ value pgn_symbol(26)
    <moves> "⟳" | "↻"               { GLYPH }  //@ value pgn_symbol(32)
    <moves> "↑"                     { GLYPH }  //@ value pgn_symbol(36)
    <moves> "→"                     { GLYPH }  //@ value pgn_symbol(40)
    <moves> "=" "/"? "∞" | "⯹"      { GLYPH }  //@ value pgn_symbol(44)
    <moves> "⇆" | "⇄"               { GLYPH }  //@ value pgn_symbol(132)
    <moves> "⊕" | "⨁"               { GLYPH }  //@ value pgn_symbol(138)
    <moves> "∆" | "Δ" | "△"         { GLYPH }  //@ value pgn_symbol(140)
    <moves> "∇" | "▽"               { GLYPH }  //@ value pgn_symbol(141)
    <moves> "⌓" | "≥"               { GLYPH }  //@ value pgn_symbol(142)
    <moves> "≤"                     { GLYPH }  //@ value pgn_symbol(143)
    <moves> "RR"                    { GLYPH }  //@ value pgn_symbol(145)
    <moves> "TN"                    { GLYPH }  //@ value pgn_symbol(146)
    <moves> "⊞"                     { GLYPH }  //@ value pgn_symbol(238)
    <moves> "⇔" | "↔"               { GLYPH }  //@ value pgn_symbol(239)
    <moves> "⇗" | "↗"               { GLYPH }  //@ value pgn_symbol(240)
    <moves> "⟫" | "≫"               { GLYPH }  //@ value pgn_symbol(241)
    <moves> "⟪" | "≪"               { GLYPH }  //@ value pgn_symbol(242)
    <moves> "✕"                     { GLYPH }  //@ value pgn_symbol(243)
    <moves> "⊥"                     { GLYPH }  //@ value pgn_symbol(244)

    <moves> word | [\xC2-\xDF] [\x80-\xBF] | [\xE0-\xEF] [\x80-\xBF]{2} | [\xF0-\xF4] [\x80-\xBF]{3}  { }  //@ refused
*/
