/* route: a route over squares. */
#ifndef ROUTE_H
#define ROUTE_H

#include "ludex_author.h"

/* The kinds of node in the tree. */
#define ROUTE_KINDS(X) X(ROUTE_ROUTE, "route") X(ROUTE_SQUARE, "square")

enum { ROUTE_KINDS(LX_KIND_CONSTANT) };

extern const ludex_notation route_notation;
extern const lx_grammar route_grammar;

int route_scan(lx_scanner *scanner, lx_phrase *phrase);

/* A square's value: its place when counted file by file. */
LX_INLINE uint32_t route_pack(const uint8_t *square)
{
    return (uint32_t)((square[0] - 'a') * 9 + (square[1] - '1'));
}

#endif
