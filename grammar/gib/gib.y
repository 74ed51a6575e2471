// GIB: a game of Go as Tygem saves it. A head of fields is followed by a command on each line.

%include {
#include "notations/gib/gib.h"
}
%token_prefix GIB_T_

gib ::= head(H) GAME_START commands(C) GAME_END(E). {
    lx_root(record, GIB_GAME, lx_join3(record, H, lx_wrap(record, GIB_LINE, C), E));
}

head(A) ::= HEAD_START(S) fields(F) HEAD_END(E). { A = lx_wrap(record, GIB_HEAD, lx_join3(record, S, F, E)); }
fields(A) ::= .                                  { A = LX_NOTHING; }
fields(A) ::= fields(L) FIELD(F).                { A = lx_join(record, L, F); }

// Nothing that is noted, such as the count of the moves or a dead stone, bears on the play.
commands(A) ::= opening(O).                   { A = O; }
commands(A) ::= opening(O) plays(P).          { A = lx_join(record, O, P); }
opening(A) ::= notes.                         { A = LX_NOTHING; }
opening(A) ::= notes HANDICAP(H) notes.       { A = H; }
plays(A) ::= STONE|PASS(M) notes.             { A = M; }
plays(A) ::= plays(L) STONE|PASS(M) notes.    { A = lx_join(record, L, M); }
notes ::= .
notes ::= notes NOTE.

%code {
static const char *const gib_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [GIB_T_HEAD_START] = "\"\\HS\"",
    [GIB_T_FIELD] = "a field such as \\[NAME=value\\]",
    [GIB_T_HEAD_END] = "\"\\HE\"",
    [GIB_T_GAME_START] = "\"\\GS\"",
    [GIB_T_HANDICAP] = "",
    [GIB_T_STONE] = "a move such as STO 0 2 1 16 2",
    [GIB_T_PASS] = "",
    [GIB_T_NOTE] = "",
    [GIB_T_GAME_END] = "\"\\GE\"",
};

LX_GRAMMAR(gib_grammar, gib_scan, NULL, gib_token_names);
}
