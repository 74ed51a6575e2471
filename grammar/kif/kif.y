// KIF: a shogi game with a numbered move on each line, such as "1 ７六歩(77) ( 0:16/00:00:16)".

%include {
#include "notations/kif/kif.h"
}
%token_prefix KIF_T_

kif ::= HEAD(H) line(L) variations(V).       { lx_root(record, KIFU_GAME, lx_join3(record, H, L, V)); }

// Variations have no brackets. Each names the move that it replaces, and the validator finds that move.
variations(A) ::= .                          { A = LX_NOTHING; }
variations(A) ::= variations(L) variation(V). { A = lx_join(record, L, V); }
variation(A) ::= BRANCH(B) line(L).          { A = lx_wrap(record, KIFU_VARIATION, lx_join(record, B, L)); }

line(A) ::= moves(M) summary_opt(S).         { A = lx_wrap(record, KIFU_LINE, lx_join(record, M, S)); }
line(A) ::= moves(M) endings(E) summary_opt(S). { A = lx_wrap(record, KIFU_LINE, lx_join3(record, M, E, S)); }

moves ::= notes.
moves(A) ::= moves(L) move(M).               { A = lx_join(record, L, M); }
move(A) ::= NUMBER(N) MOVE(M) after(T).      { A = lx_join3(record, N, M, T); }
// Of two endings the first counts.
endings ::= ending.
endings(A) ::= endings(L) ending(E).         { A = lx_join(record, L, E); }
ending(A) ::= NUMBER(N) ENDING(E) after(T).  { A = lx_join3(record, N, E, T); }

// A "+" announces a variation. Some programs write the time twice.
after(A) ::= times(T) fork_opt notes(N).     { A = lx_join(record, T, N); }
times(A) ::= .                               { A = LX_NOTHING; }
times(A) ::= times(L) TIME(T).               { A = lx_join(record, L, T); }
fork_opt ::= .
fork_opt ::= FORK.

summary_opt(A) ::= .                         { A = LX_NOTHING; }
summary_opt(A) ::= SUMMARY(S) notes(N).      { A = lx_join(record, S, N); }

notes(A) ::= .                               { A = LX_NOTHING; }
notes(A) ::= notes(L) NOTE(N).               { A = lx_join(record, L, N); }

%code {
static const char *const kif_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [KIF_T_HEAD] = "a header",
    [KIF_T_BRANCH] = "a variation (変化)",
    [KIF_T_NUMBER] = "a move number",
    [KIF_T_MOVE] = "a move such as ７六歩(77)",
    [KIF_T_ENDING] = "an ending such as 投了",
    [KIF_T_TIME] = "a time",
    [KIF_T_FORK] = "",
    [KIF_T_SUMMARY] = "",
    [KIF_T_NOTE] = "a comment",
};

LX_GRAMMAR(kif_grammar, kif_scan, kif_advise, kif_token_names);
}
