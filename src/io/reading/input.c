#include "io/reading/input.h"

#include <errno.h>
#include <stdio.h>

ludex_status io_fail_with_errno(io_input *input)
{
    sys_describe_error(errno, input->error, sizeof input->error);
    return LUDEX_IO_ERROR;
}

ludex_status io_read(io_input *input, void *buffer, size_t capacity, size_t *length)
{
    const ludex_source *stream = &input->stream;
    *length = 0;
    if (!stream->read)
        return sys_read(&input->file, buffer, capacity, length) ? LUDEX_OK : io_fail_with_errno(input);
    ludex_status status = stream->read(stream->context, buffer, capacity, length);
    const char *words = status != LUDEX_OK && stream->error ? stream->error(stream->context) : NULL;
    if (words)
        (void)snprintf(input->error, sizeof input->error, "%s", words);
    *length = status == LUDEX_OK ? *length : 0;
    return status;
}

bool io_wait(const io_input *input, unsigned milliseconds)
{
    const ludex_source *stream = &input->stream;
    if (!stream->read)
        return sys_wait(&input->file, milliseconds);
    return !stream->wait || stream->wait(stream->context, milliseconds);
}

void io_close(const io_input *input)
{
    if (input->stream.close)
        input->stream.close(input->stream.context);
    sys_close_input(&input->file);
}
