/* The tree of an SGF game, and what the scanner and the grammar need to build it. */
#ifndef LUDEX_NOTATIONS_SGF_SYNTAX_H
#define LUDEX_NOTATIONS_SGF_SYNTAX_H

#include "notations/sgf/properties.h"
#include "rules/go/go.h"
#include "sgf_grammar.h"

/* A game has one tree. A tree has nodes and moves, at least one, and then trees. A node has properties, and
 * a property has a name, whose value is its sgf_id, and then values. A move is a node with no other property,
 * and is a single leaf. Its value is its go_move_of, and so is that of a node with a move among its
 * properties. */
#define SGF_KINDS(X)            \
    X(SGF_GAME, "game")         \
    X(SGF_TREE, "tree")         \
    X(SGF_NODE, "node")         \
    X(SGF_MOVE_NODE, "node")    \
    X(SGF_MOVE, "move")         \
    X(SGF_PROPERTY, "property") \
    X(SGF_NAME, "name")         \
    X(SGF_VALUE, "value")

/* The last two are no part of a tree that was read; a program adds them. */
enum { SGF_KINDS(LX_KIND_CONSTANT) SGF_ADDED_COMMENT, SGF_ADDED_GLYPH };

/* The lines count from a to z, and then from A to Z. Both letters are read at once, each in its byte. */
LX_INLINE go_place sgf_place_of(const uint8_t letters[2])
{
    unsigned both = letters[0] | (unsigned)letters[1] << GO_ROW_SHIFT, capitals = ~both >> 5 & 0x0101;
    return (both & 0x1F1F) - 0x0101 + 26 * capitals;
}

/* A node over these properties. */
lx_phrase sgf_node(ludex_record *record, lx_phrase properties);

/* For the rules at the start of a game. Before the record's anchor, which is that start, they have met prose.
 */
int sgf_begin_game(lx_scanner *scanner, lx_phrase *phrase, int token);

LX_INLINE int sgf_close_tree(lx_scanner *scanner, int token)
{
    if (--scanner->depth)
        scanner->state = SGF_IN_GAME;
    return token;
}

/* ---- advice.c ---- */

void sgf_advise(lx_scanner *scanner, const lx_mistake *mistake);
int sgf_warn_of_spelt_break(lx_scanner *scanner, const lx_phrase *phrase, int token);
lx_phrase sgf_pass_over_prose(ludex_record *record, lx_phrase prose);
/* These report, and return LX_STOP. */
int sgf_refuse_unclosed_value(lx_scanner *scanner);
int sgf_refuse_stray_node(lx_scanner *scanner);

/* ---- boundaries.re ---- */

typedef struct sgf_extent {
    const uint8_t *game; /* After any prose; NULL if the text up to `end` holds no game. */
    const uint8_t *end;
} sgf_extent;

/* Finds the first game. With `in_pieces` the text is not UTF-8, and sgf_read_piece reads it in that encoding.
 */
sgf_extent sgf_find_extent(lx_scanner *scanner, bool in_pieces, const lx_encoding *encoding, bool paused);
/* Whether a "(" surely starts a game, whatever stands before it. */
bool sgf_starts_root(const uint8_t *at, const uint8_t *end);
/* Whether it likely does; or, with `any_tree`, whether it starts a tree at all. */
bool sgf_starts_game(const uint8_t *at, const uint8_t *end, bool any_tree);
bool sgf_root_names_players(ludex_text game);

/* ---- encoding.re ---- */

/* As an lx_charset's `find_declaration`. CA may stand anywhere. */
bool sgf_find_charset(ludex_text game, ludex_text *name);
/* What stands after a "]" that may be part of a character. */
typedef enum sgf_following { SGF_TEXT_FOLLOWS, SGF_END_MAY_FOLLOW, SGF_SYNTAX_FOLLOWS } sgf_following;
sgf_following sgf_what_follows(lx_scanner *scanner, const uint8_t *cursor);

/* ---- charset.c ---- */

extern const lx_charset sgf_charset;

/* A byte beyond ASCII with those after it that depend on it, and the bytes that are to be decoded for them.
 */
typedef struct sgf_piece {
    const uint8_t *end;
    char bytes[4];
} sgf_piece;

/* `encoding` is NULL if it is not known. */
sgf_piece sgf_read_piece(lx_scanner *scanner, const lx_encoding *encoding, const uint8_t *at);
/* The first byte from `at` on that must be read as a piece, or `end`. In an unknown encoding, few must. */
const uint8_t *sgf_find_piece(lx_scanner *scanner, const lx_encoding *encoding, const uint8_t *at,
                              const uint8_t *end);

#endif
