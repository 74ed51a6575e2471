// FEEN: a position of any game, such as k2/3/2K P/ SHOGI/shogi. It has at most 4,096 bytes.
//@ notation "a position of any game" rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR / chess/CHESS
//@ with notations/feen/syntax.h notations/feen/labels.h labels.re
//@ advise feen_advise
//@ shares hand
%token PIECE EMPTIES SLASH_1 SLASH_2 SLASH_3 SLASH_4 SLASH_5 SLASH_6 SLASH_7 SPACE.

feen ::= placement SPACE hand SPACE style_turn.  //@ node position

// The first player's pieces in hand, then the second's. An ITEM is a piece, after its count if there are two or more.
// hand.y says what each dialect asks of them.
hand ::= half SLASH_1 half.  //@ node, call hand_halves(record, $1, $2, $3)
half ::= .
half ::= half ITEM.

// The style written first is that of the side to move. In the dialect of 2026 a style is one letter.
style_turn ::= UPPER_STYLE SLASH_1 LOWER_STYLE.
style_turn ::= LOWER_STYLE SLASH_1 UPPER_STYLE.

// A board has from one to eight dimensions. The validator allows 255 members in a rank or a group, and 65,025 cells.
// In the dialect of 2025 no piece has a "^". That of 2026 wants three dimensions at most, members of equal size, and
// no more pieces than cells, counting those in hand.
placement ::= rank.
placement ::= group2.
placement ::= group3.
placement ::= group4.
placement ::= group5.
placement ::= group6.
placement ::= group7.
placement ::= group8.

rank ::= cells.  //@ node
cells ::= PIECE|EMPTIES.
cells ::= cells PIECE|EMPTIES.

// A group has two or more members of one dimension fewer, separated by one slash for each of their dimensions.
group2 ::= members2.  //@ node group
members2 ::= rank SLASH_1 rank.
members2 ::= members2 SLASH_1 rank.

group3 ::= members3.  //@ node group
members3 ::= group2 SLASH_2 group2.
members3 ::= members3 SLASH_2 group2.

group4 ::= members4.  //@ node group
members4 ::= group3 SLASH_3 group3.
members4 ::= members4 SLASH_3 group3.

group5 ::= members5.  //@ node group
members5 ::= group4 SLASH_4 group4.
members5 ::= members5 SLASH_4 group4.

group6 ::= members6.  //@ node group
members6 ::= group5 SLASH_5 group5.
members6 ::= members6 SLASH_5 group5.

group7 ::= members7.  //@ node group
members7 ::= group6 SLASH_6 group6.
members7 ::= members7 SLASH_6 group6.

group8 ::= members8.  //@ node group
members8 ::= group7 SLASH_7 group7.
members8 ::= members8 SLASH_7 group7.
