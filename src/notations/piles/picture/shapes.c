/* The outlines of square, hexagonal and concentric pieces. */
#include "notations/piles/picture/picture.h"

#define PILES_TURN 6.283185307179586
#define PILES_ROOT_3 1.7320508075688772

/* By the power series, since the library does without libm. */
piles_point piles_on_circle(double radius, double turn)
{
    double angle = PILES_TURN * (turn - (double)(int64_t)turn);
    piles_point sum = {0, 0}, term = {radius, 0};
    for (int power = 1; power < 32; power++) {
        sum = (piles_point){sum.x + term.x, sum.y + term.y};
        term = (piles_point){-term.y * angle / power, term.x * angle / power};
    }
    return sum;
}

/* `corners` are where the edges end, in the order of the sides, for a pitch of 1. */
static piles_shape piles_polygon(const piles_puzzle *puzzle, uint32_t piece, piles_point middle,
                                 uint32_t first_side, const piles_point *corners, size_t count)
{
    piles_shape shape = {.middle = middle, .count = count};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t neighbours[PILES_MOST_NEIGHBOURS];
        bool touches = piles_neighbours(puzzle, piece, first_side + i, neighbours);
        piles_point end = {middle.x + corners[i].x * PILES_PITCH, middle.y + corners[i].y * PILES_PITCH};
        shape.edges[i] = (piles_edge){end, 0, touches ? neighbours[0] : 0};
    }
    return shape;
}

static piles_shape piles_square(const piles_puzzle *puzzle, uint32_t piece)
{
    static const piles_point corners[] = {{0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}};
    uint32_t row = (piece - 1) / puzzle->columns, column = (piece - 1) % puzzle->columns;
    piles_point middle = {(double)column * PILES_PITCH, (double)row * PILES_PITCH};
    return piles_polygon(puzzle, piece, middle, PILES_NORTH, corners, LX_COUNT(corners));
}

static piles_shape piles_hexagon(const piles_puzzle *puzzle, uint32_t piece)
{
    static const piles_point corners[] = {
        {1 / PILES_ROOT_3, 0},  {0.5 / PILES_ROOT_3, -0.5}, {-0.5 / PILES_ROOT_3, -0.5},
        {-1 / PILES_ROOT_3, 0}, {-0.5 / PILES_ROOT_3, 0.5}, {0.5 / PILES_ROOT_3, 0.5},
    };
    piles_axial at = piles_axial_of(piece);
    piles_point middle = {at.q * PILES_PITCH * PILES_ROOT_3 / 2, (at.r + at.q / 2.0) * PILES_PITCH};
    return piles_polygon(puzzle, piece, middle, PILES_SIDE_0, corners, LX_COUNT(corners));
}

/* The fraction of a turn at which a piece of a ring starts, or with `past` 1, ends. */
static double piles_turn_at(uint32_t piece, uint32_t past)
{
    piles_polar at = piles_polar_of(piece);
    return at.ring ? (at.position + past) / (6.0 * at.ring) : past;
}

static void piles_add_edge(piles_shape *shape, piles_point end, double radius, uint32_t neighbour)
{
    shape->edges[shape->count++] = (piles_edge){end, radius, neighbour};
}

/* Clockwise along the outside, then back along the inside, with an arc for each neighbour. */
static piles_shape piles_sector(const piles_puzzle *puzzle, uint32_t piece)
{
    uint32_t ring = piles_polar_of(piece).ring, found[PILES_MOST_NEIGHBOURS];
    double start = piles_turn_at(piece, 0), end = piles_turn_at(piece, 1);
    double outer = (ring + 0.6) * PILES_PITCH, inner = outer - PILES_PITCH;
    piles_shape shape = {.middle = piles_on_circle(ring ? (outer + inner) / 2 : 0, (start + end) / 2)};

    size_t count = piles_neighbours(puzzle, piece, PILES_OUTWARD, found);
    for (size_t i = 0; i + 1 < count; i++)
        piles_add_edge(&shape, piles_on_circle(outer, piles_turn_at(found[i], 1)), outer, found[i]);
    piles_add_edge(&shape, piles_on_circle(outer, end), outer, count ? found[count - 1] : 0);
    if (ring == 0)
        return shape;

    piles_neighbours(puzzle, piece, PILES_RIGHT, found);
    piles_add_edge(&shape, piles_on_circle(inner, end), 0, found[0]);
    if (piles_neighbours(puzzle, piece, PILES_INWARD, found) == 2)
        piles_add_edge(&shape, piles_on_circle(inner, piles_turn_at(found[1], 0)), -inner, found[1]);
    piles_add_edge(&shape, piles_on_circle(inner, start), -inner, found[0]);
    piles_neighbours(puzzle, piece, PILES_LEFT, found);
    piles_add_edge(&shape, piles_on_circle(outer, start), 0, found[0]);
    return shape;
}

piles_shape piles_shape_of(const piles_puzzle *puzzle, uint32_t piece)
{
    if (puzzle->cut == PILES_RECT)
        return piles_square(puzzle, piece);
    return puzzle->cut == PILES_HEX ? piles_hexagon(puzzle, piece) : piles_sector(puzzle, piece);
}
