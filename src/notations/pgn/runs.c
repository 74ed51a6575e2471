/* The fast path through movetext. Masks over 64 bytes drop blanks and move numbers, and split the rest
 * into short comments and words. Only the re2c rules say what a word is; a cache remembers their answers. */
#include "core/parser.h"
#include "notations/pgn/scanner.h"

#if LX_X86

enum { BLOCK = 64, CACHE_BITS = 13, LONGEST_CACHED = 7, INPUT_WORTH_A_CACHE = 4096 };

typedef struct cached_word {
    uint64_t bytes;
    uint32_t move; /* 0: not a plain move. */
} cached_word;

struct pgn_move_cache {
    cached_word words[1 << CACHE_BITS];
};

/* A bit for each byte of a block. */
typedef struct block_marks {
    uint64_t starts, lasts; /* Of the words and comments that lie whole within it. */
    bool stops;             /* Something after them is for the rules to read. */
} block_marks;

typedef struct block_bytes {
    __m256i low, high;
} block_bytes;

LX_AVX2 LX_INLINE uint64_t bits_of(__m256i low, __m256i high)
{
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high) << 32;
}

LX_AVX2 LX_INLINE uint64_t bits_equal(block_bytes block, char byte)
{
    __m256i wanted = _mm256_set1_epi8(byte);
    return bits_of(_mm256_cmpeq_epi8(block.low, wanted), _mm256_cmpeq_epi8(block.high, wanted));
}

/* `set` holds each member at the index of its low four bits. */
LX_AVX2 LX_INLINE uint64_t bits_among(block_bytes block, __m128i set)
{
    __m256i table = _mm256_broadcastsi128_si256(set);
    return bits_of(_mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, block.low), block.low),
                   _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, block.high), block.high));
}

/* Each bit becomes the parity of those up to it. */
LX_AVX2 LX_INLINE uint64_t running_parity(uint64_t bits)
{
    return (uint64_t)_mm_cvtsi128_si64(
        _mm_clmulepi64_si128(_mm_cvtsi64_si128((long long)bits), _mm_set1_epi8(-1), 0));
}

LX_AVX2 LX_INLINE block_marks mark_block(const uint8_t *at)
{
    block_bytes block = {_mm256_loadu_si256((const __m256i *)(const void *)at),
                         _mm256_loadu_si256((const __m256i *)(const void *)(at + 32))};
    uint64_t gaps =
        bits_among(block, _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', 0, 0, '\r', '.', 0));
    uint64_t digits =
        bits_among(block, _mm_setr_epi8('0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 0, 0, 0, 0, 0, 0));
    uint64_t dots = bits_equal(block, '.');
    uint64_t opens = bits_equal(block, '{'), closes = bits_equal(block, '}');
    /* A quote may be part of a tag line, and a NUL would be lost in a cached word. */
    uint64_t stops = bits_among(block, _mm_setr_epi8(0, 0, '"', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));

    uint64_t inside = running_parity(opens | closes);
    stops |= (opens & ~inside) | (closes & inside);
    uint64_t words = ~(gaps | inside | closes);

    /* Adding its first bit carries through a number, and leaves a bit just after it. */
    digits &= words;
    uint64_t number_starts = digits & ~(words << 1), carried = digits + number_starts;
    stops |= carried & ~digits & ~dots;
    /* "1." may start the next game, and "1..." may not. */
    stops |= number_starts & bits_equal(block, '1') & dots >> 1 & ~(dots >> 2);
    words &= ~(digits & ~carried);

    uint64_t lasts = (words & ~(words >> 1 | UINT64_C(1) << 63)) | closes;
    return (block_marks){(words & ~(words << 1)) | opens, lasts & (stops - 1) & ~stops, stops != 0};
}

static LX_NOINLINE void learn_word(const pgn_scanner *scanner, cached_word *entry, uint64_t bytes,
                                   const uint8_t *start, const uint8_t *end)
{
    lx_scanner lexer = pgn_lexer_over(start, end);
    pgn_lexeme lexeme;
    pgn_lex(&lexer, &lexeme);
    bool plain = lexeme.type == PGN_L_MOVE && pgn_is_plain(scanner, &lexeme) && lexer.token == start &&
                 lexer.cursor == end && end - start <= LONGEST_CACHED;
    *entry = (cached_word){bytes, plain ? lexeme.value : 0};
}

LX_AVX2 LX_INLINE uint32_t look_up_word(const pgn_scanner *scanner, cached_word *words, const uint8_t *start,
                                        unsigned length)
{
    uint64_t bytes;
    memcpy(&bytes, start, sizeof bytes);
    bytes = _bzhi_u64(bytes, 8 * LX_MIN(length, 8));
    cached_word *entry = &words[bytes * UINT64_C(0x9E3779B97F4A7C15) >> (64 - CACHE_BITS)];
    if (LX_UNLIKELY(entry->bytes != bytes))
        learn_word(scanner, entry, bytes, start, start + length);
    return entry->move;
}

LX_AVX2 bool pgn_scan_run(pgn_scanner *scanner, lx_phrase *phrase)
{
    ludex_record *record = scanner->base.record;
    const uint8_t *text = record->text;
    cached_word *words = scanner->cache->words;
    uint32_t offset = lx_offset(&scanner->base, scanner->base.cursor),
             limit = lx_offset(&scanner->base, scanner->base.limit);
    ludex_node first = (ludex_node)record->node_count, next = first;
    uint32_t comments = 0;

    for (bool going = true; going && limit - offset >= BLOCK + 8 && lx_tree_reserve(record, BLOCK);) {
        block_marks marks = mark_block(text + offset);
        uint32_t block = offset;
        lx_node *node = record->nodes + next;
        going = marks.lasts && !marks.stops;
        for (; marks.lasts; marks.lasts = _blsr_u64(marks.lasts), marks.starts = _blsr_u64(marks.starts)) {
            uint32_t start = block + (uint32_t)_tzcnt_u64(marks.starts),
                     end = block + (uint32_t)_tzcnt_u64(marks.lasts) + 1;
            if (text[start] == '{') {
                *node++ = (lx_node){start, end, 0, PGN_COMMENT, ++next, 0};
                comments++;
            } else {
                uint32_t move = look_up_word(scanner, words, text + start, end - start);
                if (LX_UNLIKELY(!move)) {
                    going = false;
                    break;
                }
                *node++ = (lx_node){start, end, move, PGN_MOVE, ++next, 0};
            }
            offset = end;
        }
        record->node_count = next;
    }
    if (next == first)
        return false;
    record->nodes[next - 1].next = 0;
    scanner->game->ply += scanner->base.depth ? 0 : next - first - comments;
    scanner->base.cursor = text + offset;
    *phrase = (lx_phrase){record->nodes[first].start, offset, first, next - 1};
    return true;
}

#endif

void pgn_expect_many_moves(ludex_record *record)
{
#if LX_X86
    if (!record->parser->cache && record->avx2 && record->length >= INPUT_WORTH_A_CACHE)
        record->parser->cache = lx_keep(record, 1, sizeof(struct pgn_move_cache));
#else
    (void)record;
#endif
}
