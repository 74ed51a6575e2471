/* How the pieces move. A way is a bit, such as "one step up" or "any distance to the left". A piece can go
 * from one square to another if it has a way that leads there, and nothing stands between. */
#ifndef LUDEX_RULES_SHOGI_WAYS_H
#define LUDEX_RULES_SHOGI_WAYS_H

#include "rules/shogi/shogi.h"

/* The step by so many files and ranks, each from -1 to 1. Black's pieces go forward by -1 rank. */
#define SHOGI_STEP(files, ranks) (1U << (3 * (files) + (ranks) + 4))
/* The nine bits above the steps are for sliding, and those above them for the jumps of knights. */
#define SHOGI_SLIDING(steps) ((steps) << 9)
#define SHOGI_JUMP(ahead) (1U << (19 + (ahead)))

#define SHOGI_DIAGONALS (SHOGI_STEP(-1, -1) | SHOGI_STEP(-1, 1) | SHOGI_STEP(1, -1) | SHOGI_STEP(1, 1))
#define SHOGI_ORTHOGONALS (SHOGI_STEP(-1, 0) | SHOGI_STEP(1, 0) | SHOGI_STEP(0, -1) | SHOGI_STEP(0, 1))
#define SHOGI_GOLD_STEPS(ahead) (SHOGI_ORTHOGONALS | SHOGI_STEP(-1, ahead) | SHOGI_STEP(1, ahead))

/* clang-format off */
#define SHOGI_WAYS_OF_SIDE(first, ahead)                                          \
    [(first) + SHOGI_PAWN] = SHOGI_STEP(0, ahead),                                \
    [(first) + SHOGI_LANCE] = SHOGI_SLIDING(SHOGI_STEP(0, ahead)),                \
    [(first) + SHOGI_KNIGHT] = SHOGI_JUMP(ahead),                                 \
    [(first) + SHOGI_SILVER] = SHOGI_DIAGONALS | SHOGI_STEP(0, ahead),            \
    [(first) + SHOGI_GOLD] = SHOGI_GOLD_STEPS(ahead),                             \
    [(first) + SHOGI_BISHOP] = SHOGI_SLIDING(SHOGI_DIAGONALS),                    \
    [(first) + SHOGI_ROOK] = SHOGI_SLIDING(SHOGI_ORTHOGONALS),                    \
    [(first) + SHOGI_KING] = SHOGI_DIAGONALS | SHOGI_ORTHOGONALS,                 \
    [(first) + SHOGI_TOKIN] = SHOGI_GOLD_STEPS(ahead),                            \
    [(first) + SHOGI_PROMOTED_LANCE] = SHOGI_GOLD_STEPS(ahead),                   \
    [(first) + SHOGI_PROMOTED_KNIGHT] = SHOGI_GOLD_STEPS(ahead),                  \
    [(first) + SHOGI_PROMOTED_SILVER] = SHOGI_GOLD_STEPS(ahead),                  \
    [(first) + SHOGI_HORSE] = SHOGI_SLIDING(SHOGI_DIAGONALS) | SHOGI_ORTHOGONALS, \
    [(first) + SHOGI_DRAGON] = SHOGI_SLIDING(SHOGI_ORTHOGONALS) | SHOGI_DIAGONALS
/* clang-format on */

static const uint32_t shogi_piece_ways[SHOGI_WALL + 1] = {SHOGI_WAYS_OF_SIDE(0, -1),
                                                          SHOGI_WAYS_OF_SIDE(SHOGI_KINDS, 1)};

/* What leads from one square to another. */
typedef struct shogi_path {
    uint32_t ways;
    int32_t step; /* To the next square on the line that they share, or 0 if they share none. */
} shogi_path;

enum { SHOGI_FARTHEST = (SHOGI_SIZE - 1) * (SHOGI_FILE_STEP + 1) };

#define SHOGI_LINE(files, ranks, distance)                                                          \
    [SHOGI_FARTHEST + (distance) * ((files)*SHOGI_FILE_STEP + (ranks))] = {                         \
        SHOGI_SLIDING(SHOGI_STEP(files, ranks)) | ((distance) == 1 ? SHOGI_STEP(files, ranks) : 0), \
        (files)*SHOGI_FILE_STEP + (ranks)}
#define SHOGI_LINES(distance)                                                                 \
    SHOGI_LINE(-1, -1, distance), SHOGI_LINE(-1, 0, distance), SHOGI_LINE(-1, 1, distance),   \
        SHOGI_LINE(0, -1, distance), SHOGI_LINE(0, 1, distance), SHOGI_LINE(1, -1, distance), \
        SHOGI_LINE(1, 0, distance), SHOGI_LINE(1, 1, distance)
#define SHOGI_KNIGHT_PATH(files, ahead) \
    [SHOGI_FARTHEST + (files)*SHOGI_FILE_STEP + 2 * (ahead)] = {SHOGI_JUMP(ahead), 0}
#define SHOGI_JUMPS(ahead) SHOGI_KNIGHT_PATH(-1, ahead), SHOGI_KNIGHT_PATH(1, ahead)

/* By the difference of the squares. */
static const shogi_path shogi_paths[2 * SHOGI_FARTHEST + 1] = {
    SHOGI_LINES(1), SHOGI_LINES(2), SHOGI_LINES(3), SHOGI_LINES(4),  SHOGI_LINES(5),
    SHOGI_LINES(6), SHOGI_LINES(7), SHOGI_LINES(8), SHOGI_JUMPS(-1), SHOGI_JUMPS(1),
};

LX_INLINE const shogi_path *shogi_path_between(int from, int to)
{
    return &shogi_paths[SHOGI_FARTHEST + to - from];
}

/* Whether the piece could go there on an empty board. */
LX_INLINE bool shogi_has_way(shogi_piece piece, int from, int to)
{
    return shogi_piece_ways[piece] & shogi_path_between(from, to)->ways;
}

/* The first square between the two that has a piece, or else `to`. */
LX_INLINE shogi_square shogi_first_obstacle(const shogi_position *position, shogi_square from,
                                            shogi_square to)
{
    int step = shogi_path_between(from, to)->step, square = step ? from + step : to;
    while (square != to && !position->board[square])
        square += step;
    return (shogi_square)square;
}

/* Whether the piece on `from` moves that way, with nothing between. */
LX_INLINE bool shogi_reaches(const shogi_position *position, shogi_square from, shogi_square to)
{
    return shogi_has_way(position->board[from], from, to) && shogi_first_obstacle(position, from, to) == to;
}

#endif
