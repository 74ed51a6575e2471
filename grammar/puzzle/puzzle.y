// The value of the option "puzzle": a regular cut by name, or any other as an adjacency list.

%include {
#include "notations/piles/puzzle.h"
}
%token_prefix PUZZLE_T_

// The order in which a message lists what was expected.
%token RECT HEX CONCENTRIC NUMBER.

text ::= line_ends puzzle.

// rect:3x4, hex:3 and concentric:3. The last two have 2 rings or more, and any puzzle 1 to 2147483647 pieces.
puzzle ::= RECT NUMBER(R) TIMES NUMBER(C) line_ends. { lx_root(record, PILES_RECT, lx_join(record, R, C)); }
puzzle ::= HEX NUMBER(K) line_ends.                  { lx_root(record, PILES_HEX, K); }
puzzle ::= CONCENTRIC NUMBER(K) line_ends.           { lx_root(record, PILES_CONCENTRIC, K); }

// The number of pieces, then the pairs that touch. A pair stays on one line, so that a lost number
// cannot shift all the others.
puzzle ::= NUMBER(N) pairs(P) line_ends.             { lx_root(record, PILES_LISTED, lx_join(record, N, P)); }

pairs(A) ::= line_ends pair(P).                      { A = P; }
pairs(A) ::= pairs(A) line_ends pair(P).             { A = lx_join(record, A, P); }
pair(A) ::= member(A) member(B).                     { A = lx_join(record, A, B); }

// The two differ, and neither is above the number of pieces. A negative one stands for the rim, as 0 does.
member ::= NUMBER.
member ::= NEGATIVE.

line_ends ::= .
line_ends ::= line_ends LINE_END.

%code {
static const char *const puzzle_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [PUZZLE_T_RECT] = "rect:RxC",
    [PUZZLE_T_HEX] = "hex:K",
    [PUZZLE_T_CONCENTRIC] = "concentric:K",
    [PUZZLE_T_NUMBER] = "a number",
    [PUZZLE_T_NEGATIVE] = "a number",
    [PUZZLE_T_TIMES] = "\"x\"",
    [PUZZLE_T_LINE_END] = "",
};

LX_GRAMMAR(piles_puzzle_grammar, piles_scan_puzzle, piles_advise_on_puzzle, puzzle_token_names);
}
