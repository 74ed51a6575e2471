#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/posix/paths.h"

enum { MOST_LINKS = 40 };

static void identify(sys_target *target, const struct stat *about)
{
    target->device = (uint64_t)about->st_dev;
    target->number = (uint64_t)about->st_ino;
}

void sys_target_of_descriptor(sys_target *target, int descriptor)
{
    struct stat about;
    *target = (sys_target){.kind = SYS_DESCRIPTOR, .descriptor = descriptor, .exists = true};
    if (fstat(descriptor, &about) == 0 && (target->regular = S_ISREG(about.st_mode)))
        identify(target, &about);
}

/* The descriptor that a name such as /dev/fd/3 stands for, or -1. */
static int descriptor_named(const char *path)
{
    static const char *const folders[] = {"/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"};
    char folder[SYS_PATH_ROOM], real[SYS_PATH_ROOM], known[SYS_PATH_ROOM], *end;
    const char *name = sys_last_name(path);
    long number = strtol(name, &end, 10);
    if (*name < '0' || *name > '9' || *end || number > INT32_MAX ||
        !realpath(sys_folder_of(path, folder), real))
        return -1;
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        if (realpath(folders[i], known) && strcmp(real, known) == 0)
            return (int)number;
    return -1;
}

/* One by one, since the last link may lead to a descriptor, or to no file yet. */
static bool follow_links(char *path)
{
    for (int links = 0; links < MOST_LINKS; links++) {
        char content[SYS_PATH_ROOM];
        ssize_t length = descriptor_named(path) < 0 ? readlink(path, content, sizeof content) : -1;
        if (length <= 0)
            return true;
        size_t kept = *content == '/' ? 0 : (size_t)(sys_last_name(path) - path);
        errno = ENAMETOOLONG;
        if (kept + (size_t)length >= SYS_PATH_ROOM)
            return false;
        memcpy(path + kept, content, (size_t)length);
        path[kept + (size_t)length] = '\0';
    }
    errno = ELOOP;
    return false;
}

bool sys_find_target(sys_target *target, const char *path)
{
    *target = (sys_target){.kind = SYS_FILE, .regular = true};
    errno = *path ? ENAMETOOLONG : ENOENT;
    if (!*path || snprintf(target->path, SYS_PATH_ROOM, "%s", path) >= SYS_PATH_ROOM ||
        !follow_links(target->path))
        return false;
    int descriptor = descriptor_named(target->path);
    if (descriptor >= 0) {
        sys_target_of_descriptor(target, descriptor);
        return true;
    }
    struct stat about;
    char folder[SYS_PATH_ROOM];
    target->exists = stat(path, &about) == 0;
    if (!target->exists && (errno != ENOENT || stat(sys_folder_of(target->path, folder), &about) != 0))
        return false;
    identify(target, &about);
    if (target->exists && !S_ISREG(about.st_mode)) {
        target->kind = SYS_DEVICE;
        target->regular = false;
        (void)snprintf(target->path, SYS_PATH_ROOM, "%s", path);
    }
    return true;
}

bool sys_is_same_file(const sys_target *a, const sys_target *b)
{
    return a->regular && b->regular && a->exists == b->exists && a->device == b->device &&
           a->number == b->number &&
           (a->exists || strcmp(sys_last_name(a->path), sys_last_name(b->path)) == 0);
}

bool sys_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}
