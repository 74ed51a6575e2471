/* What lets a program hold a game and change it, and games be merged and split into their lines.
 *
 * Such a game is written by the notation's own canonical writer. The shared layers lay another order of play
 * over a record's tree, and add a leaf for each new move, comment and glyph. */
#ifndef LUDEX_AUTHOR_HOLDING_H
#define LUDEX_AUTHOR_HOLDING_H

#include "author/walk.h"

enum { LX_MOST_START_OPTIONS = 4 };

/* Everything is optional. */
typedef struct lx_holding {
    /* The record's text is one move, as the notation or an engine spells it, and its analysis is the game's.
     * Makes that move in `after`, which is a copy of `before`, and returns it; or 0 if the text means none.
     * Reports whatever forbids it. */
    lx_play (*play)(ludex_record *record, const void *before, void *after);
    /* The names of what a new game may be given, separated by "|". */
    const char *start_options;
    /* Appends members of a new game's JSON value, each after a comma; or reports. The values of those options
     * are NULL unless they are given. */
    void (*put_start)(ludex_record *record, const char *const *values, lx_buffer *out);
    /* Appends what a step sets up, as the text of an added LX_SETUP. By default that is an LX_SETUP's value.
     */
    void (*put_setup)(ludex_record *record, ludex_node step, lx_buffer *out);
    /* Appends the words of a comment for a merged game. By default they are those of `read_comment`. */
    void (*put_merged_comment)(ludex_record *record, ludex_node comment, lx_buffer *out);
    const lx_option *input_spelling; /* An option for reading that the writer does not follow. */
    const char *comment_sign;        /* Stands before the words of an added comment. */
    bool writes_plays;               /* The writer spells a move that was played from its lx_play alone. */
} lx_holding;

/* Whether the order of play is a program's. Move numbers, brackets and the ending may then be out of date. */
LX_INLINE bool lx_is_rearranged(const ludex_record *record)
{
    return record->outline->first_added;
}

/* Whether the node was added. Its text is a move as `walk` gives it, or a comment's words. */
LX_INLINE bool lx_is_added(const ludex_record *record, ludex_node node)
{
    return lx_is_rearranged(record) && node >= record->outline->first_added;
}

/* Whether a program has replaced this comment or glyph, or all those among this step's children. */
LX_INLINE bool lx_is_replaced(const ludex_record *record, ludex_node node, lx_part part)
{
    const uint8_t *replaced = record->outline->replaced;
    return replaced && node < record->outline->first_added && replaced[node] >> part & 1;
}

#endif
