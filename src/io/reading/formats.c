#include "io/reading/formats.h"

#include <string.h>

static bool has_bytes(const uint8_t *head, size_t length, size_t offset, const char *bytes)
{
    return length >= offset + strlen(bytes) && memcmp(head + offset, bytes, strlen(bytes)) == 0;
}

const char *io_compression_of(const uint8_t *head, size_t length)
{
    bool skippable_frame = has_bytes(head, length, 1, "\x2A\x4D\x18") && head[0] >> 4 == 5;
    if (skippable_frame || has_bytes(head, length, 0, "\x28\xB5\x2F\xFD"))
        return "zstd";
    if (has_bytes(head, length, 0, "\x1F\x8B"))
        return "gzip";
    /* "BZh9" alone could start a hand, so a block or the end of the stream must follow. */
    bool block = has_bytes(head, length, 4, "1AY&") || has_bytes(head, length, 4, "\x17\x72\x45\x38");
    return block && has_bytes(head, length, 0, "BZh") ? "bzip2" : NULL;
}

/* Binary data has control characters of many kinds. NULs alone are damage, which costs one record. */
static bool looks_binary(const uint8_t *head, size_t length)
{
    /* A file that starts with a line of text is text, whatever damage follows. */
    size_t printable = 0;
    while (printable < length && head[printable] >= ' ' && head[printable] < 0x7F)
        printable++;
    if (printable && printable < length && (head[printable] == '\n' || head[printable] == '\r'))
        return false;

    uint32_t kinds = 0;
    size_t controls = 0, distinct = 0;
    for (size_t i = 0; i < length; i++) {
        if (head[i] >= ' ' || (head[i] >= '\t' && head[i] <= '\r'))
            continue;
        controls++;
        distinct += !(kinds >> head[i] & 1);
        kinds |= 1U << head[i];
    }
    return distinct >= 5 && controls >= 12;
}

static bool looks_like_bare_utf16(const uint8_t *head, size_t length)
{
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < length; i++)
        zeros[i % 2] += head[i] == 0;
    return length >= 8 && (!zeros[0] || !zeros[1]) && (zeros[0] + zeros[1]) * 5 > length * 2;
}

bool io_looks_packed(const uint8_t *head, size_t length)
{
    static const char *const marks[] = {"PK\x03\x04", "\xFD\x37zXZ", "7z\xBC\xAF", "\x04\x22\x4D\x18"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (has_bytes(head, length, 0, marks[i]))
            return true;
    return has_bytes(head, length, 257, "ustar") && head[256] == 0;
}

const char *io_refusal_for(const uint8_t *head, size_t length)
{
    if (io_looks_packed(head, length) || io_compression_of(head, length))
        return "this is an archive within an archive, or under the name of a file of records; unpack or "
               "rename it";
    if (has_bytes(head, length, 0, "Rar!\x1A"))
        return "this is a rar archive; unpack it first";
    if (has_bytes(head, length, 0, "%PDF-"))
        return "this is a PDF file, not text";
    if (has_bytes(head, length, 0, "\xFF\xFE") || has_bytes(head, length, 0, "\xFE\xFF"))
        return NULL;
    if (looks_like_bare_utf16(head, length))
        return "this looks like UTF-16 without a byte order mark; convert it with iconv";
    return looks_binary(head, length) ? "this is a binary file, not text" : NULL;
}

bool io_is_plain_text(const uint8_t *bytes, size_t length)
{
    return !io_refusal_for(bytes, length < IO_HEAD_SIZE ? length : IO_HEAD_SIZE);
}
