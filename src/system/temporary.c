#include "system/temporary.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_ATTEMPTS = 1000 };

/* The mark must differ from that of any other list, also of a dead process that had the same number. */
void sys_name_temporaries_after_targets(sys_temporaries *list)
{
    const uint64_t ingredients[] = {sys_process_number(), (uintptr_t)list, (uint64_t)time(NULL),
                                    (uint64_t)clock()};
    uint64_t mixed = 0;
    for (size_t i = 0; i < sizeof ingredients / sizeof *ingredients; i++)
        mixed = (mixed ^ ingredients[i]) * UINT64_C(0x9E3779B97F4A7C15);
    list->mark = (unsigned)(mixed >> 32) | 1;
}

bool sys_take_temporary_name(sys_output *output, size_t folder_length,
                             bool (*take)(sys_output *, const char *name))
{
    sys_temporaries *list = output->temporaries;
    const char *path = output->path;
    size_t room = strlen(path) + sizeof ".ludex-4294967295-4294967295";
    sys_temporary *temporary = malloc(sizeof *temporary + room);
    for (int attempt = 0; temporary && attempt < (list->mark ? 1 : MOST_ATTEMPTS); attempt++) {
        if (list->mark)
            (void)snprintf(temporary->path, room, "%.*s.ludex-%08x-%s", (int)folder_length, path, list->mark,
                           path + folder_length);
        else
            (void)snprintf(temporary->path, room, "%.*s.ludex-%u-%u", (int)folder_length, path,
                           sys_process_number(), list->names_tried++);
        if (take(output, temporary->path)) {
            temporary->unfinished = true;
            temporary->next = list->first;
            list->first = output->temporary = temporary;
            return true;
        }
        if (errno != EEXIST)
            break;
    }
    int cause = errno;
    free(temporary);
    errno = cause;
    return false;
}

void sys_remove_temporary(sys_temporary *temporary)
{
    if (temporary && atomic_exchange(&temporary->unfinished, false))
        sys_remove_file(temporary->path);
}

void sys_remove_temporaries(sys_temporaries *list)
{
    for (sys_temporary *temporary = list->first; temporary; temporary = temporary->next)
        sys_remove_temporary(temporary);
}

void sys_free_temporaries(sys_temporaries *list)
{
    for (sys_temporary *temporary = atomic_exchange(&list->first, NULL), *next; temporary; temporary = next) {
        next = temporary->next;
        free(temporary);
    }
}
