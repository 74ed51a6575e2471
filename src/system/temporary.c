#include "system/temporary.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ATTEMPTS = 1000 };

/* Lets `take` create what has this name, and puts that on the list. NULL on failure. */
static sys_temporary *add_temporary(sys_temporaries *list, const char *name, sys_name_taker *take,
                                    sys_output *output)
{
    size_t size = strlen(name) + 1;
    sys_temporary *temporary = malloc(sizeof *temporary + size);
    if (temporary && take(output, name)) {
        memcpy(temporary->path, name, size);
        temporary->unfinished = true;
        temporary->next = list->first;
        list->first = temporary;
        return temporary;
    }
    int cause = errno;
    free(temporary);
    errno = cause;
    return NULL;
}

static sys_temporary *add_hidden(sys_temporaries *list, const char *folder, size_t folder_length,
                                 sys_name_taker *take, sys_output *output)
{
    sys_temporary *temporary = NULL;
    errno = EEXIST;
    for (int attempt = 0; !temporary && errno == EEXIST && attempt < MOST_ATTEMPTS; attempt++) {
        char name[SYS_PATH_ROOM + sizeof ".ludex-4294967295-4294967295"];
        (void)snprintf(name, sizeof name, "%.*s.ludex-%u-%u", (int)folder_length, folder,
                       sys_process_number(), list->names_tried++);
        temporary = add_temporary(list, name, take, output);
    }
    return temporary;
}

bool sys_take_temporary_name(sys_output *output, const char *name, size_t folder_length, sys_name_taker *take)
{
    output->temporary = name ? add_temporary(output->temporaries, name, take, output)
                             : add_hidden(output->temporaries, output->path, folder_length, take, output);
    return output->temporary;
}

static bool take_folder_name(sys_output *nothing, const char *name)
{
    (void)nothing;
    return sys_make_folder(name);
}

const char *sys_make_hidden_folder(sys_temporaries *list, const char *parent, size_t length)
{
    const sys_temporary *folder = add_hidden(list, parent, length, take_folder_name, NULL);
    return folder ? folder->path : NULL;
}

bool sys_make_temporary_folder(sys_temporaries *list, const char *path)
{
    return add_temporary(list, path, take_folder_name, NULL);
}

void sys_remove_temporary(sys_temporary *temporary)
{
    if (temporary && atomic_exchange(&temporary->unfinished, false))
        sys_remove_name(temporary->path);
}

/* The newest come first, so a folder is empty by the time that its turn comes. */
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
