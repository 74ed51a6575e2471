/* The rules of Go: stones, captures, ko, suicide and repetition. A record may hold any move, so every move
 * is played, and the rule that it broke is returned. Nothing here reads text or allocates. */
#ifndef LUDEX_RULES_GO_GO_H
#define LUDEX_RULES_GO_GO_H

#include "ludex_author.h"

/* Every board lies in the top left corner of the same array, with a border around it. */
enum { GO_LARGEST = 52, GO_STRIDE = GO_LARGEST + 2, GO_POINTS = GO_STRIDE * GO_STRIDE };

/* An index into that array. A pass is a point of the border. */
typedef unsigned go_point;
enum { GO_PASS = 0 };

/* What stands on a point. Black is the side LUDEX_FIRST. */
typedef enum go_stone { GO_BORDER = 0, GO_EMPTY = 1, GO_BLACK = 2, GO_WHITE = 4 } go_stone;

typedef struct go_position {
    uint64_t hash;        /* Of the stones alone. */
    uint64_t captures[2]; /* By the side that took them. */
    unsigned columns, rows;
    ludex_side turn;
    go_point ko; /* Where the side to move may not retake at once, or GO_PASS. */
    /* For go_judge. The referee's first `past_count` positions are this one's past, and so is `previous`. */
    struct go_referee *referee;
    uint32_t past_count;
    bool has_previous;
    uint64_t previous;
    uint8_t points[GO_POINTS];
} go_position;

/* Both count from 0, at the top left. */
LX_INLINE go_point go_point_at(unsigned column, unsigned row)
{
    return (row + 1) * GO_STRIDE + column + 1;
}

LX_INLINE unsigned go_column_of(go_point point)
{
    return point % GO_STRIDE - 1;
}

LX_INLINE unsigned go_row_of(go_point point)
{
    return point / GO_STRIDE - 1;
}

LX_INLINE go_stone go_stone_of(ludex_side side)
{
    return side == LUDEX_FIRST ? GO_BLACK : GO_WHITE;
}

LX_INLINE ludex_side go_opponent(ludex_side side)
{
    return side == LUDEX_FIRST ? LUDEX_SECOND : LUDEX_FIRST;
}

LX_INLINE const char *go_side_name(ludex_side side)
{
    return side == LUDEX_FIRST ? "Black" : "White";
}

/* ---- Playing ---- */

typedef enum go_fault {
    GO_LEGAL,
    GO_OCCUPIED,
    GO_KO,
    GO_LONE_SUICIDE,
    GO_SUICIDE, /* Of several stones, which some rulesets allow. */
    GO_SUPERKO,
    GO_NO_POINT /* What was written is not on the board, so nothing is played. */
} go_fault;

/* An empty board of 1 to GO_LARGEST lines each way, with Black to move. */
void go_begin(go_position *position, unsigned columns, unsigned rows);
/* Overwrites a point of the board, captures nothing, and lifts a ko. */
void go_set_up(go_position *position, go_point point, go_stone stone);
/* Passes, or plays on a point of the board whatever stands there. It does not look for repetitions. */
go_fault go_play(go_position *position, ludex_side side, go_point point);
unsigned go_count_stones(const go_position *position, ludex_side side);

/* ---- Rulesets ---- */

typedef enum go_superko {
    GO_NO_SUPERKO,
    GO_POSITIONAL, /* No move may bring back an earlier board. */
    GO_SITUATIONAL /* The same, but only with the same side to move. */
} go_superko;

typedef struct go_ruleset {
    const char *name; /* As in "the ... rules". */
    go_superko superko;
    bool allows_suicide; /* Of several stones. */
} go_ruleset;

typedef enum go_ruleset_id {
    GO_UNKNOWN_RULES,
    GO_JAPANESE,
    GO_KOREAN,
    GO_CHINESE,
    GO_AGA,
    GO_NEW_ZEALAND,
    GO_ING,
    GO_TROMP_TAYLOR,
    GO_KATAGO /* The first of six: for each go_superko, without suicide and with it. */
} go_ruleset_id;

extern const go_ruleset go_rulesets[];

typedef struct go_past_position {
    uint64_t key;
    uint32_t older; /* The entry before it in its bucket. */
} go_past_position;

/* Judges moves by a ruleset. For superko it keeps the positions of the line being played, as a hash table
 * from which the newest can be taken back. */
typedef struct go_referee {
    const go_ruleset *rules;
    go_past_position *past; /* From index 1. */
    uint32_t *buckets;
    uint32_t count;
    unsigned bucket_bits;
} go_referee;

/* The bytes that a referee needs for a line of that many positions; 0 without superko. */
size_t go_referee_size(const go_ruleset *rules, size_t positions);
/* `space` has that size, is zeroed, and is aligned for any type. */
go_referee go_new_referee(const go_ruleset *rules, size_t positions, void *space);
go_fault go_play_with_superko(go_position *position, ludex_side side, go_point point);

/* Plays as go_play does, and gives the fault that the position's referee sees. The copies of a position may
 * share a referee, if each variation is played to its end before the line that it leaves goes on. */
LX_INLINE go_fault go_judge(go_position *position, ludex_side side, go_point point)
{
    const go_ruleset *rules = position->referee->rules;
    go_fault fault =
        rules->superko ? go_play_with_superko(position, side, point) : go_play(position, side, point);
    return fault == GO_SUICIDE && rules->allows_suicide ? GO_LEGAL : fault;
}

/* ---- For the shared layers. A fault is a go_fault ---- */

extern const lx_rules go_table;

/* A point as it is written, which may lie off the board: its column in the low byte, and its row above. */
typedef uint32_t go_place;
enum { GO_ROW_SHIFT = 8, GO_PASSING = 0xFFFF, GO_UNREADABLE = 0xFEFE };

/* A written move, and also a play. */
LX_INLINE uint32_t go_move_of(ludex_side side, go_place place)
{
    return (2U + side) << 16 | place;
}

LX_INLINE ludex_side go_side_of(uint32_t move)
{
    return (ludex_side)(move >> 16 & 1);
}

/* By old custom, the place just beyond a board of 19 by 19 is a pass on any that is no larger. */
LX_INLINE go_place go_place_of(uint32_t move, unsigned columns, unsigned rows)
{
    go_place place = move & GO_PASSING;
    return place == (19 | 19 << GO_ROW_SHIFT) && LX_MAX(columns, rows) <= 19 ? GO_PASSING : place;
}

/* GO_PASS for a place off the board. A move may stand for its place. */
LX_INLINE go_point go_point_of(const go_position *position, go_place place)
{
    unsigned column = place & UINT8_MAX, row = place >> GO_ROW_SHIFT & UINT8_MAX;
    return column < position->columns && row < position->rows ? go_point_at(column, row) : GO_PASS;
}

enum { GO_MOST_HANDICAP = 9 };

/* The place of one of that many stones of a handicap. The third is at the bottom right, or as in Korea at the
 * top left. Of five, seven or nine the last is in the centre. */
go_place go_handicap_place(unsigned size, unsigned stones, unsigned index, bool as_in_korea);

/* As in "[pd]" and "B[pd]", where a pass is "[]". */
void go_put_place(lx_buffer *out, go_place place);
void go_put_move(lx_buffer *out, lx_play play);

/* ---- Names ---- */

enum { GO_NAME_ROOM = 5 };

typedef struct go_name {
    char text[GO_NAME_ROOM];
} go_name;

/* A to Z without I, and then AA, AB and so on. */
go_name go_column_name(unsigned column);
/* Such as "Q16", with rows counted from the bottom; or "pass". */
go_name go_point_name(const go_position *position, go_point point);

#endif
