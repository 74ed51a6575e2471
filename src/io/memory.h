/* The caller's allocator. ludex-io cannot reach the core's helpers, which are private to its library. */
#ifndef LUDEX_IO_MEMORY_H
#define LUDEX_IO_MEMORY_H

#include "ludex.h"

/* A NULL or zeroed allocator is realloc and free, here and below. */
ludex_allocator io_allocator_or_default(const ludex_allocator *allocator);
/* The block is not zeroed. */
void *io_allocate(const ludex_allocator *allocator, size_t size);
/* Accepts NULL. */
void io_release(const ludex_allocator *allocator, void *block, size_t size);

/* Bytes that grow. Zeroed is empty. */
typedef struct io_bytes {
    char *data;
    size_t length, capacity;
} io_bytes;

/* False without memory, with the bytes as they were. */
bool io_append(const ludex_allocator *allocator, io_bytes *bytes, const void *more, size_t length);
/* Leaves them empty. */
void io_free_bytes(const ludex_allocator *allocator, io_bytes *bytes);

#endif
