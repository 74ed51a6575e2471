/* A file that is there already, and that will be rewritten or added to. */
#ifndef LUDEX_IO_OLD_FILE_H
#define LUDEX_IO_OLD_FILE_H

#include "io/codecs/codecs.h"
#include "io/memory.h"

enum { IO_ENCODING_ROOM = 48 };

typedef struct io_old_file {
    const io_codec *codec;           /* By its first bytes; NULL for plain text. */
    const char *mark;                /* As ludex_reader_mark gives it. */
    char encoding[IO_ENCODING_ROOM]; /* That of the first record which shows one, or "". */
    bool mixes_encodings;
    bool has_valid_record;
    io_bytes last; /* The last record's bytes and a line end; empty if there is none. */
} io_old_file;

/* Reads all its records. Whatever the status, the caller frees `last`. */
ludex_status io_examine_file(io_old_file *old, const char *path, ludex_parser *parser,
                             const ludex_allocator *allocator);
/* Copies a file's bytes as they are, since archives can be joined end to end. False leaves the cause in
 * errno. */
bool io_copy_file(const char *path, int descriptor);
/* What must stand between `last`, which ends in a line end, and `next`, for the parser to read `next` as a
 * record of its own. NULL if nothing does. The notation is NULL for JSON. */
const char *io_find_separator(ludex_parser *parser, const ludex_notation *notation, ludex_text last,
                              ludex_text next, const ludex_allocator *allocator);

/* file.c: the codec that a source from ludex_source_open_file has found it needs, or NULL. */
const io_codec *io_codec_of_source(const ludex_source *source);

#endif
