/* An output that is compressed if its name says so. A function that returns false leaves the cause in errno.
 */
#ifndef LUDEX_IO_OUTPUT_H
#define LUDEX_IO_OUTPUT_H

#include "io/codecs/codecs.h"
#include "system/system.h"

typedef struct io_output {
    sys_output file;
    const io_codec *codec; /* NULL for plain text. */
    void *compressor;      /* NULL between two members of the archive. */
} io_output;

/* The codec that a file's name asks for, or NULL. Its `open` is NULL if the build lacks it. */
const io_codec *io_codec_for_path(const char *path);
/* `last` ends a member of the archive, and frees the compressor. More members may follow. */
bool io_write(io_output *output, const char *bytes, size_t length, bool last);
/* As sys_close_output. */
bool io_close_output(io_output *output, bool keep);

#endif
