/* Hands and boards are runs of short words: pieces, numbers and slashes. In which order they come is
 * anyone's guess, so a scanner that branches on each is slow. The scanners' shortcuts split a block of text
 * with bit masks instead, and look each word up among those that a re2c rule has judged before. Whatever
 * they cannot take is left to the plain rules. */
#ifndef LUDEX_NOTATIONS_HAND_WORDS_H
#define LUDEX_NOTATIONS_HAND_WORDS_H

#include "core/vector.h"
#include "notations/pnn/pnn.h"

/* A word is a pnn_lot: one of a piece, a number of no piece, or one of these. */
enum { HAND_NO_WORD = 0, HAND_SLASH_WORD = 1 };

enum { HAND_BLOCK_BYTES = 64, HAND_LEXICON_BITS = 11 };

typedef struct hand_known_word {
    uint32_t spelling; /* Its first four bytes. Only shorter words are kept, so that this tells them apart. */
    pnn_lot word;
} hand_known_word;

/* The parser's cache. It has one entry until enough words have come to be worth a table. */
typedef struct hand_lexicon {
    hand_known_word *entries, only_entry;
    uint32_t mask, misses;
} hand_lexicon;

typedef struct hand_block {
    ludex_record *record;
    hand_lexicon lexicon;                   /* A copy, which is nearer. */
    uint64_t digits, slashes, signs, marks; /* A bit for each such byte. */
    uint8_t bytes[HAND_BLOCK_BYTES + sizeof(uint64_t)];
} hand_block;

/* Takes in from 1 to HAND_BLOCK_BYTES of the record's text. False when memory runs out. */
bool hand_load_block(hand_block *block, ludex_record *record, uint32_t start, uint32_t length);

/* The rule: the word that the whole text is. */
pnn_lot hand_match_word(const uint8_t *start, const uint8_t *end);

LX_COLD pnn_lot hand_learn_word(hand_block *block, unsigned first, unsigned length, uint32_t spelling);

/* The multiplier spreads the pieces and the numbers up to 255 well. */
LX_INLINE hand_known_word *hand_entry(const hand_lexicon *lexicon, uint32_t spelling)
{
    return &lexicon->entries[spelling * 0xB3246CD9U >> (32 - HAND_LEXICON_BITS) & lexicon->mask];
}

/* The word that these bytes of the block are. */
LX_INLINE pnn_lot hand_word(hand_block *block, unsigned first, unsigned length)
{
    static const uint32_t dropped[HAND_BLOCK_BYTES + 1] = {0xFFFFFFFF, 0xFFFFFF00, 0xFFFF0000, 0xFF000000};
    uint32_t spelling = (uint32_t)lx_load8(block->bytes + first) & ~dropped[length];
    const hand_known_word *known = hand_entry(&block->lexicon, spelling);
    return LX_LIKELY(known->spelling == spelling) ? known->word
                                                  : hand_learn_word(block, first, length, spelling);
}

#endif
