/* The one hash table. Its entries are structs of the caller's that start with their hash, which is never 0.
 * ludex-io has a copy of it, so it calls nothing else of the core. */
#ifndef LUDEX_AUTHOR_MAP_H
#define LUDEX_AUTHOR_MAP_H

#include "ludex.h"

/* Zeroed is empty. */
typedef struct lx_map {
    char *entries;
    size_t count, capacity;
} lx_map;

typedef struct lx_map_shape {
    size_t entry_size;
    bool (*same_key)(const void *entry, const void *other);
    unsigned fullest; /* In fifths. An emptier table is quicker to find that it lacks a key. */
} lx_map_shape;

/* The entry with the same key, or NULL. */
void *lx_map_find(const lx_map *map, const lx_map_shape *shape, const void *entry);
/* The same, but a new key's entry is copied in. It lasts until the next is. NULL without memory. */
void *lx_map_add(lx_map *map, const lx_map_shape *shape, const ludex_allocator *allocator, const void *entry);
/* Leaves it empty. */
void lx_map_free(lx_map *map, const lx_map_shape *shape, const ludex_allocator *allocator);

/* The entry of a table from texts, which it borrows, to numbers. */
typedef struct lx_text_entry {
    uint64_t hash;
    ludex_text key;
    size_t number;
} lx_text_entry;

extern const lx_map_shape lx_text_map;
/* Its `same_key`, which also serves a larger entry that starts with such a one. */
bool lx_has_same_text(const void *entry, const void *other);

/* Its number is 0. */
lx_text_entry lx_entry_for(ludex_text key);
/* The place of a key's number in such a table, which is 0 for a new key; NULL without memory. */
size_t *lx_map_number(lx_map *map, const ludex_allocator *allocator, ludex_text key);

#endif
