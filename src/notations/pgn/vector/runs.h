/* The vector path, which reads whole runs of moves or tags at a time. Vector code only splits the text. The
 * re2c rules say what each part is, and a cache remembers their answers. LUDEX_PORTABLE switches it off. */
#ifndef LUDEX_NOTATIONS_PGN_VECTOR_RUNS_H
#define LUDEX_NOTATIONS_PGN_VECTOR_RUNS_H

#include "core/parser.h"
#include "notations/pgn/scanner.h"
#include "notations/pgn/vector/split.h"

#define PGN_USES_VECTORS(scanner) (LX_MASKS && (scanner)->cache)

enum { PGN_WORD_BITS = 14, PGN_GAP_BITS = 12, PGN_PREFIXES = 165, PGN_LONGEST_PREFIX = 32 };

/* All that stands before a tag's value: any line ends, "[", the name and a quote. */
typedef struct pgn_tag_prefix {
    uint8_t bytes[PGN_LONGEST_PREFIX];
    uint64_t name;           /* Its span. */
    uint8_t bracket, length; /* Offsets. */
    uint8_t id, successor;   /* The second is the slot for the tag after this one. */
    uint8_t padding[20];     /* To a power of two, for a quicker index. */
} pgn_tag_prefix;

/* The text between two leaves, such as " 12. ". The start of its number counts from its own. */
typedef struct pgn_gap {
    uint64_t bytes;
    lx_number number;
} pgn_gap;

struct pgn_cache {
    uint64_t words[1 << PGN_WORD_BITS]; /* Each the rest of a word's hash, and its chess_written. */
    pgn_gap gaps[1 << PGN_GAP_BITS];
    pgn_tag_prefix prefixes[PGN_PREFIXES]; /* By the tag before; for a first tag, by the pgn_section. */
    pgn_edge_lister lister;
    bool has_uci; /* Some words are moves that a PGN file must be warned of. */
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

/* Makes the cache, and so switches the vector path on, once the input is long enough to repay it. */
void pgn_prepare_cache(ludex_record *record);

/* NULL while the vector path is off. */
LX_INLINE struct pgn_cache *pgn_cache_of(const ludex_record *record)
{
    return record->parser->cache;
}

#if LX_MASKS
/* Reads plain moves, their numbers, glyphs and comments as one phrase; false if there are none at the cursor.
 */
bool pgn_scan_move_run(pgn_scanner *scanner, lx_phrase *phrase);

/* As pgn_lex_in_section, but faster at a plain tag. */
void pgn_lex_likely_tag(pgn_scanner *scanner, pgn_lexeme *lexeme);
/* Appends to *tags the plain ones at the cursor whose names have an id and are new to the game. */
void pgn_extend_tag_run(pgn_scanner *scanner, lx_phrase *tags);
#else
/* There is never a cache, so these are never called. */
#define pgn_scan_move_run(scanner, phrase) ((void)(phrase), false)
#define pgn_lex_likely_tag(scanner, lexeme) ((void)0)
#define pgn_extend_tag_run(scanner, tags) ((void)0)
#endif

#endif
