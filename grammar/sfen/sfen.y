// SFEN: a shogi position.
//@ notation "a shogi position" lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1
//@ with notations/sfen/sfen.h
//@ advise sfen_advise
%token PIECE EMPTIES SLASH HELD NOTHING SPACE.

sfen ::= comments keyword_opt board SPACE SIDE SPACE hands number_opt.  //@ node position

// Lines of comment belong to the position below them.
comments ::= .
comments ::= comments COMMENT.

// Engines and opening books write "sfen" before a position.
keyword_opt ::= .
keyword_opt ::= KEYWORD.

// A board has nine ranks from the top, each of nine squares from the left. The validator counts them,
// because it can say how many it found. It also checks that a shogi set has enough pieces, that no
// side has two pawns on a file, and that no piece stands where it could never move.
board ::= ranks.  //@ node
ranks ::= rank.
ranks ::= ranks SLASH rank.

rank ::= squares.  //@ node
squares ::= PIECE|EMPTIES.
squares ::= squares PIECE|EMPTIES.

// The pieces that both sides hold, in any order, or "-" if there are none.
hands ::= NOTHING.  //@ node
hands ::= items.    //@ node
items ::= HELD.
items ::= items HELD.

// The move number is at most 999,999,999, and the position has at most 1,024 bytes.
number_opt ::= .
number_opt ::= SPACE NUMBER.
