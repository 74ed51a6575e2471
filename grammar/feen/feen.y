// FEEN: a position of any game, such as k2/3/2K P/ SHOGI/shogi. It has at most 4,096 bytes.

%include {
#include "notations/feen/syntax.h"
}
%token_prefix FEEN_T_

%token PIECE EMPTIES SLASH_1 SLASH_2 SLASH_3 SLASH_4 SLASH_5 SLASH_6 SLASH_7 SPACE.

feen ::= placement(P) SPACE hand(H) SPACE style_turn(S). { lx_root(record, FEEN_POSITION, lx_join3(record, P, H, S)); }

// The first player's pieces in hand, then the second's. An ITEM is a piece, after its count if there are two or more.
// hand.y says what each dialect asks of them.
hand(A) ::= half(L) SLASH_1(S) half(R). { A = lx_wrap(record, HAND_HAND, hand_halves(record, L, S, R)); }
half(A) ::= .                           { A = LX_NOTHING; }
half(A) ::= half(H) ITEM(I).            { A = lx_join(record, H, I); }

// The style written first is that of the side to move. In the dialect of 2026 a style is one letter.
style_turn(A) ::= UPPER_STYLE(M) SLASH_1 LOWER_STYLE(W). { A = lx_join(record, M, W); }
style_turn(A) ::= LOWER_STYLE(M) SLASH_1 UPPER_STYLE(W). { A = lx_join(record, M, W); }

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

rank(A) ::= cells(C).             { A = lx_wrap(record, FEEN_RANK, C); }
cells ::= PIECE.
cells ::= EMPTIES.
cells(A) ::= cells(L) PIECE(C).   { A = lx_join(record, L, C); }
cells(A) ::= cells(L) EMPTIES(C). { A = lx_join(record, L, C); }

// A group has two or more members of one dimension fewer, separated by one slash for each of their dimensions.
group2(A) ::= members2(M).                       { A = lx_wrap(record, FEEN_GROUP, M); }
members2(A) ::= rank(L) SLASH_1 rank(M).         { A = lx_join(record, L, M); }
members2(A) ::= members2(L) SLASH_1 rank(M).     { A = lx_join(record, L, M); }

group3(A) ::= members3(M).                       { A = lx_wrap(record, FEEN_GROUP, M); }
members3(A) ::= group2(L) SLASH_2 group2(M).     { A = lx_join(record, L, M); }
members3(A) ::= members3(L) SLASH_2 group2(M).   { A = lx_join(record, L, M); }

group4(A) ::= members4(M).                       { A = lx_wrap(record, FEEN_GROUP, M); }
members4(A) ::= group3(L) SLASH_3 group3(M).     { A = lx_join(record, L, M); }
members4(A) ::= members4(L) SLASH_3 group3(M).   { A = lx_join(record, L, M); }

group5(A) ::= members5(M).                       { A = lx_wrap(record, FEEN_GROUP, M); }
members5(A) ::= group4(L) SLASH_4 group4(M).     { A = lx_join(record, L, M); }
members5(A) ::= members5(L) SLASH_4 group4(M).   { A = lx_join(record, L, M); }

group6(A) ::= members6(M).                       { A = lx_wrap(record, FEEN_GROUP, M); }
members6(A) ::= group5(L) SLASH_5 group5(M).     { A = lx_join(record, L, M); }
members6(A) ::= members6(L) SLASH_5 group5(M).   { A = lx_join(record, L, M); }

group7(A) ::= members7(M).                       { A = lx_wrap(record, FEEN_GROUP, M); }
members7(A) ::= group6(L) SLASH_6 group6(M).     { A = lx_join(record, L, M); }
members7(A) ::= members7(L) SLASH_6 group6(M).   { A = lx_join(record, L, M); }

group8(A) ::= members8(M).                       { A = lx_wrap(record, FEEN_GROUP, M); }
members8(A) ::= group7(L) SLASH_7 group7(M).     { A = lx_join(record, L, M); }
members8(A) ::= members8(L) SLASH_7 group7(M).   { A = lx_join(record, L, M); }

%code {
static const char *const feen_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [FEEN_T_PIECE] = "a piece",
    [FEEN_T_EMPTIES] = "a number of empty cells",
    [FEEN_T_SPACE] = "a space",
    [FEEN_T_ITEM] = "a piece in hand",
    [FEEN_T_UPPER_STYLE] = "an upper-case style",
    [FEEN_T_LOWER_STYLE] = "a lower-case style",
    [FEEN_T_SLASH_1] = "\"/\"",
    [FEEN_T_SLASH_2] = "\"//\"",
    [FEEN_T_SLASH_3] = "\"///\"",
    [FEEN_T_SLASH_4] = "\"////\"",
    [FEEN_T_SLASH_5] = "\"/////\"",
    [FEEN_T_SLASH_6] = "\"//////\"",
    [FEEN_T_SLASH_7] = "\"///////\"",
};

LX_GRAMMAR(feen_grammar, feen_scan, feen_advise, feen_token_names);
}
