/* The bytes before decompression: a file's, or those of a stream of the caller's. */
#ifndef LUDEX_IO_INPUT_H
#define LUDEX_IO_INPUT_H

#include "ludex.h"
#include "system/system.h"

enum { IO_MESSAGE_ROOM = 200 };

typedef struct io_input {
    sys_input file;      /* Zeroed for a stream. */
    ludex_source stream; /* Zeroed for a file. */
    char error[IO_MESSAGE_ROOM];
} io_input;

ludex_status io_read(io_input *input, void *buffer, size_t capacity, size_t *length);
bool io_wait(const io_input *input, unsigned milliseconds);
void io_close(const io_input *input);
/* Keeps words for errno, and returns LUDEX_IO_ERROR. */
ludex_status io_fail_with_errno(io_input *input);

#endif
