#include "io/codecs/codecs.h"

#include <stdlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { BLOCK_HEADER_SIZE = 3 };

typedef struct zstd_state {
    ZSTD_CCtx *compressor;
    ZSTD_DCtx *decompressor;
    size_t wanted;   /* What the decompressor last asked for: a block, and the header of the next. */
    bool holds_text; /* It has decoded more than there was room for. */
} zstd_state;

static void *open_zstd(bool compressing)
{
    zstd_state *zstd = calloc(1, sizeof *zstd);
    if (zstd && compressing && (zstd->compressor = ZSTD_createCCtx())) {
        ZSTD_CCtx_setParameter(zstd->compressor, ZSTD_c_checksumFlag, 1);
        return zstd;
    }
    if (zstd && !compressing && (zstd->decompressor = ZSTD_createDCtx())) {
        /* Game dumps are compressed with --long, whose windows the default refuses. */
        ZSTD_DCtx_setParameter(zstd->decompressor, ZSTD_d_windowLogMax,
                               ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
        return zstd;
    }
    free(zstd);
    return NULL;
}

/* A call that meets damage loses the text that it has made. Giving it a block or a header alone, once all
 * earlier text is out, saves every sound block, whatever the sizes of the buffers. */
static size_t next_portion(const zstd_state *zstd, size_t available)
{
    size_t portion = zstd->wanted > BLOCK_HEADER_SIZE ? zstd->wanted - BLOCK_HEADER_SIZE : 1;
    if (zstd->holds_text)
        return zstd->wanted == 1 && available;
    return portion < available ? portion : available;
}

static io_step step_zstd(void *state, io_flow *flow)
{
    zstd_state *zstd = state;
    ZSTD_inBuffer in = {flow->in, zstd->compressor ? flow->in_left : next_portion(zstd, flow->in_left), 0};
    ZSTD_outBuffer out = {flow->out, flow->out_left, 0};
    ZSTD_EndDirective directive = flow->action == IO_FINISH ? ZSTD_e_end : ZSTD_e_continue;
    size_t result = zstd->compressor ? ZSTD_compressStream2(zstd->compressor, &out, &in, directive)
                                     : ZSTD_decompressStream(zstd->decompressor, &out, &in);
    io_advance(flow, ZSTD_isError(result) ? in.size : in.pos, out.pos);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dictionary_wrong)
        return IO_NEEDS_DICTIONARY;
    if (ZSTD_isError(result))
        return ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation ? IO_NO_MEMORY : IO_CORRUPT;
    zstd->wanted = result;
    zstd->holds_text = result && !flow->out_left;
    return result == 0 && flow->action != IO_COMPRESS ? IO_MEMBER_ENDED : IO_GOING;
}

static void close_zstd(void *state, bool compressing)
{
    zstd_state *zstd = state;
    (void)(compressing ? ZSTD_freeCCtx(zstd->compressor) : ZSTD_freeDCtx(zstd->decompressor));
    free(zstd);
}

static size_t decode_frames(const uint8_t *packed, size_t length, char *text, size_t capacity)
{
    size_t result = ZSTD_decompress(text, capacity, packed, length);
    return ZSTD_isError(result) ? SIZE_MAX : result;
}

const io_codec io_zstd = {"zstd", open_zstd, step_zstd, close_zstd, .decode_whole = decode_frames};
