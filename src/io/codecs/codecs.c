#include "io/codecs/codecs.h"

#include <string.h>

/* A codec whose library the build lacks has only its name. */
#ifdef LUDEX_WITHOUT_ZSTD
const io_codec io_zstd = {.name = "zstd"};
#endif
#ifdef LUDEX_WITHOUT_GZIP
const io_codec io_gzip = {.name = "gzip"};
#endif
#ifdef LUDEX_WITHOUT_BZIP2
const io_codec io_bzip2 = {.name = "bzip2"};
#endif

const io_codec *io_codec_named(const char *name)
{
    static const io_codec *const codecs[] = {&io_zstd, &io_gzip, &io_bzip2, NULL};
    const io_codec *const *codec = codecs;
    while (*codec && (!name || strcmp((*codec)->name, name) != 0))
        codec++;
    return *codec;
}
