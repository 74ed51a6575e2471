/* The hidden names of files that are still being written, which every system's output.c needs. */
#ifndef LUDEX_SYSTEM_TEMPORARY_H
#define LUDEX_SYSTEM_TEMPORARY_H

#include "system/system.h"

struct sys_temporary {
    atomic_bool unfinished; /* A signal must remove it. */
    sys_temporary *next;
    char path[];
};

/* Offers `take` names in the folder that the first `folder_length` bytes of the output's path name, until it
 * takes one or fails with another errno than EEXIST. */
bool sys_take_temporary_name(sys_output *output, size_t folder_length,
                             bool (*take)(sys_output *, const char *name));
/* Removes the file, unless it is finished. Accepts NULL. */
void sys_remove_temporary(sys_temporary *temporary);

/* Each system gives these. */
void sys_remove_file(const char *path);
unsigned sys_process_number(void);

#endif
