#include "io/writing/staging.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool is_separator(char character)
{
    return character && strchr(SYS_SEPARATORS, character);
}

/* Finds the last folder on the way to a file that exists. *length is that of its path, with the separator. */
static bool find_nearest_folder(const char *path, size_t *length, sys_target *folder)
{
    for (*length = strlen(path);; --*length) {
        while (*length && !is_separator(path[*length - 1]))
            --*length;
        /* The target of a file that does not exist identifies its folder. */
        char probe[SYS_PATH_ROOM + sizeof ".ludex-probe"];
        (void)snprintf(probe, sizeof probe, "%.*s.ludex-probe", (int)*length, path);
        if (sys_find_target(folder, probe))
            return true;
        if (errno != ENOENT || !*length)
            return false;
    }
}

bool io_find_future_target(sys_target *target, const char *path)
{
    if (sys_find_target(target, path))
        return true;
    if (errno != ENOENT)
        return false;
    *target = (sys_target){.kind = SYS_FILE};
    (void)snprintf(target->path, sizeof target->path, "%s", path);
    return true;
}

/* Makes each folder of the path that ends after its first `known` bytes. */
static bool make_folders_after(char *path, size_t known, sys_temporaries *temporaries)
{
    bool made = true;
    for (char *end = path + known; made && *end && (end = strpbrk(end + 1, SYS_SEPARATORS));) {
        char separator = *end;
        *end = '\0';
        made = temporaries ? sys_make_temporary_folder(temporaries, path) || errno == EEXIST
                           : sys_make_folder(path) || errno == EEXIST;
        *end = separator;
    }
    return made;
}

bool io_make_folders(const char *path)
{
    char copy[SYS_PATH_ROOM];
    (void)snprintf(copy, sizeof copy, "%s", path);
    return make_folders_after(copy, 0, NULL);
}

/* NULL on failure. */
static const char *hidden_folder_on(io_staging *staging, uint64_t device, const char *parent, size_t length)
{
    size_t i = 0;
    while (i < staging->folder_count && staging->folders[i].device != device)
        i++;
    errno = EXDEV;
    if (i == sizeof staging->folders / sizeof *staging->folders)
        return NULL;
    if (i == staging->folder_count) {
        staging->folders[i].device = device;
        staging->folders[i].path = sys_make_hidden_folder(&staging->temporaries, parent, length);
        staging->folder_count += staging->folders[i].path != NULL;
    }
    return staging->folders[i].path;
}

bool io_open_staged(io_staging *staging, sys_output *output, const sys_target *target)
{
    if (target->kind != SYS_FILE)
        return sys_open_output(output, target, &staging->temporaries, NULL);
    *output = (sys_output){.descriptor = -1};
    sys_target folder;
    size_t length;
    const char *hidden;
    if (!find_nearest_folder(target->path, &length, &folder) ||
        !(hidden = hidden_folder_on(staging, folder.device, target->path, length)))
        return false;
    char name[SYS_PATH_ROOM];
    errno = ENAMETOOLONG;
    if (snprintf(name, sizeof name, "%s/%" PRIx64 "/%s", hidden, folder.number, target->path + length) >=
        SYS_PATH_ROOM)
        return false;
    /* ".." would lead out of the hidden folder. */
    for (char *dots = name + strlen(hidden); (dots = strstr(dots, "..")); dots++)
        if (is_separator(dots[-1]) && is_separator(dots[2]))
            *dots = '~';
    return make_folders_after(name, strlen(hidden), &staging->temporaries) &&
           sys_open_output(output, target, &staging->temporaries, name);
}
