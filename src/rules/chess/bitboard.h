/* Squares, sets of squares, and the constant tables that say what reaches what. */
#ifndef CHESS_BITBOARD_H
#define CHESS_BITBOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define CHESS_INLINE static inline __attribute__((always_inline, unused))
#define CHESS_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define CHESS_INLINE static inline
#define CHESS_RARELY(condition) (condition)
#endif

/* A set of squares. Square 0 is a1, 7 is h1 and 63 is h8; files and ranks count from 0. */
typedef uint64_t chess_squares;

#define CHESS_BIT(square) (UINT64_C(1) << (square))
#define CHESS_FILE(file) (UINT64_C(0x0101010101010101) << (file))
#define CHESS_RANK(rank) (UINT64_C(0xff) << (8 * (rank)))
#define CHESS_EVERYWHERE (~UINT64_C(0))
#define CHESS_BACK_RANKS (CHESS_RANK(0) | CHESS_RANK(7))

CHESS_INLINE unsigned chess_square(unsigned file, unsigned rank)
{
    return 8 * rank + file;
}

CHESS_INLINE unsigned chess_file_of(unsigned square)
{
    return square & 7;
}

CHESS_INLINE unsigned chess_rank_of(unsigned square)
{
    return square >> 3;
}

/* Writes a square's name, such as e4, without a terminator, and returns its end. */
CHESS_INLINE char *chess_spell_square(char *out, unsigned square)
{
    out[0] = (char)('a' + chess_file_of(square));
    out[1] = (char)('1' + chess_rank_of(square));
    return out + 2;
}

CHESS_INLINE bool chess_contains(chess_squares set, unsigned square)
{
    return set >> square & 1;
}

/* The lowest square of a set, which must not be empty. */
CHESS_INLINE unsigned chess_first(chess_squares set)
{
#if defined(__GNUC__)
    return (unsigned)__builtin_ctzll(set);
#else
    unsigned square = 0;
    while (!chess_contains(set, square))
        square++;
    return square;
#endif
}

/* The highest square of a set, which must not be empty. */
CHESS_INLINE unsigned chess_last(chess_squares set)
{
#if defined(__GNUC__)
    return 63 ^ (unsigned)__builtin_clzll(set);
#else
    unsigned square = 63;
    while (!chess_contains(set, square))
        square--;
    return square;
#endif
}

/* A set without its lowest square: `for (; set; set = chess_rest(set))` visits them all. */
CHESS_INLINE chess_squares chess_rest(chess_squares set)
{
    return set & (set - 1);
}

/* A set with its ranks in reverse, which is the order in which boards are written. */
CHESS_INLINE chess_squares chess_flip(chess_squares set)
{
#if defined(__GNUC__)
    return __builtin_bswap64(set);
#else
    chess_squares flipped = 0;
    for (unsigned rank = 0; rank < 8; rank++)
        flipped = flipped << 8 | (set >> 8 * rank & 0xff);
    return flipped;
#endif
}

/* The rows of chess_reach. Those of the pieces are numbered as their roles. A pawn's come in pairs,
   White's then Black's; steps and takes leave out promotion, attacks do not. */
enum {
    CHESS_REACH_PAWN_STEP = 7,
    CHESS_REACH_PAWN_TAKE = 9,
    CHESS_REACH_PAWN_ATTACK = 11,
    CHESS_REACH_ROWS = 13
};

/* [row][target]: the squares from which that piece would reach the target on an empty board. */
extern const chess_squares chess_reach[CHESS_REACH_ROWS][64];

/* [square]: its file, its rank and its two diagonals. */
extern const chess_squares chess_lines[64][4];

/* For chess_between. Its 32 KiB spare every move the arithmetic. */
extern const chess_squares chess_paths[64][64];

/* The squares strictly between two; none unless they share a rank, file or diagonal. */
CHESS_INLINE chess_squares chess_between(size_t a, size_t b)
{
    return chess_paths[a][b];
}

CHESS_INLINE bool chess_is_blocked(size_t a, size_t b, chess_squares occupied)
{
    return chess_between(a, b) & occupied;
}

#endif
