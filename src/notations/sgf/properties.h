/* The properties that mean something here. All others are kept as they are. */
#ifndef LUDEX_NOTATIONS_SGF_PROPERTIES_H
#define LUDEX_NOTATIONS_SGF_PROPERTIES_H

#include "ludex_author.h"

/* A name of one or two capitals as a number; the second of a single capital is 0. Any other name is 0. */
#define SGF_ID(first, second) (((first)&31) << 5 | ((second)&31))

typedef unsigned sgf_id;

LX_INLINE size_t sgf_id_length(sgf_id id)
{
    return id & 31 ? 2 : 1;
}

enum {
    SGF_B = SGF_ID('B', 0),
    SGF_C = SGF_ID('C', 0),
    SGF_V = SGF_ID('V', 0),
    SGF_AB = SGF_ID('A', 'B'),
    SGF_AW = SGF_ID('A', 'W'),
    SGF_BL = SGF_ID('B', 'L'),
    SGF_CA = SGF_ID('C', 'A'),
    SGF_DT = SGF_ID('D', 'T'),
    SGF_FF = SGF_ID('F', 'F'),
    SGF_GC = SGF_ID('G', 'C'),
    SGF_HA = SGF_ID('H', 'A'),
    SGF_GM = SGF_ID('G', 'M'),
    SGF_KO = SGF_ID('K', 'O'),
    SGF_LB = SGF_ID('L', 'B'),
    SGF_PB = SGF_ID('P', 'B'),
    SGF_PL = SGF_ID('P', 'L'),
    SGF_PW = SGF_ID('P', 'W'),
    SGF_RE = SGF_ID('R', 'E'),
    SGF_RU = SGF_ID('R', 'U'),
    SGF_SZ = SGF_ID('S', 'Z'),
    SGF_TE = SGF_ID('T', 'E'),
    SGF_WL = SGF_ID('W', 'L'),
    SGF_ID_COUNT = 1 << 10
};

typedef enum sgf_class {
    SGF_UNKNOWN,
    SGF_OF_ROOT,   /* It belongs in the first node, as SZ does. */
    SGF_OF_GAME,   /* A fact about the game, such as PB. */
    SGF_PLAYS,     /* B and W. */
    SGF_SETS_UP,   /* AB, AW, AE and PL. */
    SGF_MARKS,     /* Its values are points or rectangles, or labels. */
    SGF_COMMENTS,  /* C. */
    SGF_JUDGES,    /* It says what a glyph of PGN would, as BM for a bad move. */
    SGF_TIMES,     /* A player's clock. */
    SGF_EVALUATES, /* V. */
    SGF_OF_NODE    /* Any other that belongs to its node. */
} sgf_class;

/* The sgf_class of each sgf_id. */
extern const uint8_t sgf_classes[SGF_ID_COUNT];

sgf_id sgf_id_of(const uint8_t *name, const uint8_t *end);
/* The glyph of PGN that says the same as a property, or 0. A value of 2 says it more strongly. */
uint8_t sgf_glyph_of(sgf_id id, bool strong);
/* The reverse, with its value; "" if there is none. */
const char *sgf_property_of_glyph(unsigned glyph);

/* For a property of a subtree's first node: appends a line break that is no part of the value, if the subtree
 * could otherwise pass for the start of another game. Call it after the first "[". */
void sgf_guard_value(lx_buffer *out, sgf_id id, bool root_names_players);
/* A name without its lower-case letters, in the record's memory if it had any. */
ludex_text sgf_short_name(ludex_record *record, ludex_text name);

#endif
