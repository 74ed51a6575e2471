#include "io/codecs/codecs.h"

#include <bzlib.h>
#include <stdlib.h>

static void *open_bzip2(bool compressing)
{
    enum { BLOCK_SIZE_100K = 9 };
    bz_stream *stream = calloc(1, sizeof *stream);
    if (stream && (compressing ? BZ2_bzCompressInit(stream, BLOCK_SIZE_100K, 0, 0)
                               : BZ2_bzDecompressInit(stream, 0, 0)) == BZ_OK)
        return stream;
    free(stream);
    return NULL;
}

static io_step step_bzip2(void *state, io_flow *flow)
{
    bz_stream *stream = state;
    stream->next_in = (char *)flow->in;
    stream->avail_in = io_at_most_uint(flow->in_left);
    stream->next_out = flow->out;
    stream->avail_out = io_at_most_uint(flow->out_left);
    int result = flow->action == IO_DECOMPRESS
                     ? BZ2_bzDecompress(stream)
                     : BZ2_bzCompress(stream, flow->action == IO_FINISH ? BZ_FINISH : BZ_RUN);
    io_advance(flow, (size_t)((uint8_t *)stream->next_in - flow->in), (size_t)(stream->next_out - flow->out));
    if (result == BZ_STREAM_END && flow->action == IO_DECOMPRESS) {
        BZ2_bzDecompressEnd(stream);
        return BZ2_bzDecompressInit(stream, 0, 0) == BZ_OK ? IO_MEMBER_ENDED : IO_NO_MEMORY;
    }
    if (result < 0)
        return result == BZ_MEM_ERROR ? IO_NO_MEMORY : IO_CORRUPT;
    return result == BZ_STREAM_END ? IO_MEMBER_ENDED : IO_GOING;
}

static void close_bzip2(void *state, bool compressing)
{
    (void)(compressing ? BZ2_bzCompressEnd(state) : BZ2_bzDecompressEnd(state));
    free(state);
}

const io_codec io_bzip2 = {"bzip2", open_bzip2, step_bzip2, close_bzip2, .member_mark = "BZh"};
