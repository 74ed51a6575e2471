/* Linked into a program, this replaces the allocator for it and for libc: any allocation ends it. */
#include <stddef.h>
#include <unistd.h>

enum { EXIT_ALLOCATED = 42 };

void *malloc(size_t size)
{
    (void)size;
    _exit(EXIT_ALLOCATED);
}

void *calloc(size_t count, size_t size)
{
    (void)count;
    (void)size;
    _exit(EXIT_ALLOCATED);
}

void *realloc(void *block, size_t size)
{
    (void)block;
    (void)size;
    _exit(EXIT_ALLOCATED);
}
