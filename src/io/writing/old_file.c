#include "io/writing/old_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "io/reading/files.h"

#include "system/system.h"

static bool note_record(io_old_file *old, const ludex_record *record, const ludex_allocator *allocator)
{
    bool assumed;
    const char *encoding = ludex_record_encoding(record, &assumed);
    if (strcmp(encoding, "ASCII") != 0) {
        if (!*old->encoding)
            (void)snprintf(old->encoding, sizeof old->encoding, "%s", encoding);
        old->mixes_encodings |= strcmp(old->encoding, encoding) != 0;
    }
    old->has_valid_record |= ludex_record_is_valid(record);
    ludex_text bytes = ludex_record_bytes(record);
    old->last.length = 0;
    return io_append(allocator, &old->last, bytes.data, bytes.length) &&
           io_append(allocator, &old->last, "\n", 1);
}

ludex_status io_examine_file(io_old_file *old, const char *path, ludex_parser *parser,
                             const ludex_allocator *allocator)
{
    ludex_source source = {.size = sizeof source};
    ludex_reader *reader;
    ludex_record *record;
    *old = (io_old_file){0};
    ludex_status status = io_open_file(&source, path, allocator);
    if (status != LUDEX_OK || (status = ludex_reader_open_source(&reader, &source, allocator)) != LUDEX_OK)
        return status;
    while (status == LUDEX_OK && (status = ludex_reader_next(reader, parser, &record)) == LUDEX_OK)
        status = note_record(old, record, allocator) ? LUDEX_OK : LUDEX_NO_MEMORY;
    old->codec = io_codec_of_source(&source);
    old->mark = ludex_reader_mark(reader);
    if (status == LUDEX_END && *ludex_source_file_warning(&source))
        status = LUDEX_DAMAGED;
    ludex_reader_close(reader);
    return status == LUDEX_END ? LUDEX_OK : status;
}

bool io_copy_file(const char *path, int descriptor)
{
    char part[32 << 10];
    sys_input old;
    if (!sys_open_input(&old, path))
        return false;
    bool copied = true;
    for (size_t length = 1; copied && length;)
        copied = sys_read(&old, part, sizeof part, &length) && sys_write(descriptor, part, length);
    int cause = errno;
    sys_close_input(&old);
    errno = cause;
    return copied;
}

static bool separates(ludex_parser *parser, ludex_text last, const char *separator, ludex_text next,
                      const ludex_allocator *allocator)
{
    io_bytes joined = {0};
    ludex_reader *reader = NULL;
    ludex_record *record;
    bool whole = false;
    if (io_append(allocator, &joined, last.data, last.length) &&
        io_append(allocator, &joined, separator, strlen(separator)) &&
        io_append(allocator, &joined, next.data, next.length))
        ludex_reader_open(&reader, joined.data, joined.length, allocator);
    while (!whole && ludex_reader_next(reader, parser, &record) == LUDEX_OK) {
        /* A separator may be a line that opens the next record. */
        const char *start = ludex_record_bytes(record).data;
        whole = start == joined.data + joined.length - next.length ||
                (start == joined.data + last.length &&
                 ludex_record_bytes(record).length + 1 >= joined.length - last.length);
    }
    ludex_reader_close(reader);
    io_free_bytes(allocator, &joined);
    return whole;
}

const char *io_find_separator(ludex_parser *parser, const ludex_notation *notation, ludex_text last,
                              ludex_text next, const ludex_allocator *allocator)
{
    const char *separator = notation ? ludex_notation_separator(notation, 0) : "";
    if (separates(parser, last, separator, next, allocator))
        return separator;
    if (separates(parser, last, "\n", next, allocator))
        return "\n";
    for (size_t i = 1; (separator = ludex_notation_separator(notation, i)); i++)
        if (separates(parser, last, separator, next, allocator))
            break;
    return separator;
}
