#include "cli/output/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/messages.h"
#include "cli/output/terminal.h"
#include "io/reading/folder.h"
#include "io/writing/old_file.h"
#include "io/writing/output.h"

enum { OUTPUT_BUFFER_SIZE = 128 << 10 };

struct cli_output {
    io_output stream;
    bool failed, terminal;
    size_t length;
    const char *name;
    void *converter; /* From ludex_iconv, for an output in UTF-16. */
    char buffer[OUTPUT_BUFFER_SIZE];
};

static cli_output *standard_output;

/* A signal handler reads these, so the list is never freed. */
static sys_temporaries temporaries;
static void (*_Atomic further_cleanup)(void);

void cli_on_fatal_signal(void (*cleanup)(void))
{
    further_cleanup = cleanup;
}

void cli_end_by_signal(void)
{
    void (*cleanup)(void) = further_cleanup;
    sys_remove_temporaries(&temporaries);
    if (cleanup)
        cleanup();
    cli_progress_clear();
}

/* A reader that has had enough, as `head` has, needs no message. */
static void fail(cli_output *out)
{
    if (!out->failed && errno == EBUSY && out->stream.file.holds_only_copy)
        cli_complain("cannot rewrite %s: it is a mount point, and so cannot be replaced in one step; write "
                     "another file",
                     out->name);
    else if (!out->failed && errno != EPIPE)
        cli_complain("cannot write %s: %s", out->name, strerror(errno));
    out->failed = true;
}

bool cli_find_output(sys_target *target, const char *path)
{
    if (path && strcmp(path, "-") != 0)
        return sys_find_target(target, path);
    sys_target_of_descriptor(target, SYS_STANDARD_OUTPUT);
    return true;
}

cli_output *cli_output_open(const char *path)
{
    sys_target target;
    cli_output *out = calloc(1, sizeof *out);
    if (!out) {
        cli_complain("out of memory");
        return NULL;
    }
    const io_codec *codec = out->stream.codec = io_codec_for_path(path);
    out->name = path && strcmp(path, "-") != 0 ? path : "standard output";
    if (path && io_names_packed_file(path)) {
        cli_complain("cannot write %s: " IO_ARCHIVES_ARE_ONLY_READ, path);
        out->failed = true;
    } else if (codec && !codec->open) {
        cli_complain("cannot write %s: ludex was built without %s", out->name, codec->name);
        out->failed = true;
    } else if (!cli_find_output(&target, path) ||
               !sys_open_output(&out->stream.file, &target, &temporaries, NULL))
        fail(out);
    if (out->failed) {
        cli_output_close(out, false);
        return NULL;
    }
    out->terminal = !codec && sys_is_terminal(out->stream.file.descriptor);
    if (out->stream.file.descriptor == SYS_STANDARD_OUTPUT && !standard_output)
        standard_output = out;
    return out;
}

void cli_output_holds_only_copy(cli_output *out)
{
    out->stream.file.holds_only_copy = true;
}

void cli_output_is_one_of_many(cli_output *out)
{
    out->stream.file.skips_sync = true;
}

void cli_output_keep_old_contents(cli_output *out)
{
    cli_output_holds_only_copy(out);
    if (out->stream.file.path && !io_copy_file(out->stream.file.path, out->stream.file.descriptor) &&
        errno != ENOENT)
        fail(out);
}

void cli_output_compress(cli_output *out, const io_codec *codec)
{
    out->stream.codec = codec;
}

bool cli_output_mark(cli_output *out, const char *mark)
{
    const ludex_encodings *hook = ludex_iconv();
    if (strcmp(mark, "UTF-8") != 0 && !(hook && (out->converter = hook->open(hook->context, mark)))) {
        cli_complain(
            "%s is UTF-16, which this build cannot write; --output-encoding utf-8 rewrites it as UTF-8",
            out->name);
        return false;
    }
    cli_put(out, "\xEF\xBB\xBF");
    return true;
}

void cli_output_give_up(cli_output *out)
{
    out->failed = true;
}

static bool write_converted(cli_output *out, size_t length, bool last)
{
    static char converted[4 * OUTPUT_BUFFER_SIZE];
    return io_write(&out->stream, converted,
                    ludex_iconv()->encode_text(out->converter, out->buffer, length, converted), last);
}

static void flush_buffer(cli_output *out, bool last)
{
    if (out->failed)
        return;
    /* A full buffer may end within a character. */
    bool needs_characters = out->terminal || out->converter;
    size_t left = needs_characters && out->length == OUTPUT_BUFFER_SIZE
                      ? cli_last_character_length(out->buffer, out->length)
                      : 0;
    bool written;
    if (out->terminal) {
        cli_progress_clear();
        written = cli_write_to_terminal(out->stream.file.descriptor, out->buffer, out->length - left);
    } else if (out->converter) {
        written = write_converted(out, out->length - left, last);
    } else {
        written = io_write(&out->stream, out->buffer, out->length, last);
    }
    if (!written)
        fail(out);
    memmove(out->buffer, out->buffer + out->length - left, left);
    out->length = left;
}

void cli_output_flush(cli_output *out)
{
    if (out && out->length && !out->stream.file.path)
        flush_buffer(out, false);
}

void cli_output_flush_standard(void)
{
    cli_output_flush(standard_output);
}

void cli_put_bytes(cli_output *out, const void *bytes, size_t length)
{
    for (const char *rest = bytes; length && !out->failed;) {
        size_t room = OUTPUT_BUFFER_SIZE - out->length, part = length < room ? length : room;
        memcpy(out->buffer + out->length, rest, part);
        out->length += part;
        rest += part;
        length -= part;
        if (part == room)
            flush_buffer(out, false);
    }
}

void cli_put(cli_output *out, const char *string)
{
    cli_put_bytes(out, string, strlen(string));
}

void cli_put_number(cli_output *out, uint64_t number)
{
    char digits[20], *first = digits + sizeof digits;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    cli_put_bytes(out, first, (size_t)(digits + sizeof digits - first));
}

void cli_put_format(cli_output *out, const char *format, ...)
{
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cli_put(out, text);
}

bool cli_output_failed(const cli_output *out)
{
    return out && out->failed;
}

bool cli_output_close(cli_output *out, bool keep)
{
    if (!out)
        return true;
    if (keep || !out->stream.file.path)
        flush_buffer(out, true);
    if (!io_close_output(&out->stream, keep && !out->failed))
        fail(out);
    bool succeeded = !out->failed;
    if (out == standard_output)
        standard_output = NULL;
    if (out->converter)
        ludex_iconv()->close(out->converter);
    free(out);
    return succeeded;
}
