#include "io/map.h"

#include <string.h>

#include "io/memory.h"

typedef struct io_entry {
    struct io_entry *next; /* In the same bucket. */
    size_t number, length;
    char key[];
} io_entry;

/* The hash is FNV-1a, whose low bits are the weaker. */
static io_entry **bucket_for(const io_map *map, const char *key, size_t length)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint8_t)key[i]) * UINT64_C(0x100000001b3);
    return &map->buckets[(hash ^ hash >> 32) & (map->bucket_count - 1)];
}

static void link_entry(io_map *map, io_entry *entry)
{
    io_entry **bucket = bucket_for(map, entry->key, entry->length);
    entry->next = *bucket;
    *bucket = entry;
    map->count++;
}

static bool grow(const ludex_allocator *allocator, io_map *map)
{
    io_map grown = {.bucket_count = map->bucket_count ? 2 * map->bucket_count : 16};
    if (!(grown.buckets = io_allocate(allocator, grown.bucket_count * sizeof(io_entry *))))
        return false;
    for (size_t i = 0; i < grown.bucket_count; i++)
        grown.buckets[i] = NULL;
    for (size_t i = 0; i < map->bucket_count; i++) {
        for (io_entry *entry = map->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            link_entry(&grown, entry);
        }
    }
    io_release(allocator, map->buckets, map->bucket_count * sizeof(io_entry *));
    *map = grown;
    return true;
}

size_t *io_map_at(const ludex_allocator *allocator, io_map *map, ludex_text key)
{
    if (map->count == map->bucket_count && !grow(allocator, map))
        return NULL;
    io_entry *entry = *bucket_for(map, key.data, key.length);
    while (entry && (entry->length != key.length || memcmp(entry->key, key.data, key.length) != 0))
        entry = entry->next;
    if (!entry && (entry = io_allocate(allocator, sizeof *entry + key.length))) {
        entry->number = 0;
        entry->length = key.length;
        memcpy(entry->key, key.data, key.length);
        link_entry(map, entry);
    }
    return entry ? &entry->number : NULL;
}

void io_map_free(const ludex_allocator *allocator, io_map *map)
{
    for (size_t i = 0; i < map->bucket_count; i++) {
        for (io_entry *entry = map->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            io_release(allocator, entry, sizeof *entry + entry->length);
        }
    }
    io_release(allocator, map->buckets, map->bucket_count * sizeof(io_entry *));
    *map = (io_map){0};
}
