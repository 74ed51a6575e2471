/* The compressed formats that are read, behind one interface, and the ones that are only recognised. */
#ifndef LUDEX_IO_CODECS_H
#define LUDEX_IO_CODECS_H

#include "ludex.h"

typedef struct io_flow {
    const uint8_t *in;
    size_t in_left;
    char *out;
    size_t out_left;
} io_flow;

typedef enum io_step { IO_GOING, IO_MEMBER_ENDED, IO_CORRUPT, IO_NO_MEMORY } io_step;

typedef struct io_codec {
    const char *name;
    void *(*open)(void);
    /* Decompresses what it can. After the end of a member or frame, it starts on the next. */
    io_step (*step)(void *state, io_flow *flow);
    void (*close)(void *state);
} io_codec;

/* The first bytes that tell a format. */
enum { IO_HEAD_SIZE = 512 };

/* NULL for anything that is not compressed in a way that is read. */
const io_codec *io_codec_for(const uint8_t *head, size_t length);

/* Why such a file is not read, or NULL for text. */
const char *io_refusal_for(const uint8_t *head, size_t length);

#endif
