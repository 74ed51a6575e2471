/* What one file, the files of a path, and a reader over those know of each other. */
#ifndef LUDEX_IO_FILES_H
#define LUDEX_IO_FILES_H

#include "ludex.h"

/* file.c: as ludex_source_open_file, for one file. */
ludex_status io_open_file(ludex_source *source, const char *path, const ludex_allocator *allocator);
/* Whether such a source holds what only libarchive reads, by its first bytes or because the caller says so.
 * If it does, it then gives those bytes, and does not refuse them. */
bool io_is_packed(const ludex_source *source, bool is_sure);

/* files.c: from now on, only the files of this notation are given. */
void io_choose_files(ludex_files *files, const ludex_notation *only);

#endif
