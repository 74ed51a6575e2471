// The value of the option "puzzle": a regular cut by name, or any other as an adjacency list.
//@ with notations/piles/puzzle.h
//@ advise piles_advise_on_puzzle
// In the order of piles_cut.
//@ kinds rect concentric hex listed

// The order in which a message lists what was expected.
%token RECT HEX CONCENTRIC NUMBER.

text ::= line_ends puzzle.

// rect:3x4, hex:3 and concentric:3. The last two have 2 rings or more, and any puzzle 1 to 2147483647 pieces.
puzzle ::= RECT NUMBER TIMES NUMBER line_ends.  //@ node rect
puzzle ::= HEX NUMBER line_ends.                //@ node hex
puzzle ::= CONCENTRIC NUMBER line_ends.         //@ node concentric

// The number of pieces, then the pairs that touch. A pair stays on one line, so that a lost number
// cannot shift all the others.
puzzle ::= NUMBER pairs line_ends.  //@ node listed

pairs ::= line_ends pair.
pairs ::= pairs line_ends pair.
pair ::= member member.

// The two differ, and neither is above the number of pieces. A negative one stands for the rim, as 0 does.
member ::= NUMBER|NEGATIVE.

line_ends ::= .
line_ends ::= line_ends LINE_END.
