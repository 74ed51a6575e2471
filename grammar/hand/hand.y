// The pieces that two players hold in hand, such as 3P2B/p.
//@ notation "the pieces that two players hold in hand" 3P2B/p
//@ with notations/hand/syntax.h
//@ advise hand_advise
//@ kinds hand half
%token ITEM SLASH.

// The first player's half comes first. An ITEM is a piece, after its count if there are two or more.
// The validator allows 65,535 pieces in all. In the dialect of 2025 it wants upper case in the first half, lower
// case in the second, and no "^". In that of 2026 it wants each piece once in a half: the largest count first,
// then by letter, upper case before lower, "-" before "+" before no sign, and last those with "^" or "'".
hand ::= half SLASH half.  //@ node, call hand_halves(record, $1, $2, $3)

half ::= .
half ::= half ITEM.
