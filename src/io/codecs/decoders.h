/* Threads that decode the coming frames of a zstd file. They only make reading faster: a frame that is
 * damaged or very large is left to the stream's own decoder, so the text and its errors are the same without
 * them. */
#ifndef LUDEX_IO_DECODERS_H
#define LUDEX_IO_DECODERS_H

#include "ludex.h"
#include "system/system.h"

typedef struct io_decoders io_decoders;

/* They decode no frame that ends after `limit`. NULL, which the others accept, if they cannot be had. */
io_decoders *io_decoders_start(const sys_input *input, unsigned threads, uint64_t limit);
void io_decoders_stop(io_decoders *decoders);

/* The text of some frames from `offset` to *next, which lasts until the next call. False if the caller must
 * decode the frame there. Offsets must grow from call to call. */
bool io_decoders_take(io_decoders *decoders, uint64_t offset, ludex_text *text, uint64_t *next);

#endif
