// USI: a shogi game as an engine is told it, such as "position startpos moves 7g7f 3c3d 8h2b+".

%include {
#include "notations/usi/usi.h"
}
%token_prefix USI_T_

usi ::= head(H) line(L).             { lx_root(record, KIFU_GAME, lx_join(record, H, L)); }

// Moves alone start from the usual position.
usi ::= comments(C) word_opt moves(M) ending_opt(E). {
    lx_phrase head = lx_wrap(record, KIFU_HEAD, lx_join(record, C, lx_leaf(record, KIFU_ARRAY, M.start, M.start, 0)));
    lx_root(record, KIFU_GAME, lx_join(record, head, lx_wrap(record, KIFU_LINE, lx_join(record, M, E))));
}
word_opt ::= .
word_opt ::= MOVES.

// Files often leave out the name of the command. Lines of comment belong to the game below them.
head(A) ::= comments(C) POSITION(P) start(S).    { A = lx_wrap(record, KIFU_HEAD, lx_join3(record, C, P, S)); }
head(A) ::= comments(C) start(S).                { A = lx_wrap(record, KIFU_HEAD, lx_join(record, C, S)); }
comments(A) ::= .                                { A = LX_NOTHING; }
comments(A) ::= comments(L) COMMENT(C).          { A = lx_join(record, L, C); }
start ::= STARTPOS.
start ::= SFEN.

line(A) ::= .                                { A = lx_wrap(record, KIFU_LINE, LX_NOTHING); }
line(A) ::= MOVES ending_opt(E).             { A = lx_wrap(record, KIFU_LINE, E); }
line(A) ::= MOVES moves(M) ending_opt(E).    { A = lx_wrap(record, KIFU_LINE, lx_join(record, M, E)); }

moves(A) ::= moves(L) MOVE(M).       { A = lx_join(record, L, M); }
moves ::= MOVE.

// No part of the protocol, but some programs end a game with a word such as "resign".
ending_opt(A) ::= .                  { A = LX_NOTHING; }
ending_opt ::= ENDING.

%code {
static const char *const usi_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [USI_T_POSITION] = "\"position\"",
    [USI_T_STARTPOS] = "\"startpos\"",
    [USI_T_SFEN] = "\"sfen\" and a position",
    [USI_T_MOVES] = "\"moves\"",
    [USI_T_MOVE] = "a move such as 7g7f, 8h2b+ or P*5e",
    [USI_T_ENDING] = "",
    [USI_T_COMMENT] = "",
};

LX_GRAMMAR(usi_grammar, usi_scan, NULL, usi_token_names);
}
