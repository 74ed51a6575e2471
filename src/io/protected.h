/* The files that a splitter must not replace, however their names are spelt. */
#ifndef LUDEX_IO_PROTECTED_H
#define LUDEX_IO_PROTECTED_H

#include "ludex.h"
#include "system/system.h"

/* A list; NULL is empty. */
typedef struct io_protected io_protected;

/* A NULL path is standard input. False without memory. */
bool io_protect(const ludex_allocator *allocator, io_protected **files, const char *path);
bool io_is_protected(const io_protected *files, const sys_target *target);
void io_free_protected(const ludex_allocator *allocator, io_protected *files);

#endif
