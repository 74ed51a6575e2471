#include "notations/hand/words.h"

#include "core/parser.h"

enum { LEXICON_WORTH_MISSES = 256, LEXICON_LONGEST_WORD = 3 };

static void mark_block(hand_block *block, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        uint8_t byte = block->bytes[i];
        block->digits |= (uint64_t)(byte >= '0' && byte <= '9') << i;
        block->slashes |= (uint64_t)(byte == '/') << i;
        block->signs |= (uint64_t)(byte == '+' || byte == '-') << i;
        block->marks |= (uint64_t)(byte == '^' || byte == '\'') << i;
    }
}

#if LX_X86
LX_AVX2 static inline uint64_t bits_of_either(__m256i bytes, char one, char other)
{
    return (uint32_t)_mm256_movemask_epi8(_mm256_or_si256(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(one)),
                                                          _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(other))));
}

LX_AVX2 static void mark_block_avx2(hand_block *block, size_t length)
{
    for (size_t i = 0; i < length; i += sizeof(__m256i)) {
        __m256i bytes = _mm256_loadu_si256((const __m256i *)(const void *)(block->bytes + i));
        __m256i digits = _mm256_andnot_si256(_mm256_cmpgt_epi8(bytes, _mm256_set1_epi8('9')),
                                             _mm256_cmpgt_epi8(bytes, _mm256_set1_epi8('0' - 1)));
        block->digits |= (uint64_t)(uint32_t)_mm256_movemask_epi8(digits) << i;
        block->slashes |= bits_of_either(bytes, '/', '/') << i;
        block->signs |= bits_of_either(bytes, '+', '-') << i;
        block->marks |= bits_of_either(bytes, '^', '\'') << i;
    }
}
#endif

bool hand_load_block(hand_block *block, ludex_record *record, uint32_t start, uint32_t length)
{
    hand_lexicon *lexicon = record->parser->cache;
    if (LX_UNLIKELY(!lexicon)) {
        lexicon = record->parser->cache = lx_keep(record, 1, sizeof *lexicon);
        if (!lexicon)
            return false;
        lexicon->entries = &lexicon->only_entry;
    }
    block->record = record;
    block->lexicon = *lexicon;
    block->digits = block->slashes = block->signs = block->marks = 0;
    memset(block->bytes, 0, sizeof block->bytes);
    memcpy(block->bytes, record->text + start, length);
#if LX_X86
    if (record->avx2) {
        mark_block_avx2(block, length);
        return true;
    }
#endif
    mark_block(block, length);
    return true;
}

pnn_lot hand_learn_word(hand_block *block, unsigned first, unsigned length, uint32_t spelling)
{
    hand_lexicon *lexicon = block->record->parser->cache;
    if (!lexicon->mask && ++lexicon->misses >= LEXICON_WORTH_MISSES) {
        hand_known_word *entries = lx_keep(block->record, 1 << HAND_LEXICON_BITS, sizeof *entries);
        if (entries)
            block->lexicon = *lexicon =
                (hand_lexicon){.entries = entries, .mask = (1 << HAND_LEXICON_BITS) - 1};
    }
    pnn_lot word = hand_match_word(block->bytes + first, block->bytes + first + length);
    if (length <= LEXICON_LONGEST_WORD)
        *hand_entry(lexicon, spelling) = (hand_known_word){spelling, word};
    return word;
}
