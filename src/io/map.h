/* A hash table from texts to numbers. */
#ifndef LUDEX_IO_MAP_H
#define LUDEX_IO_MAP_H

#include "ludex.h"

/* Zeroed is empty. */
typedef struct io_map {
    struct io_entry **buckets;
    size_t bucket_count; /* 0, or a power of two. */
    size_t count;
} io_map;

/* The place of a key's number, which is 0 for a new key and lasts as long as the map. NULL without memory. */
size_t *io_map_at(const ludex_allocator *allocator, io_map *map, ludex_text key);
void io_map_free(const ludex_allocator *allocator, io_map *map);

#endif
