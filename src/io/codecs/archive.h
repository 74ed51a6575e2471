/* The text within a compressed file. */
#ifndef LUDEX_IO_ARCHIVE_H
#define LUDEX_IO_ARCHIVE_H

#include "io/codecs/codecs.h"
#include "io/codecs/decoders.h"
#include "io/reading/input.h"

enum { IO_PACKED_SIZE = 128 << 10 };

typedef struct io_archive {
    io_input *input; /* It keeps the words for any failure. */
    const io_codec *codec;
    void *state;
    unsigned threads; /* For the frames of a zstd file. */
    io_decoders *decoders;
    ludex_text decoded; /* What they have given that is not yet read. */

    io_flow flow;           /* Its input is what is left of `packed`. */
    _Atomic uint64_t taken; /* The offset of the byte after that. */
    bool at_end, within_member, after_member;
    bool holds_text; /* The codec may have more to give without more input. */
    /* A selection ends `extra` bytes of text after the member that starts at `end`. */
    uint64_t end, extra;

    char warning[IO_MESSAGE_ROOM];
    uint8_t packed[IO_PACKED_SIZE];
} io_archive;

/* `head` is what has been read of the input. Set `input` and `codec` first. */
ludex_status io_archive_open(io_archive *archive, const uint8_t *head, size_t length);
void io_archive_close(io_archive *archive);

/* As a ludex_source's functions, but a failure may come together with the last bytes before it. */
ludex_status io_archive_read(io_archive *archive, char *buffer, size_t capacity, size_t *length);
bool io_archive_wait(const io_archive *archive, unsigned milliseconds);
ludex_status io_archive_select(io_archive *archive, uint64_t start, uint64_t end, uint64_t extra);

#endif
