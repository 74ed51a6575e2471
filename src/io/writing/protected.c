#include "io/writing/protected.h"

#include <string.h>

#include "io/reading/folder.h"

typedef struct io_coming_file {
    struct io_coming_file *next;
    sys_target target;
} io_coming_file;

typedef struct present_file {
    uint64_t hash;
    sys_identity identity;
} present_file;

static bool is_same_present_file(const void *entry, const void *other)
{
    return memcmp(entry, other, sizeof(present_file)) == 0;
}

static const lx_map_shape present_shape = {sizeof(present_file), is_same_present_file, 4};

static present_file present_file_of(sys_identity identity)
{
    uint64_t mixed = (identity.number ^ identity.device << 32) * UINT64_C(0x9E3779B97F4A7C15);
    return (present_file){(mixed ^ mixed >> 32) | UINT64_C(1) << 63, identity};
}

static bool protect_present(const ludex_allocator *allocator, io_protected *files, sys_identity identity)
{
    const ludex_allocator chosen = io_allocator_or_default(allocator);
    present_file file = present_file_of(identity);
    return lx_map_add(&files->present, &present_shape, &chosen, &file);
}

static bool protect_folder(io_protected *files, io_walk *walk, const char *path)
{
    sys_identity identity;
    ludex_status status;
    io_begin_walk(walk, path);
    while ((status = io_walk_on(walk)) != LUDEX_END && status != LUDEX_NO_MEMORY)
        if (status == LUDEX_OK && sys_identify(walk->path, &identity) &&
            !protect_present(walk->allocator, files, identity))
            break;
    io_end_walk(walk);
    return status == LUDEX_END;
}

bool io_protect(const ludex_allocator *allocator, io_protected *files, const char *path,
                const ludex_notation *only, const char *avoided)
{
    sys_target target;
    if (io_is_folder(path))
        return protect_folder(files, &(io_walk){.allocator = allocator, .only = only, .avoided = avoided},
                              path);
    if (!path)
        sys_target_of_descriptor(&target, SYS_STANDARD_INPUT);
    if ((path && !sys_find_target(&target, path)) || !target.regular)
        return true;
    if (target.exists)
        return protect_present(allocator, files, (sys_identity){target.device, target.number});
    io_coming_file *file = io_allocate(allocator, sizeof *file);
    if (file) {
        *file = (io_coming_file){files->coming, target};
        files->coming = file;
    }
    return file;
}

bool io_is_protected(const io_protected *files, const sys_target *target)
{
    present_file present = present_file_of((sys_identity){target->device, target->number});
    if (target->regular && target->exists)
        return lx_map_find(&files->present, &present_shape, &present);
    for (const io_coming_file *file = files->coming; file; file = file->next)
        if (sys_is_same_file(&file->target, target))
            return true;
    return false;
}

void io_free_protected(const ludex_allocator *allocator, io_protected *files)
{
    const ludex_allocator chosen = io_allocator_or_default(allocator);
    lx_map_free(&files->present, &present_shape, &chosen);
    for (io_coming_file *next; files->coming; files->coming = next) {
        next = files->coming->next;
        io_release(allocator, files->coming, sizeof *files->coming);
    }
}
