// The pieces that two players hold in hand, such as 3P2B/p.

%include {
#include "notations/hand/syntax.h"
}
%token_prefix HAND_T_

%token ITEM SLASH.

// The first player's half comes first. An ITEM is a piece, after its count if there are two or more.
// The validator allows 65,535 pieces in all. In the dialect of 2025 it wants upper case in the first half, lower
// case in the second, and no "^". In that of 2026 it wants each piece once in a half: the largest count first,
// then by letter, upper case before lower, "-" before "+" before no sign, and last those with "^" or "'".
hand ::= half(L) SLASH(S) half(R). { lx_root(record, HAND_HAND, hand_halves(record, L, S, R)); }

half(A) ::= .                { A = LX_NOTHING; }
half(A) ::= half(H) ITEM(I). { A = lx_join(record, H, I); }

%code {
static const char *const hand_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [HAND_T_SLASH] = "\"/\"",
    [HAND_T_ITEM] = "a piece, a count",
};

LX_GRAMMAR(hand_grammar, hand_scan, hand_advise, hand_token_names);
}
