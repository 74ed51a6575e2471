/* The data of the SVG paths in a puzzle's picture. */
#include "notations/piles/order.h"
#include "notations/piles/picture/picture.h"

enum { PILES_DISC = 34 }; /* The width of a piece of an adjacency list. */

void piles_put_length(lx_buffer *out, double length)
{
    lx_put_decimal(out, (int64_t)(length * 10 + (length < 0 ? -0.5 : 0.5)), 1);
}

void piles_put_point(lx_buffer *out, const char *command, piles_point point)
{
    lx_put(out, command);
    piles_put_length(out, point.x);
    lx_put_char(out, ' ');
    piles_put_length(out, point.y);
}

void piles_put_line(lx_buffer *out, piles_point from, piles_point to)
{
    piles_put_point(out, "M", from);
    piles_put_point(out, "L", to);
}

static void piles_put_edge(lx_buffer *out, const piles_edge *edge)
{
    if (edge->radius == 0) {
        piles_put_point(out, "L", edge->end);
        return;
    }
    double radius = LX_MAX(edge->radius, -edge->radius);
    piles_put_point(out, "A", (piles_point){radius, radius});
    piles_put_point(out, edge->radius > 0 ? " 0 0 1 " : " 0 0 0 ", edge->end);
}

void piles_put_piece(const piles_picture *picture, uint32_t piece)
{
    piles_shape shape = {.count = 2};
    if (picture->puzzle->cut == PILES_LISTED) {
        piles_point middle = picture->middles[piece];
        shape.edges[0] = (piles_edge){{middle.x - PILES_DISC / 2.0, middle.y}, PILES_DISC / 2.0, 0};
        shape.edges[1] = (piles_edge){{middle.x + PILES_DISC / 2.0, middle.y}, PILES_DISC / 2.0, 0};
    } else {
        shape = piles_shape_of(picture->puzzle, piece);
    }
    piles_put_point(picture->out, "M", shape.edges[shape.count - 1].end);
    for (size_t i = 0; i < shape.count; i++)
        piles_put_edge(picture->out, &shape.edges[i]);
    lx_put_char(picture->out, 'Z');
}

void piles_put_free_edges(const piles_picture *picture, uint32_t piece)
{
    piles_shape shape = piles_shape_of(picture->puzzle, piece);
    for (size_t i = 0; i < shape.count; i++) {
        if (piles_member_of(&picture->parts, shape.edges[i].neighbour) == PILES_NO_MEMBER) {
            piles_put_point(picture->out, "M", shape.edges[(i ? i : shape.count) - 1].end);
            piles_put_edge(picture->out, &shape.edges[i]);
        }
    }
}

void piles_put_fused_pairs(const piles_picture *picture, uint32_t piece)
{
    const piles_puzzle *puzzle = picture->puzzle;
    size_t end = piles_count_below(puzzle->pairs, puzzle->pair_count, piles_key(piece + 1, 0));
    for (size_t i = piles_count_below(puzzle->pairs, end, piles_key(piece, 0)); i < end; i++) {
        uint32_t neighbour = piles_run_of_key(puzzle->pairs[i]).last;
        if (piles_member_of(&picture->parts, neighbour) != PILES_NO_MEMBER)
            piles_put_line(picture->out, picture->middles[piece], picture->middles[neighbour]);
    }
}

/* For members in ascending order. *run starts at 0, and remembers where the last one was found. */
static uint32_t piles_piece_of_member(const piles_parts *parts, uint32_t member, size_t *run)
{
    while (*run + 1 < parts->run_count && parts->first_members[*run + 1] <= member)
        ++*run;
    return piles_run_of_key(parts->runs[*run]).first + member - parts->first_members[*run];
}

/* The piece nearest to `piece` among the parts whose leaders are from `least` to `most`. */
static uint32_t piles_nearest(const piles_picture *picture, uint32_t piece, uint32_t least, uint32_t most)
{
    const piles_parts *parts = &picture->parts;
    const piles_point *middles = picture->middles;
    uint32_t best = 0;
    size_t run = 0;
    for (uint32_t member = 0; member < parts->size; member++) {
        uint32_t other = piles_piece_of_member(parts, member, &run);
        if (parts->leaders[member] >= least && parts->leaders[member] <= most &&
            (!best || piles_squared_distance(middles[piece], middles[other]) <
                          piles_squared_distance(middles[piece], middles[best])))
            best = other;
    }
    return best;
}

/* The point just clear of a piece's number, on the way to another. */
static piles_point piles_beside_number(piles_point middle, piles_point toward)
{
    double share = PILES_DISC / 2.5 * piles_inverse_root(piles_squared_distance(middle, toward) + 1);
    return (piles_point){middle.x + share * (toward.x - middle.x), middle.y + share * (toward.y - middle.y)};
}

/* A bowed line between two pieces, which passes by the numbers of those in between. */
static void piles_put_link(lx_buffer *out, piles_point from, piles_point to)
{
    piles_point along = {to.x - from.x, to.y - from.y};
    piles_point bow = {(from.x + to.x) / 2 + along.y / 4, (from.y + to.y) / 2 - along.x / 4};
    piles_put_point(out, "M", piles_beside_number(from, bow));
    piles_put_point(out, "Q", bow);
    piles_put_point(out, " ", piles_beside_number(to, bow));
}

void piles_put_links(const piles_picture *picture)
{
    const piles_parts *parts = &picture->parts;
    size_t run = 0;
    for (uint32_t member = 1; member < parts->size; member++) {
        if (parts->leaders[member] != member)
            continue;
        uint32_t to = piles_nearest(picture, piles_piece_of_member(parts, member, &run), 0, member - 1);
        piles_put_link(picture->out, picture->middles[piles_nearest(picture, to, member, member)],
                       picture->middles[to]);
    }
}
