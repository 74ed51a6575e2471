#include "io/writing/output.h"

#include <errno.h>

enum { PART_SIZE = 32 << 10 };

const io_codec *io_codec_for_path(const char *path)
{
    ludex_text extension;
    return io_codec_named(ludex_path_compression(path, &extension));
}

static void free_compressor(io_output *output)
{
    if (output->compressor)
        output->codec->close(output->compressor, true);
    output->compressor = NULL;
}

bool io_write(io_output *output, const char *bytes, size_t length, bool last)
{
    if (!output->codec)
        return sys_write(output->file.descriptor, bytes, length);
    char part[PART_SIZE];
    io_flow flow = {(const uint8_t *)bytes, length, .action = last ? IO_FINISH : IO_COMPRESS};
    if (!output->compressor)
        output->compressor = output->codec->open(true);
    for (io_step step = IO_GOING; last ? step == IO_GOING : flow.in_left > 0;) {
        flow.out = part;
        flow.out_left = sizeof part;
        step = output->compressor ? output->codec->step(output->compressor, &flow) : IO_NO_MEMORY;
        errno = ENOMEM;
        if (step > IO_MEMBER_ENDED || !sys_write(output->file.descriptor, part, sizeof part - flow.out_left))
            return false;
    }
    if (last)
        free_compressor(output);
    return true;
}

bool io_close_output(io_output *output, bool keep)
{
    free_compressor(output);
    return sys_close_output(&output->file, keep);
}
