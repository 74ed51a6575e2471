/* The hidden names of files that are still being written, which every system's output.c needs. */
#ifndef LUDEX_SYSTEM_TEMPORARY_H
#define LUDEX_SYSTEM_TEMPORARY_H

#include "system/system.h"

struct sys_temporary {
    atomic_bool unfinished; /* A signal must remove it. */
    sys_temporary *next;
    char path[];
};

/* Creates something of this name, or fails with EEXIST. */
typedef bool sys_name_taker(sys_output *output, const char *name);

/* Offers `take` the name; or if that is NULL, hidden names in the folder that the first `folder_length` bytes
 * of the output's path name, until it takes one. */
bool sys_take_temporary_name(sys_output *output, const char *name, size_t folder_length,
                             sys_name_taker *take);
/* Removes the file, unless it is finished. Accepts NULL. */
void sys_remove_temporary(sys_temporary *temporary);

/* Each system gives these. The first removes a file or an empty folder. */
void sys_remove_name(const char *path);
unsigned sys_process_number(void);

#endif
