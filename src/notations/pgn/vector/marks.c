/* Masks over 64 bytes drop blanks and move numbers, and mark the edges of what is left. */
#include "notations/pgn/vector/split.h"

#if LX_MASKS

/* What a block inherits: each is the last bit of the mask of that name. */
typedef struct block_carry {
    uint64_t inside, closes, words, number, one, one_dot, covered;
} block_carry;

/* Moves a mask up by one byte, across blocks. */
LX_INLINE uint64_t after(uint64_t mask, uint64_t *carry)
{
    uint64_t moved = mask << 1 | *carry;
    *carry = mask >> 63;
    return moved;
}

/* The starts and ends of words and comments, up to the first of *stops: what the rules must read. */
LX_VECTOR_CODE LX_INLINE uint64_t mark_edges(lx_block block, block_carry *carry, uint64_t *stops)
{
    /* Four sets that overlap, so that the sets which hold a byte tell what it is. NUL counts as a quote. */
    uint64_t gaps =
        lx_bits_among(block, LX_BYTE_SET(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', 0, 0, '\r', '.', 0));
    uint64_t digits_or_opens = lx_bits_among(
        block, LX_BYTE_SET('0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 0, '{', 0, 0, 0, 0));
    uint64_t ones_quotes_or_closes =
        lx_bits_among(block, LX_BYTE_SET(0, '1', '"', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '}', 0, 0));
    uint64_t marks =
        lx_bits_among(block, LX_BYTE_SET(1, 0, 0, 0, 0, 0, 0, 0, '(', ')', '*', '{', 0, '}', '.', 0));
    uint64_t words = ~gaps, digits = digits_or_opens & ~marks, dots = marks & gaps;
    uint64_t quotes_or_closes = ones_quotes_or_closes & ~digits_or_opens;

    /* A NUL would be lost in a cached word. The other signs spare needless splitting. */
    uint64_t signs = (marks & ~gaps) | quotes_or_closes, comments = 0, comment_edges = 0;
    if (signs | carry->inside | carry->closes) {
        uint64_t opens = digits_or_opens & marks, closes = quotes_or_closes & marks;
        /* In the midst of a long comment there is no edge, and no carry changes. */
        if (LX_UNLIKELY(!(opens | quotes_or_closes)) && carry->inside)
            return 0;
        uint64_t inside = lx_running_parity(opens | closes) ^ -carry->inside;
        carry->inside = inside >> 63;
        comments = inside | closes;
        comment_edges = (opens & inside) | after(closes, &carry->closes);
        /* A quote may be part of a tag, which ends an unclosed comment. */
        signs = (signs & ~comments) | (quotes_or_closes & inside);
        words &= ~comments;
    }

    /* Adding its first bit carries through a number, and leaves a bit just after it. */
    digits &= words;
    uint64_t number_starts = digits & ~after(words, &carry->words), carried;
    carry->number = __builtin_add_overflow(digits, number_starts | carry->number, &carried);
    /* "1." may start the next game, and "1..." may not. */
    uint64_t one_dot = after(number_starts & ones_quotes_or_closes, &carry->one) & dots;
    uint64_t odd_numbers = ((carried & ~digits) | after(one_dot, &carry->one_dot)) & ~dots;

    uint64_t covered = (words & ~(digits & ~carried)) | comments, before = after(covered, &carry->covered);
    /* Where a comment touches its neighbour, one bit cannot be both an end and a start. */
    uint64_t joints = comment_edges & covered & before;
    *stops = signs | odd_numbers | joints;
    return ((covered ^ before) | joints) & (*stops ^ (*stops - 1));
}

LX_VECTOR_CODE LX_NOINLINE size_t pgn_mark_blocks(const uint8_t *at, size_t most, uint8_t *marks,
                                                  bool *stopped)
{
    block_carry carry = {0};
    uint64_t stops = 0;
    size_t blocks = 0;
    for (; blocks < most && !stops; blocks++, at += PGN_BLOCK) {
        uint64_t edges = mark_edges(lx_load_block(at), &carry, &stops);
        memcpy(marks + sizeof edges * blocks, &edges, sizeof edges);
    }
    *stopped = stops;
    return blocks;
}

#endif
