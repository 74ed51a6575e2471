#include "core/parser.h"
#include "notations/pgn/vector/runs.h"

void pgn_prepare_cache(ludex_record *record)
{
#if LX_MASKS
    enum { INPUT_WORTH_A_CACHE = 4096 };
    if (record->parser->cache || !record->vectors || record->length < INPUT_WORTH_A_CACHE)
        return;
    struct pgn_cache *cache = record->parser->cache = lx_keep(record, 1, sizeof *cache);
    if (!cache)
        return;
    memset(cache->words, 0xFF, sizeof cache->words);
    pgn_prepare_lister(&cache->lister);
#else
    (void)record;
#endif
}
