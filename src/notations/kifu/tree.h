/* The tree that the grammars of KIF, KI2, CSA and USI all build. A kifu is the record of a game.
 *
 *     game: head, line, and in KIF and KI2 any number of variations, each a branch and a line */
#ifndef LUDEX_NOTATIONS_KIFU_TREE_H
#define LUDEX_NOTATIONS_KIFU_TREE_H

#include "notations/sfen/sfen.h"

#define KIFU_KINDS(X)                                                                         \
    X(KIFU_GAME, "game")                                                                      \
    X(KIFU_HEAD, "head")                                                                      \
    X(KIFU_NAME, "name") /* Of a header; the next node is its value. */                       \
    X(KIFU_VALUE, "value")                                                                    \
    X(KIFU_HANDICAP, "handicap") /* The value of 手合割. */                                \
    X(KIFU_ARRAY, "array")       /* The usual first position; its children are taken away. */ \
    X(KIFU_ROW, "row")                                                                        \
    X(KIFU_LABEL, "label")   /* A row's rank. */                                              \
    X(KIFU_CELL, "cell")     /* A shogi_piece. */                                             \
    X(KIFU_LOT, "lot")       /* A kifu_lot. */                                                \
    X(KIFU_TURN, "turn")     /* A ludex_side. */                                              \
    X(KIFU_PLAYED, "played") /* How many moves came before the first position. */             \
    X(KIFU_LINE, "line")                                                                      \
    X(KIFU_VARIATION, "variation")                                                            \
    X(KIFU_BRANCH, "branch") /* The number of the move that is replaced. */                   \
    X(KIFU_NUMBER, "move_number")                                                             \
    X(KIFU_MOVE, "move")       /* A shogi_written. */                                         \
    X(KIFU_TIME, "time")       /* Milliseconds for the move. */                               \
    X(KIFU_TOTAL, "total")     /* Milliseconds for all the side's moves so far. */            \
    X(KIFU_COMMENT, "comment") /* A kifu_comment_style. */                                    \
    X(KIFU_BOOKMARK, "bookmark")                                                              \
    X(KIFU_ASIDE, "aside")     /* A line that programs ignore. */                             \
    X(KIFU_ENDING, "ending")   /* A kifu_verdict. */                                          \
    X(KIFU_SUMMARY, "summary") /* A kifu_verdict too, from a まで line. */

/* They follow SFEN's kinds, because a game may start from an SFEN. */
enum { KIFU_LAST_SFEN_KIND = SFEN_KIND_COUNT - 1, KIFU_KINDS(LX_KIND_CONSTANT) };

extern const char *const kifu_kind_names[];

/* The value of a head of KIF or KI2, which needs no diagram: a handicap or the even position is implied. */
enum { KIFU_MAY_NAME_START = 1 };

/* CSA has comments for programs to show, and plain ones. */
typedef enum kifu_comment_style { KIFU_SHOWN, KIFU_PLAIN } kifu_comment_style;

/* ---- The values of nodes ---- */

/* A number of like pieces, on a square or in hand. A piece of no kind stands for all that are left in the
 * set. */
typedef struct kifu_lot {
    shogi_square square;
    shogi_piece piece;
    uint16_t count;
} kifu_lot;

/* In order: those that have a loser, up to KIFU_TRY; the draws; and from KIFU_INTERRUPTION, those without a
 * result. */
typedef enum kifu_reason {
    KIFU_NO_ENDING,
    KIFU_UNEXPLAINED,
    KIFU_RESIGNATION,
    KIFU_CHECKMATE,
    KIFU_TIMEOUT,
    KIFU_FOUL,
    KIFU_DEFAULT,
    KIFU_DECLARATION,
    KIFU_TRY,
    KIFU_REPETITION,
    KIFU_IMPASSE,
    KIFU_MOVE_LIMIT,
    KIFU_DRAW,
    KIFU_INTERRUPTION,
    KIFU_SEALED_MOVE,
    KIFU_NO_MATE,
    KIFU_TAKEBACK,
    KIFU_ERROR,
    KIFU_REASONS
} kifu_reason;

/* The mover is the side whose turn it is when the game ends. */
typedef enum kifu_outcome {
    KIFU_AS_USUAL, /* Whatever the reason implies. */
    KIFU_MOVER_WINS,
    KIFU_MOVER_LOSES,
    KIFU_BLACK_WINS,
    KIFU_WHITE_WINS,
    KIFU_DRAWN,
    KIFU_CHECKER_LOSES, /* By perpetual check. */
    KIFU_SOMEONE_LEFT   /* The connection broke, and only some programs tell whose. */
} kifu_outcome;

/* What a record says of a game's end. */
typedef struct kifu_verdict {
    unsigned reason : 5, outcome : 3;   /* A kifu_reason and a kifu_outcome. */
    unsigned says_more : 1;             /* Words follow that are not understood, and must be kept. */
    unsigned has_count : 1, count : 22; /* Of the moves. */
} kifu_verdict;

#define KIFU_MOST_COUNTED ((1U << 22) - 1)

typedef union kifu_value {
    uint32_t bits;
    shogi_written move;
    kifu_lot lot;
    kifu_verdict verdict;
} kifu_value;

LX_INLINE kifu_value kifu_value_of(const ludex_record *record, ludex_node node)
{
    return (kifu_value){.bits = lx_at(record, node)->value};
}

/* ---- For scanners ---- */

LX_INLINE uint32_t kifu_move_bits(shogi_written move)
{
    return (kifu_value){.move = move}.bits;
}

LX_INLINE uint32_t kifu_lot_bits(shogi_square square, shogi_piece piece, unsigned count)
{
    return (kifu_value){.lot = {square, piece, (uint16_t)count}}.bits;
}

LX_INLINE uint32_t kifu_ending_bits(kifu_reason reason, kifu_outcome outcome)
{
    return (kifu_value){.verdict = {.reason = reason & 31U, .outcome = outcome & 7U}}.bits;
}

LX_INLINE uint32_t kifu_usual_ending(kifu_reason reason)
{
    return kifu_ending_bits(reason, KIFU_AS_USUAL);
}

/* For an ending whose words are not known. */
LX_INLINE uint32_t kifu_unknown_ending_bits(void)
{
    return (kifu_value){.verdict = {.reason = KIFU_UNEXPLAINED, .says_more = true}}.bits;
}

/* A file and a rank, as the digits that a rule matched. */
LX_INLINE shogi_square kifu_square_of(const uint8_t *digits)
{
    return shogi_square_at((unsigned)(digits[0] - '0'), (unsigned)(digits[1] - '0'));
}

/* As lx_skip_blanks and lx_trim_blanks, but a full-width space is a blank too. */
const uint8_t *kifu_skip_blanks(const uint8_t *at, const uint8_t *end);
const uint8_t *kifu_trim_blanks(const uint8_t *start, const uint8_t *end);

/* For the mark `call`: these take such blanks off the token's leaf, at its end and at both ends. */
int kifu_trim_end(lx_scanner *scanner, const lx_phrase *phrase, int token);
int kifu_trim_both(lx_scanner *scanner, const lx_phrase *phrase, int token);

/* For advisers: makes a syntax error mark the whole word that it starts. */
void kifu_widen_mistake(lx_scanner *scanner, const lx_mistake *mistake);

#endif
