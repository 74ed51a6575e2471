#include "io/codecs/codecs.h"

#define ZLIB_CONST
#include <stdlib.h>
#include <zlib.h>

static void *open_gzip(bool compressing)
{
    enum { WITH_GZIP_HEADER = MAX_WBITS + 16, MEMORY_LEVEL = 8 };
    z_stream *stream = calloc(1, sizeof *stream);
    if (stream && (compressing ? deflateInit2(stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, WITH_GZIP_HEADER,
                                              MEMORY_LEVEL, Z_DEFAULT_STRATEGY)
                               : inflateInit2(stream, WITH_GZIP_HEADER)) == Z_OK)
        return stream;
    free(stream);
    return NULL;
}

static io_step step_gzip(void *state, io_flow *flow)
{
    z_stream *stream = state;
    stream->next_in = flow->in;
    stream->avail_in = io_at_most_uint(flow->in_left);
    stream->next_out = (Bytef *)flow->out;
    stream->avail_out = io_at_most_uint(flow->out_left);
    int result = flow->action == IO_DECOMPRESS
                     ? inflate(stream, Z_NO_FLUSH)
                     : deflate(stream, flow->action == IO_FINISH ? Z_FINISH : Z_NO_FLUSH);
    io_advance(flow, (size_t)(stream->next_in - flow->in), (size_t)((char *)stream->next_out - flow->out));
    switch (result) {
    case Z_OK:
    case Z_BUF_ERROR: return IO_GOING;
    case Z_STREAM_END:
        return flow->action == IO_FINISH || inflateReset(stream) == Z_OK ? IO_MEMBER_ENDED : IO_CORRUPT;
    case Z_MEM_ERROR: return IO_NO_MEMORY;
    default: return IO_CORRUPT;
    }
}

static void close_gzip(void *state, bool compressing)
{
    (void)(compressing ? deflateEnd(state) : inflateEnd(state));
    free(state);
}

const io_codec io_gzip = {"gzip", open_gzip, step_gzip, close_gzip, NULL, NULL};
