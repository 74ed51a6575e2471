// CSA: a shogi game as programs exchange it.
//@ notation "a file of shogi games, as programs exchange them" N+Ann,N-Ben,PI,+,+7776FU,-3334FU,%TORYO
//@ with notations/csa/csa.h moves.re lines.re headers.re
//@ advise kifu_widen_mistake
//@ kinds KIFU

csa ::= head line slash_opt.  //@ node game

// A file is split at these lines before it is parsed, but a game that is given alone may still have its own.
slash_opt ::= .
slash_opt ::= SLASH.

// The head ends with the side that moves first. The validator sees that it has one whole position.
head ::= items TURN.  //@ node
items ::= .
items ::= items item.

item ::= VERSION.
item ::= note.
item ::= PLAYER value.

// The usual position without some pieces; a row of the board; and pieces of one side.
item ::= ARRAY lots.  //@ node array
item ::= ROW cells.   //@ node row
item ::= PIECES lots.

lots ::= .
lots ::= lots LOT.
cells ::= CELL.
cells ::= cells CELL.

line ::= plays.          //@ node
line ::= plays closing.  //@ node

plays ::= .
plays ::= plays MOVE|TIME.
plays ::= plays note.

// Of two endings, as a server may write after a player's own, the first counts.
closing ::= ENDING.
closing ::= closing ENDING|TIME.
closing ::= closing note.

// A header such as $END_TIME may follow the moves.
note ::= COMMENT.
note ::= KEY value.

value ::= VALUE_END.
value ::= words VALUE_END.
words ::= WORDS.
words ::= words WORDS.
