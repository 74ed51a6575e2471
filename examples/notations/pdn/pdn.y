// Portable Draughts Notation: PGN with other moves.
//@ notation "a file of draughts games" 1. 32-28 19-23 2-0
//@ extends tagged_game
//@ role WhiteElo WhiteRating
//@ role BlackElo BlackRating

item ::= MOVE|SETUP.
