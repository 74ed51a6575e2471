/* From the marks of edges to their offsets. */
#include "notations/pgn/vector/split.h"

#if LX_X86

void pgn_prepare_lister(pgn_edge_lister *lister)
{
    memset(lister->set_bits[0], 0, sizeof lister->set_bits[0]);
    for (unsigned byte = 1; byte <= UINT8_MAX; byte++) {
        lister->set_bits[byte][0] = (uint8_t)lx_lowest_bit(byte);
        memcpy(lister->set_bits[byte] + 1, lister->set_bits[byte & (byte - 1)], 7);
    }
}

/* Each byte of marks stores eight offsets, of which the next byte overwrites those that were not wanted. */
LX_VECTOR_CODE LX_NOINLINE size_t pgn_list_edges(const pgn_edge_lister *lister, const uint8_t *marks,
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
