/* A file or standard input as a source, decompressed if its first bytes say so. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "io/codecs/archive.h"
#include "io/reading/files.h"
#include "io/reading/formats.h"
#include "io/writing/old_file.h"

/* How long to wait for the rest of the head, once it has a whole line or a format's mark. */
enum { HEAD_PATIENCE_MILLISECONDS = 20, LONGEST_FORMAT_MARK = 10 };

typedef struct file_source {
    ludex_allocator allocator;
    io_input input;
    bool examined, at_end;
    bool is_packed, may_be_packed; /* libarchive will read it; it may, if the first bytes say so. */
    const char *named_compression;
    ludex_status failure; /* It is reported once the bytes before it have been read. */
    size_t head_length, head_given;
    uint8_t head[IO_HEAD_SIZE];
    io_archive archive; /* Its `taken` serves a plain file too, which has no codec. */
} file_source;

static ludex_status read_text(file_source *file, void *buffer, size_t capacity, size_t *length)
{
    *length = 0;
    if (file->archive.codec)
        return io_archive_read(&file->archive, buffer, capacity, length);
    ludex_status status = file->at_end ? LUDEX_OK : io_read(&file->input, buffer, capacity, length);
    file->at_end = *length == 0;
    file->archive.taken += *length;
    return status;
}

static bool wait_for_text(file_source *file, unsigned milliseconds)
{
    return file->archive.codec ? io_archive_wait(&file->archive, milliseconds)
                               : file->at_end || io_wait(&file->input, milliseconds);
}

static ludex_status fill_head(file_source *file)
{
    ludex_status status = LUDEX_OK;
    file->head_length = 0;
    for (size_t length = 1; status == LUDEX_OK && length && file->head_length < IO_HEAD_SIZE;) {
        bool enough = file->head_length >= LONGEST_FORMAT_MARK || memchr(file->head, '\n', file->head_length);
        if (enough && !wait_for_text(file, HEAD_PATIENCE_MILLISECONDS))
            break;
        status = read_text(file, file->head + file->head_length, IO_HEAD_SIZE - file->head_length, &length);
        file->head_length += length;
    }
    return status;
}

/* Fills `head` with the first bytes of text, from within the archive if the file is one. */
static ludex_status examine_head(file_source *file)
{
    io_archive *archive = &file->archive;
    ludex_status status = fill_head(file);
    if (status == LUDEX_OK && !file->head_length && file->named_compression) {
        (void)snprintf(file->input.error, sizeof file->input.error,
                       "the file is empty, which no %s archive is; did its download fail?",
                       file->named_compression);
        return LUDEX_DAMAGED;
    }
    if (status == LUDEX_OK &&
        (archive->codec = io_codec_named(io_compression_of(file->head, file->head_length)))) {
        status = io_archive_open(archive, file->head, file->head_length);
        file->head_length = 0;
        status = status == LUDEX_OK ? fill_head(file) : status;
    }
    file->is_packed |= file->may_be_packed && io_looks_packed(file->head, file->head_length);
    const char *refusal = file->is_packed ? NULL : io_refusal_for(file->head, file->head_length);
    if (!refusal)
        return status;
    file->head_length = 0;
    (void)snprintf(file->input.error, sizeof file->input.error, "%s", refusal);
    return LUDEX_DAMAGED;
}

static file_source *examined(void *context)
{
    file_source *file = context;
    if (!file->examined)
        file->failure = examine_head(file);
    file->examined = true;
    return file;
}

static ludex_status read_file(void *context, char *buffer, size_t capacity, size_t *length)
{
    file_source *file = examined(context);
    size_t head_left = file->head_length - file->head_given;
    *length = capacity < head_left ? capacity : head_left;
    memcpy(buffer, file->head + file->head_given, *length);
    file->head_given += *length;
    if (!head_left && file->failure == LUDEX_OK)
        file->failure = read_text(file, buffer, capacity, length);
    return *length ? LUDEX_OK : file->failure;
}

static bool wait_for_file(void *context, unsigned milliseconds)
{
    file_source *file = context;
    return file->head_given < file->head_length || file->failure != LUDEX_OK ||
           wait_for_text(file, milliseconds);
}

static ludex_status seek_file(void *context, uint64_t offset)
{
    file_source *file = examined(context);
    if (file->archive.codec || !file->input.file.regular)
        return LUDEX_UNSUPPORTED;
    offset = offset < file->input.file.size ? offset : file->input.file.size;
    if (!sys_seek(&file->input.file, offset))
        return io_fail_with_errno(&file->input);
    file->head_given = file->head_length;
    file->at_end = false;
    file->archive.taken = offset;
    return file->failure;
}

static ludex_status select_frames(void *context, uint64_t start, uint64_t end, uint64_t extra)
{
    file_source *file = examined(context);
    ludex_status status =
        file->archive.state ? io_archive_select(&file->archive, start, end, extra) : LUDEX_UNSUPPORTED;
    if (status != LUDEX_UNSUPPORTED) {
        file->head_given = file->head_length;
        file->failure = status;
    }
    return status;
}

static const char *describe_failure(void *context)
{
    return ((file_source *)context)->input.error;
}

static bool is_decompressing(void *context)
{
    const io_archive *archive = &((file_source *)context)->archive;
    return archive->codec && !archive->decoded.length;
}

static void close_file(void *context)
{
    file_source *file = context;
    io_archive_close(&file->archive);
    io_close(&file->input);
    ludex_allocator allocator = file->allocator;
    io_release(&allocator, file, sizeof *file);
}

static file_source *new_file(const ludex_allocator *allocator)
{
    file_source *file = io_allocate(allocator, sizeof *file);
    if (file) {
        memset(file, 0, offsetof(file_source, archive.packed));
        if (allocator)
            file->allocator = *allocator;
        file->archive.input = &file->input;
    }
    return file;
}

static ludex_status hand_out(file_source *file, ludex_source *source)
{
    *source = (ludex_source){.size = sizeof *source,
                             .context = file,
                             .read = read_file,
                             .seek = seek_file,
                             .error = describe_failure,
                             .close = close_file,
                             .is_costly = is_decompressing,
                             .wait = file->input.file.regular ? NULL : wait_for_file,
                             .select = select_frames};
    return LUDEX_OK;
}

ludex_status io_open_file(ludex_source *source, const char *path, const ludex_allocator *allocator)
{
    file_source *file = new_file(allocator);
    if (!file)
        return LUDEX_NO_MEMORY;
    ludex_text extension;
    file->named_compression = ludex_path_compression(path, &extension);
    if (sys_open_input(&file->input.file, path))
        return hand_out(file, source);
    int cause = errno;
    close_file(file);
    errno = cause;
    return LUDEX_IO_ERROR;
}

ludex_status ludex_source_open_stream(ludex_source *source, const ludex_source *stream,
                                      const ludex_allocator *allocator)
{
    if (!source || source->size != sizeof *source || !stream || stream->size != sizeof *stream ||
        !stream->read)
        return LUDEX_BAD_ARGUMENT;
    file_source *file = new_file(allocator);
    if (!file)
        return LUDEX_NO_MEMORY;
    file->input.stream = *stream;
    return hand_out(file, source);
}

static file_source *file_of(const ludex_source *source)
{
    return source && source->read == read_file ? source->context : NULL;
}

bool io_is_packed(const ludex_source *source, bool is_sure)
{
    file_source *file = file_of(source);
    file->may_be_packed = true;
    file->is_packed = is_sure;
    return examined(file)->is_packed;
}

const io_codec *io_codec_of_source(const ludex_source *source)
{
    return file_of(source) ? file_of(source)->archive.codec : NULL;
}

void ludex_source_file_threads(const ludex_source *source, unsigned threads)
{
    if (file_of(source))
        file_of(source)->archive.threads = threads;
}

void ludex_source_file_progress(const ludex_source *source, uint64_t *taken, uint64_t *size)
{
    const file_source *file = file_of(source);
    *taken = file ? file->archive.taken : 0;
    *size = file ? file->input.file.size : 0;
}

const char *ludex_source_file_warning(const ludex_source *source)
{
    return file_of(source) ? file_of(source)->archive.warning : "";
}

ludex_status ludex_file_measure(const char *path, uint64_t start, uint64_t end, uint64_t *length,
                                const ludex_allocator *allocator)
{
    char text[32 << 10];
    ludex_source source = {.size = sizeof source};
    *length = 0;
    ludex_status status = path ? io_open_file(&source, path, allocator) : LUDEX_BAD_ARGUMENT;
    if (status != LUDEX_OK)
        return status;
    status = start < end ? select_frames(source.context, start, end, 0) : LUDEX_UNSUPPORTED;
    for (size_t part = 1; status == LUDEX_OK && part; *length += part)
        status = read_file(source.context, text, sizeof text, &part);
    close_file(source.context);
    return status == LUDEX_UNSUPPORTED ? LUDEX_OK : status;
}
