#include "io/codecs/frames.h"

#define FRAME_MAGIC 0xFD2FB528U

enum {
    PZSTD_MAGIC = 0x184D2A50, /* One of the 16 that start a skippable frame. */
    PZSTD_HEADER_SIZE = 12,
    BLOCK_HEADER_SIZE = 3,
    REPEATED_BYTE_BLOCK = 1,
    CHECKSUM_SIZE = 4
};

/* A little-endian number of up to four bytes; UINT64_MAX past the end of the file. */
static uint64_t number_at(const sys_input *input, uint64_t offset, size_t size)
{
    uint8_t bytes[4] = {0};
    size_t length;
    if (!sys_read_at(input, offset, bytes, size, &length) || length < size)
        return UINT64_MAX;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool is_skippable(uint64_t magic)
{
    return (magic & ~(uint64_t)0xF) == PZSTD_MAGIC;
}

static uint64_t end_of_blocks(const sys_input *input, uint64_t offset, uint64_t limit)
{
    static const uint8_t dictionary_sizes[] = {0, 1, 2, 4}, content_sizes[] = {0, 2, 4, 8};
    uint64_t flags = number_at(input, offset + 4, 1);
    bool single_segment = flags & 0x20, has_checksum = flags & 4;
    size_t content_size = content_sizes[flags >> 6 & 3];
    offset +=
        5U + !single_segment + dictionary_sizes[flags & 3] + (content_size ? content_size : single_segment);
    for (bool last = false; !last;) {
        uint64_t header = offset < limit ? number_at(input, offset, BLOCK_HEADER_SIZE) : UINT64_MAX;
        /* A header of zeros is valid, but a run of them is a hole in the file. */
        if (header == UINT64_MAX || (header == 0 && number_at(input, offset + BLOCK_HEADER_SIZE, 4) == 0))
            return UINT64_MAX;
        last = header & 1;
        offset += BLOCK_HEADER_SIZE + ((header >> 1 & 3) == REPEATED_BYTE_BLOCK ? 1 : header >> 3);
    }
    return offset + (has_checksum ? CHECKSUM_SIZE : 0);
}

/* pzstd puts a skippable frame before each frame, which holds its size. The two count as one here. */
static bool has_pzstd_header(const sys_input *input, uint64_t offset)
{
    return number_at(input, offset, 4) == PZSTD_MAGIC && number_at(input, offset + 4, 4) == 4 &&
           number_at(input, offset + PZSTD_HEADER_SIZE, 4) == FRAME_MAGIC;
}

uint64_t io_frame_end(const sys_input *input, uint64_t offset, uint64_t limit)
{
    uint64_t magic = number_at(input, offset, 4), end = UINT64_MAX;
    limit = limit < input->size ? limit : input->size;
    if (has_pzstd_header(input, offset))
        end = offset + PZSTD_HEADER_SIZE + number_at(input, offset + 8, 4);
    else if (is_skippable(magic) && offset + 8 <= limit)
        end = offset + 8 + number_at(input, offset + 4, 4);
    else if (magic == FRAME_MAGIC)
        end = end_of_blocks(input, offset, limit);
    return end <= limit ? end : 0;
}

bool io_skip_frames(const sys_input *input, uint64_t *offset, uint64_t target)
{
    while (*offset < target && *offset < input->size) {
        bool padding = number_at(input, *offset, 1) == 0;
        uint64_t end = padding ? *offset + 1 : io_frame_end(input, *offset, UINT64_MAX);
        if (!end)
            return false;
        *offset = end;
    }
    return true;
}

bool io_has_many_frames(const sys_input *input)
{
    size_t count = 0;
    for (uint64_t offset = 0; count < 2 && number_at(input, offset, 4) != UINT64_MAX;) {
        /* pzstd may have had text for one frame only, and repacking that would not help. */
        count += has_pzstd_header(input, offset) ? 2 : number_at(input, offset, 4) == FRAME_MAGIC;
        if (!io_skip_frames(input, &offset, offset + 1))
            break;
    }
    return count >= 2;
}
