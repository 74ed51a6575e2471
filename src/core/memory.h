/* All memory comes from the caller's allocator, directly or through an arena. */
#ifndef LUDEX_CORE_MEMORY_H
#define LUDEX_CORE_MEMORY_H

#include "author/record.h"

ludex_allocator lx_allocator_or_default(const ludex_allocator *allocator);

/* Zeroed. */
void *lx_allocate(const ludex_allocator *allocator, size_t size);
void lx_release(const ludex_allocator *allocator, void *block, size_t size);

/* Returns the array with room for `needed` items, or NULL with the array as it was. */
void *lx_grow(const ludex_allocator *allocator, void *items, size_t *capacity, size_t needed,
              size_t item_size);

typedef struct lx_arena_block {
    struct lx_arena_block *older;
    size_t size;
    max_align_t bytes[];
} lx_arena_block;

/* Starts a new block with room for `size` bytes. False when the allocator refuses. */
bool lx_arena_grow(lx_arena *arena, const ludex_allocator *allocator, size_t size);
/* Releases all blocks but the newest, which is the largest. */
void lx_arena_shrink(lx_arena *arena, const ludex_allocator *allocator);

/* Aligned for any type and not zeroed; NULL when the allocator refuses. */
LX_INLINE void *lx_arena_take(lx_arena *arena, const ludex_allocator *allocator, size_t size)
{
    const size_t alignment = _Alignof(max_align_t);
    if (size > SIZE_MAX / 4)
        return NULL;
    size = (size + alignment - 1) / alignment * alignment;
    if (LX_UNLIKELY(!arena->newest || size > arena->capacity - arena->used) &&
        !lx_arena_grow(arena, allocator, size))
        return NULL;
    void *taken = (char *)arena->newest->bytes + arena->used;
    arena->used += size;
    return taken;
}

/* Keeps the largest block, so that a steady stream of records allocates nothing. */
LX_INLINE void lx_arena_reset(lx_arena *arena, const ludex_allocator *allocator)
{
    if (LX_UNLIKELY(arena->newest && arena->newest->older))
        lx_arena_shrink(arena, allocator);
    arena->used = 0;
}

/* Gives back all that was taken since the arena was as `mark` is. */
void lx_arena_rewind(lx_arena *arena, const ludex_allocator *allocator, lx_arena mark);

void lx_arena_free(lx_arena *arena, const ludex_allocator *allocator);

#endif
