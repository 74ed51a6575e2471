/* The fast paths: whole runs of moves or tags at a time. Vector code only splits the text. The re2c rules
 * say what each part is, and a cache remembers their answers. */
#ifndef LUDEX_NOTATIONS_PGN_RUNS_H
#define LUDEX_NOTATIONS_PGN_RUNS_H

#include "notations/pgn/scanner.h"

#if LX_X86

enum { PGN_BLOCK = 64, PGN_WORD_BITS = 14, PGN_OPENINGS = 163, PGN_LONGEST_OPENING = 32 };

/* A run looks this far past the start of a block. */
enum { PGN_BLOCK_REACH = PGN_BLOCK + 8 };

/* All that stands before a tag's value: any line ends, "[", the name and a quote. */
typedef struct pgn_cached_opening {
    uint8_t bytes[PGN_LONGEST_OPENING];
    uint64_t name;           /* Its span. */
    uint8_t bracket, length; /* Offsets. */
    uint8_t id, successor;   /* The second is the slot for the tag after this one. */
    uint8_t padding[20];     /* To a power of two, for a quicker index. */
} pgn_cached_opening;

struct pgn_cache {
    uint64_t words[1 << PGN_WORD_BITS];        /* Each the rest of a word's hash, and its chess_written. */
    uint8_t set_bits[256][8];                  /* For each byte, the places of its set bits. */
    pgn_cached_opening openings[PGN_OPENINGS]; /* By the tag before; for a first tag, by the pgn_stage. */
};

_Static_assert(offsetof(lx_node, value) == 8 && offsetof(lx_node, next) == 16 && sizeof(lx_node) == 24,
               "start and end, value and kind, next and child");

/* Stores a node's fields two at a time. A span has its start in the low half and its end in the high. */
LX_INLINE void pgn_set_leaf(lx_node *node, uint64_t span, uint64_t kind, uint64_t value, uint64_t next)
{
    uint64_t meaning = value + (kind << 32);
    memcpy(node, &span, 8);
    memcpy((char *)node + 8, &meaning, 8);
    memcpy((char *)node + 16, &next, 8);
}

/* Reads plain moves and comments as one phrase; false if there are none at the cursor. */
bool pgn_scan_moves(pgn_scanner *scanner, lx_phrase *phrase);

/* As pgn_lex, but faster at a plain tag. */
void pgn_lex_likely_tag(pgn_scanner *scanner, pgn_lexeme *lexeme);
/* Appends to *tags the plain ones at the cursor whose names have an id and are new to the game. */
void pgn_scan_tags(pgn_scanner *scanner, lx_phrase *tags);

#endif

#endif
