/* The rules of shogi. Black moves first, sits below and is LUDEX_FIRST. */
#ifndef LUDEX_RULES_SHOGI_H
#define LUDEX_RULES_SHOGI_H

#include "ludex_author.h"

/* ---- Squares. Files count from 1 at Black's right, and ranks from 1 at the top ---- */

/* Walls surround the board. Files lie so far apart that the difference of two squares tells the way from one
 * to the other. */
typedef uint8_t shogi_square;

enum { SHOGI_SIZE = 9, SHOGI_FILE_STEP = 17, SHOGI_CELLS = 11 * SHOGI_FILE_STEP };
enum { SHOGI_NO_SQUARE = 0, SHOGI_HAND = 1 };

LX_INLINE shogi_square shogi_square_at(unsigned file, unsigned rank)
{
    return (shogi_square)(file * SHOGI_FILE_STEP + rank + 1);
}

LX_INLINE unsigned shogi_file(shogi_square square)
{
    return square / SHOGI_FILE_STEP;
}

LX_INLINE unsigned shogi_rank(shogi_square square)
{
    return square % SHOGI_FILE_STEP - 1U;
}

/* The squares in the order of a diagram, from 0 at the top left to 80. */
LX_INLINE shogi_square shogi_nth_square(unsigned index)
{
    return shogi_square_at(SHOGI_SIZE - index % SHOGI_SIZE, 1 + index / SHOGI_SIZE);
}

enum { SHOGI_SQUARES = SHOGI_SIZE * SHOGI_SIZE };

/* Appends a square's name, such as "7f". */
void shogi_put_square(lx_buffer *out, shogi_square square);

/* ---- Pieces ---- */

/* Those before the king can be held, and are in the order of their worth. */
typedef enum shogi_kind {
    SHOGI_NO_KIND,
    SHOGI_PAWN,
    SHOGI_LANCE,
    SHOGI_KNIGHT,
    SHOGI_SILVER,
    SHOGI_GOLD,
    SHOGI_BISHOP,
    SHOGI_ROOK,
    SHOGI_KING,
    SHOGI_TOKIN,
    SHOGI_PROMOTED_LANCE,
    SHOGI_PROMOTED_KNIGHT,
    SHOGI_PROMOTED_SILVER,
    SHOGI_HORSE = SHOGI_BISHOP + SHOGI_KING,
    SHOGI_DRAGON,
    SHOGI_KINDS
} shogi_kind;

/* The letters of the unpromoted kinds, from the pawn on. */
#define SHOGI_LETTERS "PLNSGBRK"

/* A kind and a side. Adding SHOGI_PROMOTION promotes a piece or a kind. */
typedef uint8_t shogi_piece;

enum { SHOGI_EMPTY = 0, SHOGI_PROMOTION = SHOGI_KING, SHOGI_WALL = 2 * SHOGI_KINDS };

LX_INLINE shogi_piece shogi_piece_of(ludex_side side, shogi_kind kind)
{
    return (shogi_piece)(side * SHOGI_KINDS + kind);
}

LX_INLINE shogi_kind shogi_kind_of(shogi_piece piece)
{
    return (shogi_kind)(piece % SHOGI_KINDS);
}

LX_INLINE ludex_side shogi_side_of(shogi_piece piece)
{
    return piece & SHOGI_KINDS ? LUDEX_SECOND : LUDEX_FIRST;
}

LX_INLINE ludex_side shogi_opponent(ludex_side side)
{
    return side == LUDEX_FIRST ? LUDEX_SECOND : LUDEX_FIRST;
}

LX_INLINE bool shogi_is_promotable(shogi_kind kind)
{
    return kind < SHOGI_KING && kind != SHOGI_GOLD;
}

LX_INLINE shogi_kind shogi_unpromoted(shogi_kind kind)
{
    return kind > SHOGI_KING ? (shogi_kind)(kind - SHOGI_PROMOTION) : kind;
}

/* The letter of the unpromoted piece, in upper case for Black. */
char shogi_letter(shogi_piece piece);
/* The unpromoted kind of an upper-case letter, or SHOGI_NO_KIND. */
LX_INLINE shogi_kind shogi_kind_of_letter(char letter)
{
    static const uint8_t kinds[UINT8_MAX + 1] = {
        ['P'] = SHOGI_PAWN, ['L'] = SHOGI_LANCE,  ['N'] = SHOGI_KNIGHT, ['S'] = SHOGI_SILVER,
        ['G'] = SHOGI_GOLD, ['B'] = SHOGI_BISHOP, ['R'] = SHOGI_ROOK,   ['K'] = SHOGI_KING};
    return (shogi_kind)kinds[(uint8_t)letter];
}

const char *shogi_side_name(ludex_side side);

/* By kind: its name, and how many a set has. */
extern const lx_stock shogi_stocks[SHOGI_KINDS];

/* 1 on a side's farthest rank, and 9 on its own first. */
LX_INLINE unsigned shogi_rank_for(ludex_side side, shogi_square square)
{
    return side == LUDEX_FIRST ? shogi_rank(square) : SHOGI_SIZE + 1 - shogi_rank(square);
}

LX_INLINE bool shogi_is_in_zone(ludex_side side, shogi_square square)
{
    return shogi_rank_for(side, square) <= 3;
}

/* Whether a piece could never move from that square. */
LX_INLINE bool shogi_is_stuck(shogi_piece piece, shogi_square square)
{
    static const uint8_t dead_ranks[SHOGI_KINDS] = {[SHOGI_PAWN] = 1, [SHOGI_LANCE] = 1, [SHOGI_KNIGHT] = 2};
    return shogi_rank_for(shogi_side_of(piece), square) <= dead_ranks[shogi_kind_of(piece)];
}

/* ---- Moves and positions ---- */

/* A zeroed one is no move. A pass has no squares, and the side's king as its piece. */
typedef struct shogi_move {
    shogi_square from, to; /* A drop is from SHOGI_HAND. */
    shogi_piece piece;     /* As it was before the move. */
    shogi_piece captured;
    bool promotes;
} shogi_move;

/* A first position may hold more than a set has, but no more of a kind than this. */
enum { SHOGI_MOST_HELD = 99 };

typedef struct shogi_position {
    shogi_piece board[SHOGI_CELLS];
    shogi_square kings[2];  /* A mate problem may lack one. */
    bool may_be_checked[2]; /* False if the king is known to be safe, which spares most moves a search. */
    shogi_square last;      /* Where the move before ended, if that is known. */
    uint16_t hands[2][SHOGI_KING];
    ludex_side turn;
    uint32_t number; /* Of the next move; each side's move counts. */
} shogi_position;

/* An empty board, with Black to make move 1. */
void shogi_clear(shogi_position *position);
void shogi_set_start(shogi_position *position);
/* Puts a piece, or SHOGI_EMPTY, on a square. */
void shogi_place(shogi_position *position, shogi_square square, shogi_piece piece);
/* Compares the board, the hands and the turn. */
bool shogi_is_same(const shogi_position *a, const shogi_position *b);
/* Counts the pieces on the board and in both hands, by their unpromoted kind. */
void shogi_count_pieces(const shogi_position *position, unsigned counts[SHOGI_KINDS]);
/* If there is a plain reason why no game could reach the position, appends it and returns true. */
bool shogi_put_flaw(lx_buffer *out, const shogi_position *position);

bool shogi_in_check(const shogi_position *position, ludex_side side);

LX_INLINE bool shogi_may_promote(shogi_move move)
{
    ludex_side side = shogi_side_of(move.piece);
    return move.from != SHOGI_HAND && shogi_is_promotable(shogi_kind_of(move.piece)) &&
           (shogi_is_in_zone(side, move.from) || shogi_is_in_zone(side, move.to));
}

LX_INLINE shogi_piece shogi_piece_after(shogi_move move)
{
    return (shogi_piece)(move.piece + move.promotes * SHOGI_PROMOTION);
}

typedef enum shogi_fault {
    SHOGI_LEGAL,
    /* Fouls: a player can make these moves, and loses by them. */
    SHOGI_OUT_OF_TURN,
    SHOGI_OUT_OF_REACH,
    SHOGI_OUTSIDE_ZONE,
    SHOGI_STUCK,
    SHOGI_TWO_PAWNS,
    SHOGI_KING_IN_CHECK,
    SHOGI_PAWN_DROP_MATE,
    SHOGI_PASSES, /* Some programs allow it, and it loses nothing. */
    /* What was written is no move in the position. */
    SHOGI_NO_LAST_MOVE,
    SHOGI_EMPTY_ORIGIN,
    SHOGI_OTHER_PIECE,
    SHOGI_NOT_HELD,
    SHOGI_OCCUPIED,
    SHOGI_TAKES_KING,
    SHOGI_UNPROMOTABLE,
    SHOGI_NONE_REACHES,
    SHOGI_AMBIGUOUS
} shogi_fault;

/* These take a move from shogi_resolve or shogi_each_move. shogi_try plays it too, even if it is a foul. */
void shogi_play(shogi_position *position, shogi_move move);
shogi_fault shogi_try(shogi_position *position, shogi_move move);
/* Takes back a move that was made in turn, and forgets where the one before it ended. */
void shogi_undo(shogi_position *position, shogi_move move);

/* Visits the legal moves, until `visit` returns false; then it returns false too. */
typedef bool shogi_visitor(void *context, const shogi_position *position, shogi_move move);
bool shogi_each_move(const shogi_position *position, shogi_visitor *visit, void *context);
bool shogi_can_move(const shogi_position *position);

/* ---- Moves as records write them ---- */

/* The words that tell like pieces apart, from the mover's point of view: 左, 右 and 直; 上, 引 and 寄. */
typedef enum shogi_place_word { SHOGI_ANY_PLACE, SHOGI_LEFT, SHOGI_RIGHT, SHOGI_STRAIGHT } shogi_place_word;
typedef enum shogi_motion_word {
    SHOGI_ANY_MOTION,
    SHOGI_FORWARD,
    SHOGI_BACK,
    SHOGI_SIDEWAYS
} shogi_motion_word;

/* Whatever a record says of a move; the rest is zero. It fits in the value of a node. Those
 * who fill it in mask each value, so that the compiler sees that it fits. */
typedef struct shogi_written {
    unsigned from : 8; /* A square or SHOGI_HAND. */
    unsigned to : 8;   /* None means where the last move ended. */
    unsigned kind : 4; /* A shogi_kind. */
    unsigned side : 1, has_side : 1;
    unsigned names_result : 1; /* The kind is the one after any promotion. */
    unsigned promotes : 1, declines : 1;
    unsigned place : 2, motion : 2; /* A shogi_place_word and a shogi_motion_word. */
    unsigned passes : 1;
    unsigned unused : 2; /* Named, so that an initialiser zeroes it. */
} shogi_written;

/* Finds the move that is meant, which may yet be a foul. After a fault, *move holds what is known of it. */
shogi_fault shogi_resolve(const shogi_position *position, shogi_written written, shogi_move *move);
/* The fewest words that identify a move, as KI2 writes it. Only a foul may need its origin. */
shogi_written shogi_describe(const shogi_position *position, shogi_move move);

/* Appends why a move cannot be made in the position before it. */
void shogi_put_refusal(lx_buffer *out, const shogi_position *position, shogi_written written, shogi_move move,
                       shogi_fault fault);

/* ---- Endings ---- */

bool shogi_is_checkmate(const shogi_position *position);
/* A mate problem, whose attacker has no king, also ends when it would be futile to interpose. This tells
 * whether the position is such a problem, with a check that has no other answer. */
bool shogi_can_only_interpose(const shogi_position *position);
/* Whether the side to move may claim the game for its entered king, by the rule of 27 points. The pieces
 * that a handicap took away count for White. */
bool shogi_may_declare(const shogi_position *position);

/* Whether a game's last position stands for the fourth time, and the result if so. */
bool shogi_ends_in_repetition(const lx_history *history, lx_result *result);

/* ---- For the shared layers. A written move is a shogi_written, and a fault is a shogi_fault ---- */

extern const lx_rules shogi_table;

/* An lx_play holds the members of a shogi_move, and this bit if the move broke a rule. */
#define SHOGI_FOUL (UINT32_C(1) << 27)

LX_INLINE lx_play shogi_pack(shogi_move move)
{
    return move.from | (lx_play)move.to << 8 | (lx_play)move.piece << 16 | (lx_play)move.captured << 21 |
           (lx_play)move.promotes << 26;
}

LX_INLINE shogi_move shogi_unpack(lx_play play)
{
    return (shogi_move){(shogi_square)play, (shogi_square)(play >> 8), play >> 16 & 31, play >> 21 & 31,
                        play >> 26 & 1};
}

/* Appends a move as USI writes it. */
void shogi_put_coordinates(lx_buffer *out, shogi_move move);

#endif
