// The tokens that games in the manner of PGN share. A notation that extends this one adds its moves.
/*!re2c
    name = [A-Za-z0-9_]+;
    text = ([^"\\\r\n] | "\\" [^\r\n])*;

    "[" [ \t]* name  { TAG_NAME }   //@ "a tag", quoted
    ["] text ["]     { TAG_VALUE }  //@ "a value in quotes", quoted, gap " "
    "]"              { TAG_END }

    "1-0"      { RESULT }  //@ "a result", means 1-0
    "0-1"      { RESULT }  //@ means 0-1
    "1/2-1/2"  { RESULT }  //@ means 1/2-1/2
    "0-0"      { RESULT }  //@ means 0-0
    "*"        { RESULT }  //@ means *

    [0-9]+ "."+    { NUMBER }   //@ "a move number", silent, numbering "."
    "{" [^}]* "}"  { COMMENT }  //@ "a comment", quoted
    "$" [0-9]+     { GLYPH }    //@ "a glyph", quoted
    [!?]+          { GLYPH }    //@ gap ""
    "("            { OPEN }
    ")"            { CLOSE }

    // Files that were joined may have a byte order mark or a Ctrl-Z between their games.
    [ \t\r\n\f\v\x1A] | "\xEF\xBB\xBF" | "\xC2\xA0"  { }
*/
