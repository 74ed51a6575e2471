/* The compressed formats behind one interface. */
#ifndef LUDEX_IO_CODECS_H
#define LUDEX_IO_CODECS_H

#include <limits.h>

#include "ludex.h"

typedef struct io_flow {
    const uint8_t *in;
    size_t in_left;
    char *out;
    size_t out_left;
    enum { IO_DECOMPRESS, IO_COMPRESS, IO_FINISH } action; /* IO_FINISH compresses the last input. */
} io_flow;

typedef enum io_step { IO_GOING, IO_MEMBER_ENDED, IO_CORRUPT, IO_NEEDS_DICTIONARY, IO_NO_MEMORY } io_step;

typedef struct io_codec {
    const char *name;
    void *(*open)(bool compressing); /* NULL if the build lacks this codec. */
    /* Moves some bytes. A decompressor goes on to the next member or frame by itself. */
    io_step (*step)(void *state, io_flow *flow);
    void (*close)(void *state, bool compressing);
    const char *member_mark; /* How a member starts, if other bytes may follow the last one. */
    /* For a format of independent frames: the length of their text, or SIZE_MAX if they cannot be decoded. */
    size_t (*decode_whole)(const uint8_t *packed, size_t length, char *text, size_t capacity);
} io_codec;

extern const io_codec io_zstd, io_gzip, io_bzip2;

/* The codec of a name from ludex_path_compression; NULL if there is none. */
const io_codec *io_codec_named(const char *name);

static inline void io_advance(io_flow *flow, size_t taken, size_t given)
{
    flow->in += taken;
    flow->in_left -= taken;
    flow->out += given;
    flow->out_left -= given;
}

static inline unsigned io_at_most_uint(size_t size)
{
    return size < UINT_MAX ? (unsigned)size : UINT_MAX;
}

#endif
