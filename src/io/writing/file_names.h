/* Making any text part of a file's name. The rules are the same on every system, so that files can move. */
#ifndef LUDEX_IO_FILE_NAMES_H
#define LUDEX_IO_FILE_NAMES_H

#include "system/system.h"

/* A path that is being made. Zeroed is empty. */
typedef struct io_path {
    size_t length;
    size_t name_start; /* Of the last name in it. */
    bool has_value;    /* That name holds a value. */
    bool too_long;
    char text[SYS_PATH_ROOM];
} io_path;

/* Appends a character of the user's own, which may end a folder's name. NUL ends the path. */
void io_put_in_path(io_path *path, char character);
/* Appends about `room` bytes of UTF-8 at most, and nothing that has a meaning in a path. */
void io_put_value(io_path *path, const char *value, size_t room);

/* Of an ASCII letter, whatever the locale. */
static inline char io_lower_case(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

#endif
