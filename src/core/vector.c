#include "core/vector.h"

#include <stdlib.h>

#include "author/text.h"

bool lx_has_vectors(void)
{
#if LX_X86
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("pclmul") && !getenv("LUDEX_PORTABLE");
#elif LX_MASKS && !defined(__wasm__)
    return !getenv("LUDEX_PORTABLE");
#else
    return LX_MASKS;
#endif
}

#if LX_X86
/* Counts in stretches of whole vectors, each with the byte after it, and moves *from past them. */
LX_AVX2 static uint64_t count_line_ends_avx2(const uint8_t **from, const uint8_t *end)
{
    enum { STRETCH = 1024 };
    const __m256i feed = _mm256_set1_epi8('\n'), carriage = _mm256_set1_epi8('\r'),
                  zero = _mm256_setzero_si256();
    const uint8_t *at = *from;
    __m256i totals = zero;
    for (; end - at > STRETCH; at += STRETCH) {
        __m256i counts = zero, returns = zero;
#pragma GCC unroll 8
        for (int i = 0; i < STRETCH; i += 32) {
            counts = _mm256_sub_epi8(counts, _mm256_cmpeq_epi8(lx_load32(at + i), feed));
            returns = _mm256_or_si256(returns, _mm256_cmpeq_epi8(lx_load32(at + i), carriage));
        }
        for (int i = _mm256_testz_si256(returns, returns) ? STRETCH : 0; i < STRETCH; i += 32)
            counts =
                _mm256_sub_epi8(counts, _mm256_andnot_si256(_mm256_cmpeq_epi8(lx_load32(at + i + 1), feed),
                                                            _mm256_cmpeq_epi8(lx_load32(at + i), carriage)));
        totals = _mm256_add_epi64(totals, _mm256_sad_epu8(counts, zero));
    }
    *from = at;
    uint64_t lanes[4];
    memcpy(lanes, &totals, sizeof lanes);
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

enum { ASCII_STEP = 64 };

LX_AVX2 static bool is_ascii_avx2(const uint8_t *text, size_t length)
{
    const uint8_t *last = text + length - ASCII_STEP;
    __m256i bits = _mm256_or_si256(lx_load32(last), lx_load32(last + 32));
    for (; text < last; text += ASCII_STEP)
        bits = _mm256_or_si256(bits, _mm256_or_si256(lx_load32(text), lx_load32(text + 32)));
    return !_mm256_movemask_epi8(bits);
}
#endif

/* The last step may overlap the one before it, which spares a loop over the last bytes. */
bool lx_is_ascii(const uint8_t *text, size_t length, bool vectors)
{
#if LX_X86
    if (vectors && length >= ASCII_STEP)
        return is_ascii_avx2(text, length);
#else
    (void)vectors;
#endif
    if (length < 8)
        return lx_skip_ascii(text, text + length) == text + length;
    uint64_t bits, word;
    memcpy(&bits, text + length - sizeof bits, sizeof bits);
    for (size_t i = 0; i < length / sizeof word; i++) {
        memcpy(&word, text + i * sizeof word, sizeof word);
        bits |= word;
    }
    return !(bits & UINT64_C(0x8080808080808080));
}

uint64_t lx_count_line_ends(const uint8_t *at, const uint8_t *end, bool vectors)
{
    uint64_t count = 0;
#if LX_X86
    if (vectors)
        count = count_line_ends_avx2(&at, end);
#else
    (void)vectors;
#endif
    /* A fixed length and no branches, so that compilers use whatever vectors the machine has. */
    for (; end - at > 128; at += 128) {
        uint8_t some = 0;
        for (int i = 0; i < 128; i++)
            some = (uint8_t)(some + ((at[i] == '\n') | ((at[i] == '\r') & (at[i + 1] != '\n'))));
        count += some;
    }
    for (; at < end; at++)
        count += *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
    return count;
}
