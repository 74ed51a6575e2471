/* Open addressing. A table grows by half, so at four fifths full an entry costs less than twice its size. */
#include "author/map.h"

#include "author/hash.h"
#include "author/text.h"

enum { FIRST_SLOTS = 16 };

static uint64_t hash_of_entry(const void *entry)
{
    return *(const uint64_t *)entry;
}

/* The slot that holds the key, or the empty one where it belongs. The table's address takes part, so that a
 * file cannot be made to crowd one spot. */
static char *find_slot(const lx_map *map, const lx_map_shape *shape, const void *entry)
{
    uint64_t hash = hash_of_entry(entry),
             mixed = (hash ^ (uintptr_t)map->entries) * UINT64_C(0x9E3779B97F4A7C15);
    for (size_t index = (size_t)((mixed >> 32) * map->capacity >> 32);;
         index = index + 1 < map->capacity ? index + 1 : 0) {
        char *slot = map->entries + index * shape->entry_size;
        if (!hash_of_entry(slot) || (hash_of_entry(slot) == hash && shape->same_key(slot, entry)))
            return slot;
    }
}

void *lx_map_find(const lx_map *map, const lx_map_shape *shape, const void *entry)
{
    char *slot = map->count ? find_slot(map, shape, entry) : NULL;
    return slot && hash_of_entry(slot) ? slot : NULL;
}

static bool grow_map(lx_map *map, const lx_map_shape *shape, const ludex_allocator *allocator)
{
    lx_map grown = {NULL, map->count, LX_MAX(map->capacity / 2 * 3, FIRST_SLOTS)};
    if (grown.capacity > UINT32_MAX / 2 || grown.capacity > SIZE_MAX / shape->entry_size ||
        !(grown.entries = allocator->resize(allocator->context, NULL, 0, grown.capacity * shape->entry_size)))
        return false;
    memset(grown.entries, 0, grown.capacity * shape->entry_size);
    for (size_t i = 0; i < map->capacity; i++) {
        const char *entry = map->entries + i * shape->entry_size;
        if (hash_of_entry(entry))
            memcpy(find_slot(&grown, shape, entry), entry, shape->entry_size);
    }
    lx_map_free(map, shape, allocator);
    *map = grown;
    return true;
}

void *lx_map_add(lx_map *map, const lx_map_shape *shape, const ludex_allocator *allocator, const void *entry)
{
    if (map->count * 5 >= map->capacity * shape->fullest && !grow_map(map, shape, allocator))
        return NULL;
    char *slot = find_slot(map, shape, entry);
    if (hash_of_entry(slot))
        return slot;
    map->count++;
    return memcpy(slot, entry, shape->entry_size);
}

void lx_map_free(lx_map *map, const lx_map_shape *shape, const ludex_allocator *allocator)
{
    if (map->entries)
        allocator->resize(allocator->context, map->entries, map->capacity * shape->entry_size, 0);
    *map = (lx_map){0};
}

bool lx_has_same_text(const void *entry, const void *other)
{
    return lx_text_equal(((const lx_text_entry *)entry)->key, ((const lx_text_entry *)other)->key);
}

const lx_map_shape lx_text_map = {sizeof(lx_text_entry), lx_has_same_text, 3};

lx_text_entry lx_entry_for(ludex_text key)
{
    return (lx_text_entry){lx_hash(key) | 1, key, 0};
}

size_t *lx_map_number(lx_map *map, const ludex_allocator *allocator, ludex_text key)
{
    lx_text_entry wanted = lx_entry_for(key), *entry = lx_map_add(map, &lx_text_map, allocator, &wanted);
    return entry ? &entry->number : NULL;
}
