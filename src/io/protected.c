#include "io/protected.h"

#include <string.h>

#include "io/memory.h"

/* There may be very many, so this is no whole sys_target. */
struct io_protected {
    io_protected *next;
    uint64_t device, number;
    char path[];
};

bool io_protect(const ludex_allocator *allocator, io_protected **files, const char *path)
{
    sys_target target;
    if (!path)
        sys_target_of_descriptor(&target, SYS_STANDARD_INPUT);
    if ((path && !sys_find_target(&target, path)) || !target.regular)
        return true;
    size_t size = strlen(target.path) + 1;
    io_protected *file = io_allocate(allocator, sizeof *file + size);
    if (!file)
        return false;
    file->next = *files;
    file->device = target.device;
    file->number = target.number;
    memcpy(file->path, target.path, size);
    *files = file;
    return true;
}

bool io_is_protected(const io_protected *files, const sys_target *target)
{
    for (; files && target->regular; files = files->next) {
        sys_target other;
        if (files->device != target->device || files->number != target->number)
            continue;
        /* Of a file that is yet to come, the numbers tell only the folder. */
        if (target->exists || (sys_find_target(&other, files->path) && sys_is_same_file(&other, target)))
            return true;
    }
    return false;
}

void io_free_protected(const ludex_allocator *allocator, io_protected *files)
{
    for (io_protected *next; files; files = next) {
        next = files->next;
        io_release(allocator, files, sizeof *files + strlen(files->path) + 1);
    }
}
