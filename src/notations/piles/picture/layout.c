/* An adjacency list has no shapes, so its pieces are placed by stress majorization: each moves in turn
 * to where its distances best match the number of steps to every other piece. */
#include "notations/piles/order.h"
#include "notations/piles/picture/picture.h"

enum { PILES_LAYOUT_ROUNDS = 80, PILES_UNREACHED = 1000 };

/* The arrays are indexed by piece number, from 1. */
typedef struct piles_distances {
    uint16_t *steps;
    size_t pieces;
} piles_distances;

static uint16_t *piles_steps_from(const piles_distances *distances, size_t piece)
{
    return distances->steps + piece * (distances->pieces + 1);
}

/* Floyd and Warshall's method. */
static void piles_shorten_paths(const piles_distances *distances)
{
    for (size_t via = 1; via <= distances->pieces; via++) {
        const uint16_t *onward = piles_steps_from(distances, via);
        for (size_t from = 1; from <= distances->pieces; from++) {
            uint16_t *steps = piles_steps_from(distances, from), before = steps[via];
            for (size_t to = 1; before < PILES_UNREACHED && to <= distances->pieces; to++) {
                uint16_t total = (uint16_t)(before + onward[to]);
                steps[to] = LX_MIN(steps[to], total);
            }
        }
    }
}

static void piles_count_steps(const piles_distances *distances, const piles_puzzle *puzzle)
{
    size_t cells = (distances->pieces + 1) * (distances->pieces + 1);
    for (size_t i = 0; i < cells; i++)
        distances->steps[i] = i % (distances->pieces + 2) ? PILES_UNREACHED : 0;
    for (size_t i = 0; i < puzzle->pair_count; i++) {
        piles_run pair = piles_run_of_key(puzzle->pairs[i]);
        piles_steps_from(distances, pair.first)[pair.last] =
            piles_steps_from(distances, pair.last)[pair.first] = 1;
    }
    piles_shorten_paths(distances);

    /* Islands keep a little further apart than any two pieces that are joined. */
    uint16_t longest = 1;
    for (size_t i = 0; i < cells; i++)
        if (distances->steps[i] > longest && distances->steps[i] < PILES_UNREACHED)
            longest = distances->steps[i];
    for (size_t i = 0; i < cells; i++)
        if (distances->steps[i] == PILES_UNREACHED)
            distances->steps[i] = longest + 1;
}

/* The steps from the piece that lies furthest from both of two others. */
static const uint16_t *piles_furthest(const piles_distances *distances, const uint16_t *a, const uint16_t *b)
{
    size_t best = 1;
    for (size_t piece = 2; piece <= distances->pieces; piece++)
        if (a[piece] * b[piece] > a[best] * b[best])
            best = piece;
    return piles_steps_from(distances, best);
}

/* The first positions come from the distances to far-apart pieces, so that the picture starts unfolded.
 * A small offset separates pieces that would coincide. */
static void piles_place_roughly(const piles_distances *distances, piles_point *middles)
{
    const uint16_t *first = piles_steps_from(distances, 1);
    const uint16_t *right = piles_furthest(distances, first, first),
                   *left = piles_furthest(distances, right, right);
    const uint16_t *top = piles_furthest(distances, left, right);
    for (size_t piece = 1; piece <= distances->pieces; piece++) {
        piles_point nudge = piles_on_circle(0.3, (double)piece * 0.381966);
        middles[piece] = (piles_point){(left[piece] - right[piece]) / 2.0 + nudge.x, top[piece] + nudge.y};
    }
}

double piles_inverse_root(double square)
{
    uint64_t bits;
    double guess;
    memcpy(&bits, &square, sizeof bits);
    /* Halving and negating the exponent comes within a tenth; Newton's steps do the rest. */
    bits = ((uint64_t)3 * 1023 << 51) - bits / 2;
    memcpy(&guess, &bits, sizeof guess);
    for (int i = 0; i < 3; i++)
        guess *= 1.5 - 0.5 * square * guess * guess;
    return guess;
}

static piles_point piles_best_place(const piles_distances *distances, const piles_point *middles,
                                    size_t piece)
{
    const uint16_t *steps = piles_steps_from(distances, piece);
    piles_point at = middles[piece], sum = {0, 0};
    double weights = 0;
    for (size_t other = 1; other <= distances->pieces; other++) {
        if (other == piece)
            continue;
        double weight = 1.0 / (steps[other] * steps[other]);
        double stretch = steps[other] * piles_inverse_root(piles_squared_distance(at, middles[other]) + 1e-9);
        sum.x += weight * (middles[other].x + stretch * (at.x - middles[other].x));
        sum.y += weight * (middles[other].y + stretch * (at.y - middles[other].y));
        weights += weight;
    }
    return weights > 0 ? (piles_point){sum.x / weights, sum.y / weights} : at;
}

/* Spreads the picture until the closest two pieces are a pitch apart, within reason. */
static void piles_scale_to_pixels(piles_point *middles, size_t pieces)
{
    double closest = 0.7 * 0.7;
    for (size_t piece = 1; piece <= pieces; piece++)
        for (size_t other = 1; other < piece; other++)
            closest = LX_MIN(closest, piles_squared_distance(middles[piece], middles[other]));
    double scale = PILES_PITCH * piles_inverse_root(LX_MAX(closest, 0.01));
    for (size_t piece = 1; piece <= pieces; piece++)
        middles[piece] = (piles_point){middles[piece].x * scale, middles[piece].y * scale};
}

bool piles_lay_out(ludex_record *record, const piles_puzzle *puzzle, piles_point *middles)
{
    size_t pieces = puzzle->pieces;
    piles_distances distances = {lx_take(record, (pieces + 1) * (pieces + 1), sizeof *distances.steps),
                                 pieces};
    if (!distances.steps)
        return false;
    piles_count_steps(&distances, puzzle);
    piles_place_roughly(&distances, middles);
    for (int round = 0; round < PILES_LAYOUT_ROUNDS; round++)
        for (size_t piece = 1; piece <= pieces; piece++)
            middles[piece] = piles_best_place(&distances, middles, piece);
    piles_scale_to_pixels(middles, pieces);
    return true;
}
