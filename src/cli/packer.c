#include "cli/packer.h"

#define ZLIB_CONST
#include <bzlib.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zlib.h>
#include <zstd.h>

typedef enum pack_step { PACK_GOING, PACK_FINISHED, PACK_FAILED } pack_step;

struct cli_packer {
    pack_step (*step)(cli_packer *packer, bool last);
    ZSTD_CCtx *zstd;
    z_stream gzip;
    bz_stream bzip2;
    const char *in;
    size_t in_left, packed_length;
    char packed[1 << 16];
};

static pack_step account(cli_packer *packer, size_t in_left, size_t out_left, bool finished, bool failed)
{
    packer->in += packer->in_left - in_left;
    packer->in_left = in_left;
    packer->packed_length = sizeof packer->packed - out_left;
    if (failed)
        return PACK_FAILED;
    return finished ? PACK_FINISHED : PACK_GOING;
}

static pack_step pack_zstd(cli_packer *packer, bool last)
{
    ZSTD_inBuffer in = {packer->in, packer->in_left, 0};
    ZSTD_outBuffer out = {packer->packed, sizeof packer->packed, 0};
    size_t result = ZSTD_compressStream2(packer->zstd, &out, &in, last ? ZSTD_e_end : ZSTD_e_continue);
    return account(packer, in.size - in.pos, out.size - out.pos, last && result == 0, ZSTD_isError(result));
}

static pack_step pack_gzip(cli_packer *packer, bool last)
{
    z_stream *stream = &packer->gzip;
    stream->next_in = (const Bytef *)packer->in;
    stream->avail_in = (uInt)packer->in_left;
    stream->next_out = (Bytef *)packer->packed;
    stream->avail_out = sizeof packer->packed;
    int result = deflate(stream, last ? Z_FINISH : Z_NO_FLUSH);
    return account(packer, stream->avail_in, stream->avail_out, result == Z_STREAM_END, result < 0);
}

static pack_step pack_bzip2(cli_packer *packer, bool last)
{
    bz_stream *stream = &packer->bzip2;
    stream->next_in = (char *)packer->in;
    stream->avail_in = (unsigned)packer->in_left;
    stream->next_out = packer->packed;
    stream->avail_out = sizeof packer->packed;
    int result = BZ2_bzCompress(stream, last ? BZ_FINISH : BZ_RUN);
    return account(packer, stream->avail_in, stream->avail_out, result == BZ_STREAM_END, result < 0);
}

static bool start_zstd(cli_packer *packer)
{
    packer->step = pack_zstd;
    packer->zstd = ZSTD_createCCtx();
    return packer->zstd && !ZSTD_isError(ZSTD_CCtx_setParameter(packer->zstd, ZSTD_c_checksumFlag, 1));
}

static bool start_gzip(cli_packer *packer)
{
    enum { GZIP_WRAPPER = 16, MEMORY_LEVEL = 8 };
    packer->step = pack_gzip;
    return deflateInit2(&packer->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + GZIP_WRAPPER,
                        MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK;
}

static bool start_bzip2(cli_packer *packer)
{
    enum { BLOCK_SIZE_100K = 9 };
    packer->step = pack_bzip2;
    return BZ2_bzCompressInit(&packer->bzip2, BLOCK_SIZE_100K, 0, 0) == BZ_OK;
}

bool cli_packer_open(cli_packer **packer, const char *path)
{
    static const struct {
        const char *extension;
        bool (*start)(cli_packer *packer);
    } formats[] = {{".zst", start_zstd}, {".zstd", start_zstd}, {".gz", start_gzip}, {".bz2", start_bzip2}};
    const char *extension = strrchr(path, '.');
    *packer = NULL;
    for (size_t i = 0; extension && i < sizeof formats / sizeof *formats; i++) {
        if (strcasecmp(extension, formats[i].extension) == 0) {
            *packer = calloc(1, sizeof **packer);
            errno = ENOMEM;
            return *packer && formats[i].start(*packer);
        }
    }
    return true;
}

bool cli_pack(cli_packer *packer, const char *bytes, size_t length, bool last, cli_sink *sink, void *context)
{
    packer->in = bytes;
    packer->in_left = length;
    for (pack_step step = PACK_GOING; last ? step != PACK_FINISHED : packer->in_left > 0;) {
        step = packer->step(packer, last);
        errno = ENOMEM;
        if (step == PACK_FAILED || !sink(context, packer->packed, packer->packed_length))
            return false;
    }
    return true;
}

void cli_packer_close(cli_packer *packer)
{
    if (!packer)
        return;
    ZSTD_freeCCtx(packer->zstd);
    if (packer->step == pack_gzip)
        deflateEnd(&packer->gzip);
    if (packer->step == pack_bzip2)
        BZ2_bzCompressEnd(&packer->bzip2);
    free(packer);
}
