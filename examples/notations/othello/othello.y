// A game is its squares in the order of play. A pass is not written. othello.c has the rules.
//@ notation "an Othello game" f5d6c3
//@ game black white

game ::= moves.
moves ::= MOVE.
moves ::= moves MOVE.
