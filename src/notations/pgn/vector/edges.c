/* From the marks of edges to their offsets. */
#include "notations/pgn/vector/split.h"

#if LX_X86

void pgn_prepare_lister(pgn_edge_lister *lister)
{
    lister->can_compress = __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bw");
    memset(lister->set_bits[0], 0, sizeof lister->set_bits[0]);
    for (unsigned byte = 1; byte <= UINT8_MAX; byte++) {
        lister->set_bits[byte][0] = (uint8_t)lx_lowest_bit(byte);
        memcpy(lister->set_bits[byte] + 1, lister->set_bits[byte & (byte - 1)], 7);
    }
}

/* Each byte of marks stores eight offsets, of which the next byte overwrites those that were not wanted. */
LX_VECTOR_CODE static LX_NOINLINE size_t list_by_table(const pgn_edge_lister *lister, const uint8_t *marks,
                                                       size_t blocks, uint32_t offset, uint32_t *edges)
{
    const uint8_t *byte = marks, *end = byte + 8 * blocks;
    __m256i base = _mm256_set1_epi32((int)offset);
    /* Hidden from the compiler, which would make a constant of each multiple and lack the registers. */
    __m256i eight = _mm256_set1_epi32(8);
    __asm__("" : "+x"(eight));
    uint32_t *next = edges;
    while (byte < end) {
        if (LX_UNLIKELY(!lx_load8(byte))) {
            byte += 8;
            base = _mm256_add_epi32(base, _mm256_slli_epi32(eight, 3));
            continue;
        }
        for (int i = 0; i < 8; i++, byte++) {
            uint64_t bits = *byte;
            __m256i places = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)lister->set_bits[bits]));
            _mm256_storeu_si256((void *)next, _mm256_add_epi32(base, places));
            next += _mm_popcnt_u64(bits);
            base = _mm256_add_epi32(base, eight);
        }
    }
    return (size_t)(next - edges);
}

#define PGN_AVX512 __attribute__((target("avx512bw,avx512vbmi2,popcnt")))

PGN_AVX512 LX_INLINE void store_sixteen_offsets(uint32_t *to, __m512i base, __m128i places)
{
    _mm512_storeu_si512(to, _mm512_add_epi32(base, _mm512_cvtepu8_epi32(places)));
}

/* AVX-512 has one instruction that picks the marked places of a whole block. */
PGN_AVX512 static LX_NOINLINE size_t list_by_compressing(const uint8_t *marks, size_t blocks, uint32_t offset,
                                                         uint32_t *edges)
{
    static const uint8_t all_places[PGN_BLOCK] = {
        0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
        22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43,
        44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63};
    uint32_t *next = edges;
    for (size_t block = 0; block < blocks; block++, offset += PGN_BLOCK) {
        uint64_t bits = lx_load8(marks + 8 * block);
        size_t count = (size_t)_mm_popcnt_u64(bits);
        __m512i base = _mm512_set1_epi32((int)offset);
        __m512i places = _mm512_maskz_compress_epi8(bits, _mm512_loadu_si512(all_places));
        store_sixteen_offsets(next, base, _mm512_castsi512_si128(places));
        store_sixteen_offsets(next + 16, base, _mm512_extracti32x4_epi32(places, 1));
        if (LX_UNLIKELY(count > 32)) {
            store_sixteen_offsets(next + 32, base, _mm512_extracti32x4_epi32(places, 2));
            store_sixteen_offsets(next + 48, base, _mm512_extracti32x4_epi32(places, 3));
        }
        next += count;
    }
    return (size_t)(next - edges);
}

size_t pgn_list_edges(const pgn_edge_lister *lister, const uint8_t *marks, size_t blocks, uint32_t offset,
                      uint32_t *edges)
{
    return lister->can_compress ? list_by_compressing(marks, blocks, offset, edges)
                                : list_by_table(lister, marks, blocks, offset, edges);
}

#elif LX_MASKS

void pgn_prepare_lister(LX_UNUSED pgn_edge_lister *lister)
{
}

size_t pgn_list_edges(LX_UNUSED const pgn_edge_lister *lister, const uint8_t *marks, size_t blocks,
                      uint32_t offset, uint32_t *edges)
{
    size_t count = 0;
    for (size_t block = 0; block < blocks; block++, offset += PGN_BLOCK)
        for (uint64_t bits = lx_load8(marks + 8 * block); bits; bits &= bits - 1)
            edges[count++] = offset + lx_lowest_bit(bits);
    return count;
}

#endif
