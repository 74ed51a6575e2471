/* Files that wait in one hidden folder until all are written, so that a run which is killed leaves no more
 * than that folder. A function that returns false leaves the cause in errno. */
#ifndef LUDEX_IO_STAGING_H
#define LUDEX_IO_STAGING_H

#include "system/system.h"

/* Zeroed is empty. */
typedef struct io_staging {
    sys_temporaries temporaries;
    /* A file cannot be renamed into another file system, so each that is written to gets its own folder. */
    size_t folder_count;
    struct {
        uint64_t device;
        const char *path;
    } folders[16];
} io_staging;

/* As sys_find_target, but the path's folders need not exist yet. */
bool io_find_future_target(sys_target *target, const char *path);
/* Fails with EEXIST if an earlier output is for the same file. Only the file system knows which names it
 * takes for the same, so a file waits under its own name. */
bool io_open_staged(io_staging *staging, sys_output *output, const sys_target *target);
/* Makes the folders that lead to a file. */
bool io_make_folders(const char *path);

#endif
