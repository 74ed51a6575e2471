// One game of an SGF file. sgf.re spells the tokens, boundaries.re says where a game starts and ends,
// and values.re spells the values that have a meaning: points, sizes, results and so on.

%include {
#include "notations/sgf/syntax.h"
}
%token_prefix SGF_T_

%token VALUE NAME SEMICOLON OPEN CLOSE MOVES PROSE.

// Prose is any text around the game, such as the header of a mail.
game ::= prose_opt top(T) prose_opt. { lx_root(record, SGF_GAME, T); }

prose_opt ::= .
prose_opt ::= PROSE.

// Some damaged files lack their first "(".
top ::= tree.
top(A) ::= nodes(N) subtrees(T) CLOSE(C). { A = sgf_tree(record, N, T, C); }

// A line goes on into its first subtree. The others are variations.
tree(A) ::= OPEN(O) sequence(S) subtrees(T) CLOSE(C). { A = sgf_tree(record, lx_join(record, O, S), T, C); }

// Some writers leave out the first ";".
sequence ::= nodes.
sequence(A) ::= properties(P).          { A = sgf_node(record, P); }
sequence(A) ::= properties(P) nodes(N). { A = lx_join(record, sgf_node(record, P), N); }

subtrees(A) ::= .                    { A = LX_NOTHING; }
subtrees(A) ::= subtrees(L) tree(T). { A = lx_join(record, L, T); }

nodes ::= node.
nodes(A) ::= nodes(L) node(N). { A = lx_join(record, L, N); }

// MOVES is a run of nodes that hold nothing but a move, such as ;B[pd];W[dp]. Each is a leaf.
node(A) ::= SEMICOLON(S).               { A = sgf_node(record, S); }
node(A) ::= SEMICOLON(S) properties(P). { A = sgf_node(record, lx_join(record, S, P)); }
node ::= MOVES.

properties ::= property.
properties(A) ::= properties(L) property(P). { A = lx_join(record, L, P); }

property(A) ::= NAME(N) values(V). { A = lx_wrap(record, SGF_PROPERTY, lx_join(record, N, V)); }

values ::= VALUE.
values(A) ::= values(L) VALUE(V). { A = lx_join(record, L, V); }

%code {
static const char *const sgf_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [SGF_T_VALUE] = "a value in brackets",
    [SGF_T_NAME] = "a property",
    [SGF_T_SEMICOLON] = "\";\"",
    [SGF_T_OPEN] = "\"(\"",
    [SGF_T_CLOSE] = "\")\"",
    [SGF_T_MOVES] = "",
    [SGF_T_PROSE] = "",
};

LX_GRAMMAR(sgf_grammar, sgf_scan, sgf_advise, sgf_token_names);
}
