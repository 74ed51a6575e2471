#include "games/filter/identity.h"

/* A key's first half serves as its hash. */
static bool has_same_second_half(const void *entry, const void *other)
{
    return ((const games_key *)entry)->halves[1] == ((const games_key *)other)->halves[1];
}

/* At four fifths full, a key of 16 bytes costs 20 to 30. */
static const lx_map_shape seen_shape = {sizeof(games_key), has_same_second_half, 4};

ludex_status games_remember(games_seen *seen, const ludex_allocator *allocator, games_key key, bool *is_new)
{
    lx_map *shard = &seen->shards[key.halves[1] >> (64 - GAMES_SHARD_BITS)];
    size_t count = shard->count;
    bool kept = lx_map_add(shard, &seen_shape, allocator, &key);
    *is_new = shard->count > count;
    return kept ? LUDEX_OK : LUDEX_NO_MEMORY;
}

void games_forget_all(games_seen *seen, const ludex_allocator *allocator)
{
    for (size_t i = 0; i < LX_COUNT(seen->shards); i++)
        lx_map_free(&seen->shards[i], &seen_shape, allocator);
}
