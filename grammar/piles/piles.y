// PILES: groups of jigsaw pieces to fuse, such as 1-2(-5)-3,7:9,ring2.

%include {
#include "notations/piles/syntax.h"
}
%token_prefix PILES_T_

// The order in which a message lists what was expected.
%token NUMBER KEYWORD ALL DASH BANG BRANCH CLOSURE HINT OPEN CLOSE OPEN_SQUARE CLOSE_SQUARE SEPARATOR COMMA.

// The first token picks the form.
piles ::= .                                               { lx_root(record, PILES_TEXT, LX_NOTHING); }
piles ::= groups(G).                                      { lx_root(record, PILES_TEXT, G); }
piles ::= round_lists(L).                                 { lx_root(record, PILES_TEXT, L); }
piles ::= OPEN_SQUARE(O) CLOSE_SQUARE(C).                 { lx_root(record, PILES_TEXT, lx_join(record, O, C)); }
piles ::= OPEN_SQUARE(O) square_lists(L) CLOSE_SQUARE(C). { lx_root(record, PILES_TEXT, lx_join3(record, O, L, C)); }

groups ::= group.
groups(A) ::= groups(A) SEPARATOR group(G).               { A = lx_join(record, A, G); }

group(A) ::= chain(C).                                    { A = lx_wrap(record, PILES_GROUP, C); }
group(A) ::= ALL(W).                                      { A = piles_whole_group(record, PILES_ALL, W); }
group(A) ::= exclusion(E).                                { A = piles_whole_group(record, PILES_EXCLUSION, E); }

// 1-2[E](-5)-3@1. A hint may stand before each step, and at the end. The validator refuses one that faces
// nothing: at the end of a group that has no bond outside its branches.
chain ::= path.
chain(A) ::= path(A) HINT(H).                             { A = lx_join(record, A, piles_hint(record, H)); }

path ::= item.
path(A) ::= chain(A) step(S).                             { A = lx_join(record, A, S); }

// A bond moves on to its item; a branch and a closure stay where they are.
step(A) ::= DASH item(I).                                 { A = I; }
step(A) ::= BRANCH(O) chain(B) CLOSE(C).                  { A = lx_wrap(record, PILES_BRANCH, lx_join3(record, O, B, C)); }
step(A) ::= CLOSURE(C).                                   { A = piles_closure(record, C); }

// 7, 7:9 and ring2.
item ::= NUMBER.
item(A) ::= NUMBER(F) COLON NUMBER(L).                    { A = piles_range(record, F, L); }
item ::= KEYWORD.

// ALL-1-7, -1-7 and !1!7.
exclusion ::= dashed.
exclusion(A) ::= ALL(W) dashed(D).                        { A = lx_join(record, W, D); }
exclusion ::= banged.

dashed(A) ::= DASH(M) excluded(N).                        { A = lx_join(record, M, N); }
dashed(A) ::= dashed(A) DASH excluded(N).                 { A = lx_join(record, A, N); }
banged(A) ::= BANG(M) excluded(N).                        { A = lx_join(record, M, N); }
banged(A) ::= banged(A) BANG excluded(N).                 { A = lx_join(record, A, N); }
excluded ::= NUMBER.

// (1,2),(3,4) and [[1,2],[3,4]].
round_lists ::= round_list.
round_lists(A) ::= round_lists(A) COMMA round_list(L).    { A = lx_join(record, A, L); }
round_list(A) ::= OPEN(O) list(L) CLOSE(C).               { A = lx_join3(record, O, L, C); }

square_lists ::= square_list.
square_lists(A) ::= square_lists(A) COMMA square_list(L). { A = lx_join(record, A, L); }
square_list(A) ::= OPEN_SQUARE list(L) CLOSE_SQUARE.      { A = L; }

list(A) ::= numbers(N).                                   { A = lx_wrap(record, PILES_GROUP, N); }
numbers ::= NUMBER.
numbers(A) ::= numbers(A) COMMA NUMBER(N).                { A = lx_join(record, A, N); }

%code {
static const char *const piles_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [PILES_T_NUMBER] = "a piece number",
    [PILES_T_COLON] = "",
    [PILES_T_KEYWORD] = "a keyword",
    [PILES_T_ALL] = "a keyword",
    [PILES_T_DASH] = "\"-\"",
    [PILES_T_BANG] = "\"!\"",
    [PILES_T_BRANCH] = "a branch",
    [PILES_T_CLOSURE] = "a closure",
    [PILES_T_HINT] = "a side hint",
    [PILES_T_OPEN] = "\"(\"",
    [PILES_T_CLOSE] = "\")\"",
    [PILES_T_OPEN_SQUARE] = "\"[\"",
    [PILES_T_CLOSE_SQUARE] = "\"]\"",
    [PILES_T_SEPARATOR] = "\",\"",
    [PILES_T_COMMA] = "\",\"",
};

LX_GRAMMAR(piles_grammar, piles_scan, piles_advise, piles_token_names);
}
