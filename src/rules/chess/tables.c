/* The constant tables, each worked out by the compiler from the way the pieces move. */
#include "rules/chess/apply.h"

#define TABLE_8(entry, n)                                                                     \
    entry(n), entry((n) + 1), entry((n) + 2), entry((n) + 3), entry((n) + 4), entry((n) + 5), \
        entry((n) + 6), entry((n) + 7)
#define TABLE_64(entry, n)                                                                          \
    TABLE_8(entry, n), TABLE_8(entry, (n) + 8), TABLE_8(entry, (n) + 16), TABLE_8(entry, (n) + 24), \
        TABLE_8(entry, (n) + 32), TABLE_8(entry, (n) + 40), TABLE_8(entry, (n) + 48),               \
        TABLE_8(entry, (n) + 56)

#define ONLY_IF(condition, set) ((set) * (chess_squares)(condition))
#define ABOVE_ZERO(n) ((n) * ((n) > 0))

/* Lines through a square. A diagonal is a long one moved up or down by some ranks. */
#define RAISED(set, ranks) ((set) << 8 * ABOVE_ZERO(ranks) >> 8 * ABOVE_ZERO(-(ranks)))
#define FILE_THROUGH(s) CHESS_FILE((s) % 8)
#define RANK_THROUGH(s) CHESS_RANK((s) / 8)
#define RISING_THROUGH(s) RAISED(UINT64_C(0x8040201008040201), (s) / 8 - (s) % 8)
#define FALLING_THROUGH(s) RAISED(UINT64_C(0x0102040810204080), (s) / 8 + (s) % 8 - 7)

#define LINES_THROUGH(s)                                                        \
    {                                                                           \
        FILE_THROUGH(s), RANK_THROUGH(s), RISING_THROUGH(s), FALLING_THROUGH(s) \
    }

const chess_squares chess_lines[64][4] = {TABLE_64(LINES_THROUGH, 0)};

/* The squares so many files to either side, and so many ranks above and below. */
#define FILES_AWAY(s, n) (((1U << (s) % 8 << (n) | 1U << (s) % 8 >> (n)) & 0xff) * CHESS_FILE(0))
#define RANKS_AWAY(s, n) (RANK_THROUGH(s) << 8 * (n) | RANK_THROUGH(s) >> 8 * (n))
#define LEAPS(s, files, ranks) (FILES_AWAY(s, files) & RANKS_AWAY(s, ranks))

#define KNIGHT_REACH(s) (LEAPS(s, 1, 2) | LEAPS(s, 2, 1))
#define BISHOP_REACH(s) (RISING_THROUGH(s) ^ FALLING_THROUGH(s))
#define ROOK_REACH(s) (FILE_THROUGH(s) ^ RANK_THROUGH(s))
#define QUEEN_REACH(s) (BISHOP_REACH(s) | ROOK_REACH(s))
#define KING_REACH(s) (LEAPS(s, 0, 1) | LEAPS(s, 1, 0) | LEAPS(s, 1, 1))

#define WHITE_ATTACK(s) (FILES_AWAY(s, 1) & RANK_THROUGH(s) >> 8)
#define BLACK_ATTACK(s) (FILES_AWAY(s, 1) & RANK_THROUGH(s) << 8)
#define WHITE_TAKE(s) (WHITE_ATTACK(s) & ~CHESS_RANK(6))
#define BLACK_TAKE(s) (BLACK_ATTACK(s) & ~CHESS_RANK(1))
#define WHITE_STEP(s) ((CHESS_BIT(s) >> 8 & ~CHESS_RANK(6)) | (CHESS_BIT(s) >> 16 & CHESS_RANK(1)))
#define BLACK_STEP(s) ((CHESS_BIT(s) << 8 & ~CHESS_RANK(1)) | (CHESS_BIT(s) << 16 & CHESS_RANK(6)))

const chess_squares chess_reach[CHESS_REACH_ROWS][64] = {
    [CHESS_KNIGHT] = {TABLE_64(KNIGHT_REACH, 0)},
    [CHESS_BISHOP] = {TABLE_64(BISHOP_REACH, 0)},
    [CHESS_ROOK] = {TABLE_64(ROOK_REACH, 0)},
    [CHESS_QUEEN] = {TABLE_64(QUEEN_REACH, 0)},
    [CHESS_KING] = {TABLE_64(KING_REACH, 0)},
    [CHESS_REACH_PAWN_STEP + CHESS_WHITE] = {TABLE_64(WHITE_STEP, 0)},
    [CHESS_REACH_PAWN_STEP + CHESS_BLACK] = {TABLE_64(BLACK_STEP, 0)},
    [CHESS_REACH_PAWN_TAKE + CHESS_WHITE] = {TABLE_64(WHITE_TAKE, 0)},
    [CHESS_REACH_PAWN_TAKE + CHESS_BLACK] = {TABLE_64(BLACK_TAKE, 0)},
    [CHESS_REACH_PAWN_ATTACK + CHESS_WHITE] = {TABLE_64(WHITE_ATTACK, 0)},
    [CHESS_REACH_PAWN_ATTACK + CHESS_BLACK] = {TABLE_64(BLACK_ATTACK, 0)},
};

/* The squares one to six steps on from a1, along the line that these offsets lie on, if any. */
#define STEPS_ALONG(ranks, files)                   \
    ((files) == 0             ? 0x0001010101010100U \
     : (ranks) == 0           ? 0x7EU               \
     : (files) == (ranks)     ? 0x0040201008040200U \
     : (files) + (ranks) == 0 ? 0x0000040810204080U \
                              : 0)
/* Multiplying by the bits of two squares takes the steps from each. Those of the lower that stay below the
 * higher are kept. */
#define STEPS_BETWEEN(steps, a, b) ((steps) * ((a) + (b)) & (((a)-1) ^ ((b)-1)))
/* The digits of a square's number in octal are its rank and its file. */
#define PATH(r1, f1, r2, f2) \
    STEPS_BETWEEN(STEPS_ALONG((r2) - (r1), (f2) - (f1)), 1ULL << 0##r1##f1, 1ULL << 0##r2##f2)
#define PATHS_TO_RANK(r, f, to)                                                                    \
    PATH(r, f, to, 0), PATH(r, f, to, 1), PATH(r, f, to, 2), PATH(r, f, to, 3), PATH(r, f, to, 4), \
        PATH(r, f, to, 5), PATH(r, f, to, 6), PATH(r, f, to, 7)
#define PATHS_FROM(r, f)                                                                                   \
    {                                                                                                      \
        PATHS_TO_RANK(r, f, 0), PATHS_TO_RANK(r, f, 1), PATHS_TO_RANK(r, f, 2), PATHS_TO_RANK(r, f, 3),    \
            PATHS_TO_RANK(r, f, 4), PATHS_TO_RANK(r, f, 5), PATHS_TO_RANK(r, f, 6), PATHS_TO_RANK(r, f, 7) \
    }
#define PATHS_FROM_RANK(r)                                                                    \
    PATHS_FROM(r, 0), PATHS_FROM(r, 1), PATHS_FROM(r, 2), PATHS_FROM(r, 3), PATHS_FROM(r, 4), \
        PATHS_FROM(r, 5), PATHS_FROM(r, 6), PATHS_FROM(r, 7)

const chess_squares chess_paths[64][64] = {PATHS_FROM_RANK(0), PATHS_FROM_RANK(1), PATHS_FROM_RANK(2),
                                           PATHS_FROM_RANK(3), PATHS_FROM_RANK(4), PATHS_FROM_RANK(5),
                                           PATHS_FROM_RANK(6), PATHS_FROM_RANK(7)};

/* An origin's index is its rank and its file as two hexadecimal digits, each plus 1, or 0 for any. */
#define ANY_OR(line, digit) (ONLY_IF((digit) == 0, CHESS_EVERYWHERE) | line(((digit) + 7) % 8))
#define ORIGINS_OF(index) (ANY_OR(CHESS_RANK, (index) / 16) & ANY_OR(CHESS_FILE, (index) % 16))

const chess_squares chess_origins[256] = {TABLE_64(ORIGINS_OF, 0), TABLE_64(ORIGINS_OF, 64),
                                          TABLE_64(ORIGINS_OF, 128)};

#define ROWS_BY_ROLE(pawn)                                                                  \
    {0, 0}, {(pawn) + CHESS_WHITE, (pawn) + CHESS_BLACK}, {CHESS_KNIGHT, CHESS_KNIGHT},     \
        {CHESS_BISHOP, CHESS_BISHOP}, {CHESS_ROOK, CHESS_ROOK}, {CHESS_QUEEN, CHESS_QUEEN}, \
        {CHESS_KING, CHESS_KING},                                                           \
    {                                                                                       \
        0, 0                                                                                \
    }

const uint8_t chess_reach_rows[16][2] = {ROWS_BY_ROLE(CHESS_REACH_PAWN_STEP),
                                         ROWS_BY_ROLE(CHESS_REACH_PAWN_TAKE)};

/* A pawn move or a capture resets the half-move clock. */
const uint32_t chess_clock_masks[16] = {
    [CHESS_KNIGHT] = UINT32_MAX, [CHESS_BISHOP] = UINT32_MAX, [CHESS_ROOK] = UINT32_MAX,
    [CHESS_QUEEN] = UINT32_MAX,  [CHESS_KING] = UINT32_MAX,
};
