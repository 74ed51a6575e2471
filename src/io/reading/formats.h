/* Telling a file's format from its first bytes. */
#ifndef LUDEX_IO_FORMATS_H
#define LUDEX_IO_FORMATS_H

#include "ludex.h"

/* How many of them are examined. */
enum { IO_HEAD_SIZE = 512 };

/* The name of its compression, as ludex_path_compression gives it, or NULL. */
const char *io_compression_of(const uint8_t *head, size_t length);
/* Whether it is an archive, or compressed in a way that only libarchive undoes. */
bool io_looks_packed(const uint8_t *head, size_t length);
/* Why such a file is not read, or NULL for text. */
const char *io_refusal_for(const uint8_t *head, size_t length);
/* Whether a whole file can be read as it is. */
bool io_is_plain_text(const uint8_t *bytes, size_t length);

#endif
