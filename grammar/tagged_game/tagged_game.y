// Games in the manner of PGN: tags, lines of play with comments, glyphs and variations, and a result.
// A notation that extends this one adds its moves to `item`.
//@ game white black
//@ starts TAG_NAME
%start_symbol game

// Where two rules give a gap to the same two tokens, the earlier one counts.
line ::= .
line ::= line item.     //@ gap " "
line ::= line COMMENT.  //@ gap " "
item ::= NUMBER|GLYPH.
item ::= variation.
variation ::= OPEN line CLOSE.

play ::= item line ending.  //@ gap " "
ending ::= .
ending ::= RESULT remarks.      //@ gap " "
remarks ::= .
remarks ::= remarks COMMENT.    //@ gap " "

head ::= .
head ::= head tag.      //@ gap "\n"
head ::= head COMMENT.  //@ gap "\n"
tag ::= TAG_NAME TAG_VALUE TAG_END.

game ::= head play.    //@ gap "\n\n"
game ::= head ending.  //@ gap "\n\n"
