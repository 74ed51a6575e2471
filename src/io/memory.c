#include "io/memory.h"

#include <stdlib.h>
#include <string.h>

static void *resize_with_libc(void *context, void *block, size_t old_size, size_t new_size)
{
    (void)context;
    (void)old_size;
    if (new_size)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

ludex_allocator io_allocator_or_default(const ludex_allocator *allocator)
{
    return allocator && allocator->resize ? *allocator : (ludex_allocator){resize_with_libc, NULL};
}

static void *resize(const ludex_allocator *allocator, void *block, size_t old_size, size_t new_size)
{
    ludex_allocator chosen = io_allocator_or_default(allocator);
    return chosen.resize(chosen.context, block, old_size, new_size);
}

void *io_allocate(const ludex_allocator *allocator, size_t size)
{
    return resize(allocator, NULL, 0, size);
}

void io_release(const ludex_allocator *allocator, void *block, size_t size)
{
    if (block)
        resize(allocator, block, size, 0);
}

bool io_append(const ludex_allocator *allocator, io_bytes *bytes, const void *more, size_t length)
{
    if (length > SIZE_MAX / 2 - bytes->length)
        return false;
    size_t needed = bytes->length + length;
    if (needed >= bytes->capacity) {
        size_t capacity = needed + needed / 2 + 1;
        char *grown = resize(allocator, bytes->data, bytes->capacity, capacity);
        if (!grown)
            return false;
        bytes->data = grown;
        bytes->capacity = capacity;
    }
    if (length)
        memcpy(bytes->data + bytes->length, more, length);
    bytes->length = needed;
    return true;
}

void io_free_bytes(const ludex_allocator *allocator, io_bytes *bytes)
{
    io_release(allocator, bytes->data, bytes->capacity);
    *bytes = (io_bytes){0};
}
