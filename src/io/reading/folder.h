/* Which files of a folder or an archive are read, and going through a folder. */
#ifndef LUDEX_IO_FOLDER_H
#define LUDEX_IO_FOLDER_H

#include "io/memory.h"
#include "system/system.h"

/* Whether a name is that of a zip, tar or 7z archive. */
bool io_names_archive(const char *path);
/* The same, or that of a file which only libarchive decompresses. */
bool io_names_packed_file(const char *path);
#define IO_ARCHIVES_ARE_ONLY_READ "ludex reads zip, tar, 7z and xz, but writes only .zst, .gz and .bz2"
/* What follows the last separator. */
const char *io_last_name(const char *path);
/* Whether any name along a path is hidden, or is that of the folder in which macOS keeps its own files. */
bool io_is_hidden(const char *path);
/* Whether its extension is that of this notation; or for NULL, of any. */
bool io_names_records(const char *path, const ludex_notation *only);

/* Zeroed but for the first three, and then begun. It holds the names of one folder at each level. */
typedef struct io_walk {
    const ludex_allocator *allocator;
    const ludex_notation *only;
    const char *avoided; /* A folder that is not entered, or NULL. */
    struct io_level *level;
    size_t top_length; /* Of the path of the first folder, with its separator. */
    bool enters;       /* The path is that of a folder which is yet to be listed. */
    uint64_t passed_over;
    char path[SYS_PATH_ROOM];
} io_walk;

void io_begin_walk(io_walk *walk, const char *folder);
/* Makes `path` that of the next file or archive, in the order of their names; LUDEX_END after the last. With
 * LUDEX_IO_ERROR it is what cannot be read, the cause is in errno, and the walk can go on. */
ludex_status io_walk_on(io_walk *walk);
void io_end_walk(io_walk *walk);

static inline bool io_is_folder(const char *path)
{
    sys_entry kind = path ? sys_kind_of(path) : SYS_MISSING;
    return kind == SYS_FOLDER || kind == SYS_LINKED_FOLDER;
}

#endif
