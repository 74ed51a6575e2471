/* Where the pieces of a puzzle lie in its picture. Units are pixels, with y pointing down. */
#ifndef LUDEX_NOTATIONS_PILES_PICTURE_H
#define LUDEX_NOTATIONS_PILES_PICTURE_H

#include "notations/piles/groups.h"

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

/* ---- paths.c ---- */

typedef struct piles_picture {
    lx_buffer *out;
    const piles_puzzle *puzzle;
    const piles_groups *groups;
    piles_parts parts;       /* Of the group being drawn. */
    piles_point *middles;    /* By piece. */
    piles_point least, most; /* The corners of the puzzle. */
    uint32_t legend_columns;
} piles_picture;

void piles_put_length(lx_buffer *out, double length);
void piles_put_point(lx_buffer *out, const char *command, piles_point point);
void piles_put_line(lx_buffer *out, piles_point from, piles_point to);
/* A piece's whole outline. */
void piles_put_piece(const piles_picture *picture, uint32_t piece);
/* Those of its edges that it does not share with the group being drawn. */
void piles_put_free_edges(const piles_picture *picture, uint32_t piece);
/* In an adjacency list, the lines from a piece to its neighbours in that group. */
void piles_put_fused_pairs(const piles_picture *picture, uint32_t piece);
/* A line from each part of that group to the nearest of the parts before it. */
void piles_put_links(const piles_picture *picture);

#endif
