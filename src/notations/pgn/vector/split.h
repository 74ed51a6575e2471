/* Splitting movetext into words and comments, without reading them. Vector functions are never inlined here:
 * gcc 12 would then return to other code with the upper halves of the registers in use, which slows all of
 * it. */
#ifndef LUDEX_NOTATIONS_PGN_VECTOR_SPLIT_H
#define LUDEX_NOTATIONS_PGN_VECTOR_SPLIT_H

#include "core/masks.h"

enum { PGN_BLOCK = 64 };

/* marks.c: sets a bit in `marks` for each start and end of a word or comment, in up to `most` blocks, and
 * returns their number. *stopped says that it has met what only the rules can read. */
size_t pgn_mark_blocks(const uint8_t *at, size_t most, uint8_t *marks, bool *stopped);

/* Only x86-64 uses its members. */
typedef struct pgn_edge_lister {
    uint8_t set_bits[256][8]; /* For each byte, the places of its set bits. */
} pgn_edge_lister;

/* edges.c */
void pgn_prepare_lister(pgn_edge_lister *lister);
/* Turns marks into offsets, which count from `offset`, and returns their number. `edges` must have room for
 * one for each byte of the blocks. */
size_t pgn_list_edges(const pgn_edge_lister *lister, const uint8_t *marks, size_t blocks, uint32_t offset,
                      uint32_t *edges);

#endif
