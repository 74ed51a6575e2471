/* A set of files, however their names are spelt: those that an output must not replace. */
#ifndef LUDEX_IO_PROTECTED_H
#define LUDEX_IO_PROTECTED_H

#include "author/map.h"
#include "system/system.h"

/* Zeroed is empty. */
typedef struct io_protected {
    lx_map present;
    struct io_coming_file *coming; /* Those that do not exist yet, of which there are few. */
} io_protected;

/* A NULL path is standard input, and a folder stands for the files of `only` that would be read in it, but
 * for those in the folder `avoided`. Either may be NULL. False without memory. */
bool io_protect(const ludex_allocator *allocator, io_protected *files, const char *path,
                const ludex_notation *only, const char *avoided);
bool io_is_protected(const io_protected *files, const sys_target *target);
void io_free_protected(const ludex_allocator *allocator, io_protected *files);

#endif
