#include "io/reading/folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/writing/file_names.h"

/* ---- Names ---- */

static bool ends_with_any(const char *path, const char *const *endings)
{
    size_t length = strlen(path);
    for (; *endings; endings++) {
        size_t left = strlen(*endings), at = length;
        while (left && at && io_lower_case(path[at - 1]) == (*endings)[left - 1]) {
            left--;
            at--;
        }
        if (!left)
            return true;
    }
    return false;
}

bool io_names_archive(const char *path)
{
    static const char *const endings[] = {".zip",      ".7z",       ".tar",    ".tgz",    ".tbz",
                                          ".tbz2",     ".txz",      ".tzst",   ".tar.gz", ".tar.bz2",
                                          ".tar.zst",  ".tar.zstd", ".tar.xz", ".tar.lz", ".tar.lz4",
                                          ".tar.lzma", ".tar.z",    NULL};
    return ends_with_any(path, endings);
}

bool io_names_packed_file(const char *path)
{
    return io_names_archive(path) || ends_with_any(path, (const char *const[]){".xz", NULL});
}

const char *io_last_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr(SYS_SEPARATORS, name[-1]))
        name--;
    return name;
}

bool io_is_hidden(const char *path)
{
    for (size_t length; *path; path += length + (path[length] != '\0')) {
        length = strcspn(path, "/");
        bool is_dots = strspn(path, ".") == length && length <= 2;
        if ((*path == '.' && !is_dots) ||
            (length == strlen("__MACOSX") && memcmp(path, "__MACOSX", length) == 0))
            return true;
    }
    return false;
}

bool io_names_records(const char *path, const ludex_notation *only)
{
    const ludex_notation *notation = ludex_notation_for_path(path);
    return notation && (!only || notation == only);
}

/* ---- Walking ---- */

typedef struct io_level {
    struct io_level *outer;
    size_t path_length; /* With the separator. */
    io_bytes names;     /* Each is a byte that says whether it is a folder, and then a terminated name. */
    const char **sorted;
    size_t count, next;
} io_level;

static bool take_entry(void *context, const char *name, sys_entry kind)
{
    io_walk *walk = context;
    bool is_folder = kind == SYS_FOLDER;
    bool is_file = kind == SYS_PLAIN_FILE || kind == SYS_LINKED_FILE;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return true;
    if (io_is_hidden(name) ||
        !(is_folder || (is_file && (io_names_records(name, walk->only) || io_names_archive(name))))) {
        walk->passed_over++;
        return true;
    }
    io_level *level = walk->level;
    bool is_kept = io_append(walk->allocator, &level->names, &is_folder, 1) &&
                   io_append(walk->allocator, &level->names, name, strlen(name) + 1);
    level->count += is_kept;
    return is_kept;
}

static int compare_entries(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left + 1, *(const char *const *)right + 1);
}

static void leave_folder(io_walk *walk)
{
    io_level *level = walk->level;
    walk->level = level->outer;
    io_release(walk->allocator, (void *)level->sorted, level->count * sizeof *level->sorted);
    io_free_bytes(walk->allocator, &level->names);
    io_release(walk->allocator, level, sizeof *level);
}

static ludex_status enter_folder(io_walk *walk)
{
    size_t length = strlen(walk->path);
    io_level *level = io_allocate(walk->allocator, sizeof *level);
    if (!level)
        return LUDEX_NO_MEMORY;
    *level = (io_level){.outer = walk->level,
                        .path_length = length + !strchr(SYS_SEPARATORS, walk->path[length - 1])};
    walk->level = level;
    walk->top_length = level->outer ? walk->top_length : level->path_length;
    int cause = sys_list_folder(walk->path, take_entry, walk) ? 0 : errno;
    if (!cause && level->count &&
        !(level->sorted = (const char **)io_allocate(walk->allocator, level->count * sizeof *level->sorted)))
        cause = ENOMEM;
    if (cause) {
        leave_folder(walk);
        errno = cause;
        return cause == ENOMEM ? LUDEX_NO_MEMORY : LUDEX_IO_ERROR;
    }
    const char *entry = level->names.data;
    for (size_t i = 0; i < level->count; entry += strlen(entry + 1) + 2)
        level->sorted[i++] = entry;
    if (level->count)
        qsort((void *)level->sorted, level->count, sizeof *level->sorted, compare_entries);
    if (level->path_length > length)
        walk->path[length] = '/';
    return LUDEX_OK;
}

static bool is_avoided(const io_walk *walk)
{
    sys_identity own, avoided;
    return walk->avoided && sys_identify(walk->avoided, &avoided) && sys_identify(walk->path, &own) &&
           own.device == avoided.device && own.number == avoided.number;
}

void io_begin_walk(io_walk *walk, const char *folder)
{
    /* A byte is kept free for the separator. */
    (void)snprintf(walk->path, sizeof walk->path - 1, "%s", folder);
    walk->enters = true;
}

ludex_status io_walk_on(io_walk *walk)
{
    for (;;) {
        ludex_status status = walk->enters ? enter_folder(walk) : LUDEX_OK;
        walk->enters = false;
        if (status != LUDEX_OK)
            return status;
        while (walk->level && walk->level->next == walk->level->count)
            leave_folder(walk);
        if (!walk->level)
            return LUDEX_END;
        const char *entry = walk->level->sorted[walk->level->next++];
        size_t room = sizeof walk->path - walk->level->path_length;
        errno = ENAMETOOLONG;
        if ((size_t)snprintf(walk->path + walk->level->path_length, room, "%s", entry + 1) + 2 > room)
            return LUDEX_IO_ERROR;
        if (!*entry)
            return LUDEX_OK;
        walk->enters = !is_avoided(walk);
    }
}

void io_end_walk(io_walk *walk)
{
    while (walk->level)
        leave_folder(walk);
}
