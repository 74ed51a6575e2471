#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

enum { ARENA_FIRST_BLOCK = 512, ARRAY_FIRST_BYTES = 256 };

static void *resize_with_libc(void *context, void *block, size_t old_size, size_t new_size)
{
    (void)context;
    (void)old_size;
    if (new_size)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

ludex_allocator lx_allocator_or_default(const ludex_allocator *allocator)
{
    return allocator && allocator->resize ? *allocator : (ludex_allocator){resize_with_libc, NULL};
}

void *lx_allocate(const ludex_allocator *allocator, size_t size)
{
    void *block = allocator->resize(allocator->context, NULL, 0, size);
    return block ? memset(block, 0, size) : NULL;
}

void lx_release(const ludex_allocator *allocator, void *block, size_t size)
{
    if (block)
        allocator->resize(allocator->context, block, size, 0);
}

void *lx_grow(const ludex_allocator *allocator, void *items, size_t *capacity, size_t needed,
              size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / item_size)
        return NULL;
    size_t wanted = *capacity ? *capacity * 2 : ARRAY_FIRST_BYTES / item_size + 1;
    wanted = LX_MAX(wanted, needed);
    void *grown = allocator->resize(allocator->context, items, *capacity * item_size, wanted * item_size);
    if (grown)
        *capacity = wanted;
    return grown;
}

bool lx_arena_grow(lx_arena *arena, const ludex_allocator *allocator, size_t size)
{
    size_t capacity = arena->newest ? arena->capacity + arena->capacity / 2 : ARENA_FIRST_BLOCK;
    capacity = LX_MAX(capacity, size);
    size_t block_size = sizeof(lx_arena_block) + capacity;
    lx_arena_block *block = allocator->resize(allocator->context, NULL, 0, block_size);
    if (!block)
        return false;
    block->older = arena->newest;
    block->size = block_size;
    *arena = (lx_arena){block, 0, capacity};
    return true;
}

static void release_blocks(lx_arena_block *block, const lx_arena_block *kept,
                           const ludex_allocator *allocator)
{
    while (block != kept) {
        lx_arena_block *older = block->older;
        lx_release(allocator, block, block->size);
        block = older;
    }
}

void lx_arena_shrink(lx_arena *arena, const ludex_allocator *allocator)
{
    release_blocks(arena->newest->older, NULL, allocator);
    arena->newest->older = NULL;
}

void lx_arena_rewind(lx_arena *arena, const ludex_allocator *allocator, lx_arena mark)
{
    release_blocks(arena->newest, mark.newest, allocator);
    *arena = mark;
}

void lx_arena_free(lx_arena *arena, const ludex_allocator *allocator)
{
    release_blocks(arena->newest, NULL, allocator);
    *arena = (lx_arena){0};
}
