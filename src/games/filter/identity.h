/* What makes two games the same, as a digest, and the set of the digests met so far. */
#ifndef LUDEX_GAMES_IDENTITY_H
#define LUDEX_GAMES_IDENTITY_H

#include "author/map.h"
#include "ludex_author.h"

/* The first half is 0 only for a game that repeats no other. */
typedef struct games_key {
    uint64_t halves[2];
} games_key;

/* What games may be compared by. The moves are the first position and the main line, however spelt. */
typedef enum games_trait {
    GAMES_MOVES = 1,
    GAMES_PLAYERS = 2,
    GAMES_SURNAMES = 4,
    GAMES_DATE = 8,
    GAMES_YEAR = 16,
    GAMES_OUTCOME = 32
} games_trait;

#define GAMES_TRAIT_NAMES "moves|players|surnames|date|year|result"

games_key games_key_of(ludex_record *record, unsigned traits);
/* A random number that follows from the seed and from the game's text alone, wherever its file is cut. */
uint64_t games_draw_lot(const ludex_record *record, uint64_t seed);

/* Many small tables, so that growing one never needs a second copy of them all. Zeroed is empty. */
enum { GAMES_SHARD_BITS = 6 };

typedef struct games_seen {
    lx_map shards[1 << GAMES_SHARD_BITS];
} games_seen;

ludex_status games_remember(games_seen *seen, const ludex_allocator *allocator, games_key key, bool *is_new);
void games_forget_all(games_seen *seen, const ludex_allocator *allocator);

#endif
