// route: a route over squares, such as a1>b2>c3.

%include {
#include "route.h"
}
%token_prefix ROUTE_T_

route ::= squares(S). { lx_root(record, ROUTE_ROUTE, S); }

squares(A) ::= SQUARE(L) ARROW SQUARE(R).  { A = lx_join(record, L, R); }
squares(A) ::= squares(L) ARROW SQUARE(R). { A = lx_join(record, L, R); }

%code {
static const char *const route_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [ROUTE_T_SQUARE] = "a square",
    [ROUTE_T_ARROW] = "\">\"",
};

LX_GRAMMAR(route_grammar, route_scan, NULL, route_token_names);
}
