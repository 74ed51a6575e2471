// CSA: a shogi game as programs exchange it, such as "N+Ann", "N-Ben", "PI", "+", "+7776FU", "T12", "%TORYO".

%include {
#include "notations/csa/csa.h"
}
%token_prefix CSA_T_

csa ::= head(H) line(L) slash_opt.       { lx_root(record, KIFU_GAME, lx_join(record, H, L)); }

// A file is split at these lines before it is parsed, but a game that is given alone may still have its own.
slash_opt ::= .
slash_opt ::= SLASH.

// The head ends with the side that moves first. The validator sees that it has one whole position.
head(A) ::= items(I) TURN(T).            { A = lx_wrap(record, KIFU_HEAD, lx_join(record, I, T)); }
items(A) ::= .                           { A = LX_NOTHING; }
items(A) ::= items(L) item(I).           { A = lx_join(record, L, I); }

item ::= VERSION.
item ::= note.
item(A) ::= PLAYER(P) VALUE(V).          { A = lx_join(record, P, V); }

// The usual position without some pieces; a row of the board; and pieces of one side.
item(A) ::= ARRAY(P) lots(L).            { A = lx_wrap(record, KIFU_ARRAY, lx_join(record, P, L)); }
item(A) ::= ROW(R) cells(C).             { A = lx_wrap(record, KIFU_ROW, lx_join(record, R, C)); }
item(A) ::= PIECES lots(L).              { A = L; }

lots(A) ::= .                            { A = LX_NOTHING; }
lots(A) ::= lots(L) LOT(P).              { A = lx_join(record, L, P); }
cells(A) ::= cells(L) CELL(C).           { A = lx_join(record, L, C); }
cells ::= CELL.

line(A) ::= plays(P).                    { A = lx_wrap(record, KIFU_LINE, P); }
line(A) ::= plays(P) closing(C).         { A = lx_wrap(record, KIFU_LINE, lx_join(record, P, C)); }

plays(A) ::= .                           { A = LX_NOTHING; }
plays(A) ::= plays(L) MOVES(M).          { A = lx_join(record, L, M); }
plays(A) ::= plays(L) TIME(T).           { A = lx_join(record, L, T); }
plays(A) ::= plays(L) note(N).           { A = lx_join(record, L, N); }

// Of two endings, as a server may write after a player's own, the first counts.
closing ::= ENDING.
closing(A) ::= closing(L) ENDING(E).     { A = lx_join(record, L, E); }
closing(A) ::= closing(L) TIME(T).       { A = lx_join(record, L, T); }
closing(A) ::= closing(L) note(N).       { A = lx_join(record, L, N); }

// A header such as $END_TIME may follow the moves.
note ::= COMMENT.
note(A) ::= KEY(K) VALUE(V).             { A = lx_join(record, K, V); }

%code {
static const char *const csa_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [CSA_T_TURN] = "the side to move (+ or -)",
    [CSA_T_VERSION] = "",
    [CSA_T_PLAYER] = "a header",
    [CSA_T_VALUE] = "a value",
    [CSA_T_ARRAY] = "a position",
    [CSA_T_ROW] = "a position",
    [CSA_T_PIECES] = "a position",
    [CSA_T_LOT] = "a square and a piece",
    [CSA_T_CELL] = "a piece or *",
    [CSA_T_MOVES] = "a move such as +7776FU",
    [CSA_T_TIME] = "a time",
    [CSA_T_ENDING] = "an ending such as %TORYO",
    [CSA_T_COMMENT] = "a comment",
    [CSA_T_SLASH] = "",
    [CSA_T_KEY] = "",
};

LX_GRAMMAR(csa_grammar, csa_scan, kifu_widen_mistake, csa_token_names);
}
