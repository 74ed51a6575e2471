/* Puzzles: which pieces there are, which touch, and which a keyword selects. Nothing here takes time
 * or memory in proportion to a puzzle's size. */
#ifndef LUDEX_NOTATIONS_PILES_PUZZLE_H
#define LUDEX_NOTATIONS_PILES_PUZZLE_H

#include "notations/piles/piles.h"

/* How the jigsaw is cut: in one of three regular patterns, or as an adjacency list says. */
typedef enum piles_cut { PILES_RECT, PILES_CONCENTRIC, PILES_HEX, PILES_LISTED } piles_cut;

typedef struct piles_puzzle {
    piles_cut cut;
    uint32_t pieces;
    uint32_t rows, columns; /* Of a rectangle. */
    uint32_t rings;         /* Of a concentric or hexagonal cut, with the centre. */

    /* Of an adjacency list, as sorted keys: the pairs that touch, the lesser piece first, and the
     * runs of pieces on the rim. */
    const uint64_t *pairs, *rim;
    size_t pair_count, rim_count;
    uint32_t rim_pieces;
} piles_puzzle;

/* NULL unless the option is set. */
LX_INLINE const piles_puzzle *piles_puzzle_of(const ludex_record *record)
{
    return lx_prepared(record, &piles_puzzle_option);
}

/* ---- puzzle.c: reading the option ---- */

void piles_advise_on_puzzle(lx_scanner *scanner, const lx_mistake *mistake);

/* ---- geometry.c: the three regular cuts ---- */

enum { PILES_MOST_NEIGHBOURS = 6 };

typedef struct piles_polar {
    uint32_t ring, position;
} piles_polar;

typedef struct piles_axial {
    int32_t q, r;
} piles_axial;

/* The first piece of a ring, which is one past the last of the ring within. */
LX_INLINE uint32_t piles_ring_start(uint32_t ring)
{
    return ring ? 3 * ring * (ring - 1) + 2 : 1;
}

piles_polar piles_polar_of(uint32_t piece);
piles_axial piles_axial_of(uint32_t piece);
piles_cut piles_cut_with_side(uint32_t side);
uint32_t piles_opposite_side(uint32_t side);

/* Stores the pieces on one side of a piece, or on PILES_ANY_SIDE, and returns how many. */
size_t piles_neighbours(const piles_puzzle *puzzle, uint32_t piece, uint32_t side,
                        uint32_t neighbours[PILES_MOST_NEIGHBOURS]);

/* ---- selection.c: items as sets of pieces ---- */

bool piles_keyword_applies(const piles_puzzle *puzzle, uint32_t kind);

/* These take any item that applies but an exclusion. The puzzle may be NULL for a piece or a range. */
uint32_t piles_selection_size(const piles_puzzle *puzzle, piles_item item);
/* An ascending run from the item's least piece above `piece`; {0, 0} when there is none. */
piles_run piles_selection_after(const piles_puzzle *puzzle, piles_item item, uint32_t piece);

LX_INLINE bool piles_selects(const piles_puzzle *puzzle, piles_item item, uint32_t piece)
{
    return piles_selection_after(puzzle, item, piece - 1).first == piece;
}

#endif
