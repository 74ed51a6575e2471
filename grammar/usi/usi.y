// USI: a shogi game as an engine is told it.
//@ notation "a shogi game, as an engine is told it" position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e
//@ with notations/usi/usi.h sniffing.re
//@ kinds KIFU

usi ::= head line.  //@ node game

// Moves alone start from the usual position.
usi ::= comments word_opt bare_line.  //@ node game, call usi_imply_start(record, $1, $3)
word_opt ::= .
word_opt ::= MOVES.
bare_line ::= moves ending_opt.  //@ node line

// Files often leave out the name of the command. Lines of comment belong to the game below them.
head ::= comments POSITION start.  //@ node
head ::= comments start.           //@ node
comments ::= .
comments ::= comments COMMENT.
start ::= STARTPOS|SFEN.

line ::= .                         //@ node
line ::= MOVES ending_opt.         //@ node
line ::= MOVES moves ending_opt.   //@ node

moves ::= MOVE.
moves ::= moves MOVE.

// No part of the protocol, but some programs end a game with a word such as "resign".
ending_opt ::= .
ending_opt ::= ENDING.
