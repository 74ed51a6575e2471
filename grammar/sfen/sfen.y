// SFEN: a shogi position, such as lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1.

%include {
#include "notations/sfen/sfen.h"
}
%token_prefix SFEN_T_

%token PIECE EMPTIES SLASH HELD NOTHING SPACE.

sfen ::= comments(C) keyword_opt board(B) SPACE SIDE(S) SPACE hands(H) number_opt(N). {
    lx_root(record, SFEN_POSITION, lx_join3(record, C, lx_join3(record, B, S, H), N));
}

// Lines of comment belong to the position below them.
comments(A) ::= .                        { A = LX_NOTHING; }
comments(A) ::= comments(L) COMMENT(C).  { A = lx_join(record, L, C); }

// Engines and opening books write "sfen" before a position.
keyword_opt ::= .
keyword_opt ::= KEYWORD.

// A board has nine ranks from the top, each of nine squares from the left. The validator counts them,
// because it can say how many it found. It also checks that a shogi set has enough pieces, that no
// side has two pawns on a file, and that no piece stands where it could never move.
board(A) ::= ranks(R).               { A = lx_wrap(record, SFEN_BOARD, R); }
ranks(A) ::= ranks(L) SLASH rank(R). { A = lx_join(record, L, R); }
ranks ::= rank.

rank(A) ::= squares(S).              { A = lx_wrap(record, SFEN_RANK, S); }
squares(A) ::= squares(L) square(S). { A = lx_join(record, L, S); }
squares ::= square.
square ::= PIECE.
square ::= EMPTIES.

// The pieces that both sides hold, in any order, or "-" if there are none.
hands(A) ::= NOTHING(N).             { A = lx_wrap(record, SFEN_HANDS, N); }
hands(A) ::= items(I).               { A = lx_wrap(record, SFEN_HANDS, I); }
items(A) ::= items(L) HELD(I).       { A = lx_join(record, L, I); }
items ::= HELD.

// The move number is at most 999,999,999, and the position has at most 1,024 bytes.
number_opt(A) ::= .                  { A = LX_NOTHING; }
number_opt(A) ::= SPACE NUMBER(N).   { A = N; }

%code {
static const char *const sfen_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [SFEN_T_KEYWORD] = "",
    [SFEN_T_COMMENT] = "",
    [SFEN_T_PIECE] = "a piece",
    [SFEN_T_EMPTIES] = "a digit from 1 to 9",
    [SFEN_T_SLASH] = "\"/\"",
    [SFEN_T_SPACE] = "a space",
    [SFEN_T_SIDE] = "the side to move (b or w)",
    [SFEN_T_HELD] = "a piece in hand",
    [SFEN_T_NOTHING] = "\"-\"",
    [SFEN_T_NUMBER] = "a move number",
};

LX_GRAMMAR(sfen_grammar, sfen_scan, sfen_advise, sfen_token_names);
}
