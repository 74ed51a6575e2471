// Tags: [Name "value"], and the damaged forms that still say plainly what was meant.
/*!re2c
    name     = (alnum | "_")+;
    odd_name = name ([+#=:.-]+ name?)*;
    opening  = "[" space* (odd_name space* | odd_name (blank+ name)+ blank+) ["];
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
    other_sign   = [^"[A-Za-z0-9_ \x00-\x1F\x84\x93\x94\xA0\xC2\xE2\xEF]
                 | "\xC2" [\xA1-\xBF] | "\xE2" [\x81-\xBF] | "\xE2\x80" [\x90-\x9B\xA0-\xAE];
    unquoted_tag = "[" space* odd_name (blank+ (name blank*)* ((name (["] | curly) | other_sign) bare_text)?)? "]" [ \t]*;
    cut_tag      = "[" space* odd_name blank* "\x00"? | "[" space* odd_name? blank* opening;

    // Between games a "[" may start a heading, unless a value follows its name or the tag is cut short.
    <moves, tags> "" / "[" => tag                              { }
    <between> "" / (opening | curly_opening | cut_tag) => tag  { }

    <tag> opening ([^"\\\x00\r\n] | "\\" ["\\])* ["] space* "]"           { TAG }  //@ "a tag"
    <tag> odd_start (text | closed_text quotes) closing                   { TAG }  //@ value pgn_odd(PGN_QUIRK_UNESCAPED, 0)
    <tag> odd_start text (curly_closing | "\\\"" [ \t]* "]") / text       { TAG }  //@ value pgn_odd(PGN_QUIRK_UNESCAPED, 0)
    <tag> curly_opening (curly_text (curly_closing | closing) | "\x94]")  { TAG }  //@ value pgn_odd(PGN_QUIRK_CURLY, 0)

    // A tag that ends its line may lack its last quote or its "]".
    <tag> odd_start (text "]" [ \t]* | closed_text (quotes | "\\\""))  { TAG }  //@ value pgn_damaged(PGN_HALF_CLOSED_TAG)
    <tag> curly_opening curly_text ["\]] [ \t]*                        { TAG }  //@ value pgn_damaged(PGN_HALF_CLOSED_TAG)
    <tag> odd_start (text [\\\x00]? | closed_text quotes ("[" text | [\\\x00])) | curly_opening curly_text  { }  //@ refused,
                                                                     //@ call pgn_bad_tag(scanner, PGN_UNFINISHED_TAG)
    <tag> "["                                                          { }      //@ refused, call pgn_bad_tag(scanner, PGN_NO_TAG)

    // A line such as [Round 3] is a tag among tags. Elsewhere it could be a heading, so another tag must follow it.
    <tags> space* line_end blank* unquoted_tag               { UNQUOTED_TAG }  //@ "", value pgn_damaged(PGN_UNQUOTED_TAG)
    <tags> "" / space* line_end blank* unquoted_tag [^\x00\r\n]+ => tag  { }
    <between> unquoted_tag / line_end space* opening         { FIRST_TAG }     //@ "", value pgn_damaged(PGN_UNQUOTED_TAG)
*/
