/* The one hash: the round function of SipHash, over words and texts. It is not for storing. */
#ifndef LUDEX_AUTHOR_HASH_H
#define LUDEX_AUTHOR_HASH_H

#include "author/buffer.h"

typedef struct lx_digest {
    uint64_t a, b, c, d;
} lx_digest;

/* One that has absorbed nothing. */
LX_INLINE lx_digest lx_new_digest(void)
{
    /* Any uneven bits will do; these are the fraction of pi. */
    return (lx_digest){UINT64_C(0x243F6A8885A308D3), UINT64_C(0x13198A2E03707344),
                       UINT64_C(0xA4093822299F31D0), UINT64_C(0x082EFA98EC4E6C89)};
}

/* To the left. */
LX_INLINE uint64_t lx_rotate(uint64_t bits, unsigned count)
{
    return bits << count | bits >> (64 - count);
}

/* One round. */
LX_INLINE void lx_stir(lx_digest *digest)
{
    digest->a += digest->b;
    digest->c += digest->d;
    digest->b = lx_rotate(digest->b, 13) ^ digest->a;
    digest->d = lx_rotate(digest->d, 16) ^ digest->c;
    digest->a = lx_rotate(digest->a, 32) + digest->d;
    digest->c += digest->b;
    digest->b = lx_rotate(digest->b, 17) ^ digest->c;
    digest->d = lx_rotate(digest->d, 21) ^ digest->a;
    digest->c = lx_rotate(digest->c, 32);
}

/* Adds a word. */
LX_INLINE void lx_absorb(lx_digest *digest, uint64_t word)
{
    digest->d ^= word;
    lx_stir(digest);
    digest->a ^= word;
}

/* Adds a text and its length, so that two texts cannot run together. */
LX_INLINE void lx_absorb_text(lx_digest *digest, ludex_text text)
{
    lx_absorb(digest, text.length);
    size_t i = 0;
    for (uint64_t word; i + sizeof word <= text.length; i += sizeof word) {
        memcpy(&word, text.data + i, sizeof word);
        lx_absorb(digest, word);
    }
    uint64_t rest = 0;
    for (size_t j = i; j < text.length; j++)
        rest |= (uint64_t)(uint8_t)text.data[j] << 8 * (j - i);
    if (i < text.length)
        lx_absorb(digest, rest);
}

/* Each call gives 64 further bits. */
LX_INLINE uint64_t lx_squeeze(lx_digest *digest)
{
    digest->c ^= 0xEE;
    for (int round = 0; round < 4; round++)
        lx_stir(digest);
    return digest->a ^ digest->b ^ digest->c ^ digest->d;
}

/* The hash of one text. */
LX_INLINE uint64_t lx_hash(ludex_text text)
{
    lx_digest digest = lx_new_digest();
    lx_absorb_text(&digest, text);
    return lx_squeeze(&digest);
}

#endif
