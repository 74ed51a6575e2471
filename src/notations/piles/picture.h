/* Where the pieces of a puzzle lie in its picture. Units are pixels, with y pointing down. */
#ifndef LUDEX_NOTATIONS_PILES_PICTURE_H
#define LUDEX_NOTATIONS_PILES_PICTURE_H

#include "notations/piles/puzzle.h"

/* The distance between the middles of neighbours, roughly. */
enum { PILES_PITCH = 48 };

typedef struct piles_point {
    double x, y;
} piles_point;

LX_INLINE double piles_squared_distance(piles_point a, piles_point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* ---- shapes.c: the regular cuts ---- */

/* A stretch of a piece's outline, from where the one before it ends. */
typedef struct piles_edge {
    piles_point end;
    double radius;      /* 0 for a straight edge; negative for an arc that turns anticlockwise. */
    uint32_t neighbour; /* 0 on the rim. */
} piles_edge;

typedef struct piles_shape {
    piles_point middle;
    piles_edge edges[PILES_MOST_NEIGHBOURS];
    size_t count;
} piles_shape;

piles_shape piles_shape_of(const piles_puzzle *puzzle, uint32_t piece);
/* The point at a fraction of a clockwise turn from three o'clock, around the origin. */
piles_point piles_on_circle(double radius, double turn);

/* ---- layout.c: adjacency lists ---- */

/* 1 / sqrt(square), to the few digits that a picture needs. */
double piles_inverse_root(double square);

/* Places the pieces, by number, so that neighbours lie near each other. False when memory runs out. */
bool piles_lay_out(ludex_record *record, const piles_puzzle *puzzle, piles_point *middles);

#endif
