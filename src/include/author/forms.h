/* The writers that all games share: the JSON value, `build`, `explain` and `draw`. A descriptor names them,
 * and its lx_game may have an lx_forms for what is the notation's own. */
#ifndef LUDEX_AUTHOR_FORMS_H
#define LUDEX_AUTHOR_FORMS_H

#include "author/json.h"
#include "author/walk.h"

/* The value: tags, result, counts and `mainline`, whose steps are objects that may have `variations`. */
void lx_write_game_value(ludex_record *record, lx_buffer *out);
/* An introduction, a sentence for each move and the last position. */
void lx_write_game_explanation(ludex_record *record, lx_buffer *out);
/* The position that lx_at_option chooses, or else the last. */
void lx_write_game_picture(ludex_record *record, lx_buffer *out);

typedef enum lx_value_place { LX_AFTER_TAGS, LX_BEFORE_MOVES } lx_value_place;

/* Everything is optional. */
typedef struct lx_forms {
    /* Appends members of the game, each after a comma. Before the moves, by default, its comments and glyphs.
     */
    void (*put_members)(ludex_record *record, lx_value_place place, lx_buffer *out);
    /* Appends the members of the walk's latest step but its variations, and plays a move. By default "san",
     * "uci" and its remarks. `step` is 0 for an ending that has no node. */
    void (*put_step)(lx_walk *walk, ludex_node step, lx_buffer *out);
    /* With the usual members: may append one of this name, to tell how the remarks from two items on stand in
     * the text. `notes` are those that were taken out of the comments, or NULL. */
    void (*put_layout)(ludex_record *record, const char *name, ludex_node first, ludex_node more,
                       const lx_notes *notes, lx_buffer *out);
    /* Lines have endings. At the end of one: whether there is anything to tell of it. */
    bool (*tells_ending)(const lx_walk *walk);
    /* Whether the first step holds nothing but the game's tags. */
    bool (*skips_first_step)(ludex_record *record);
    bool counts_ply_only;       /* There are no "moves" and "positions". */
    bool tag_keeps_first_place; /* A repeated tag stands where it first did, and there is no "all_tags". */

    /* The explanation's first lines, without the last line end. By default the players, length and result. */
    void (*introduce)(ludex_record *record, lx_buffer *out);
    const char *after_number[2]; /* What follows a move's number, for each side. */
    unsigned move_width;
    bool numbers_each_ply;
} lx_forms;

/* ---- For those hooks ---- */

/* Appends a member that lists the remarks of one part from both series, or nothing if there are none.
 * Comments are their words unless `verbatim`. */
void lx_put_remarks(ludex_record *record, lx_buffer *out, const char *name, lx_part part, bool verbatim,
                    lx_remarks first, lx_remarks more);
/* Appends a member for each number in the notes. */
void lx_put_notes(lx_buffer *out, const lx_notes *notes);
/* Appends the tag of this name or role between two texts, if it is known, and says whether it is. */
bool lx_put_fact(ludex_record *record, lx_buffer *out, const char *before, const char *role,
                 const char *after);
/* Appends a sentence on the result without its full stop, such as "White won". */
void lx_put_outcome(ludex_record *record, lx_buffer *out);
/* Appends the players, the event and the date, each after a semicolon. */
void lx_put_occasion(ludex_record *record, lx_buffer *out);
/* Appends a sentence on the length, and a blank. */
void lx_put_length(ludex_record *record, lx_buffer *out);
/* Appends blanks, at least one, until the text from `start` on is that wide. */
void lx_pad(lx_buffer *out, size_t start, size_t columns);

/* ---- Building: the lines of a game's value, in the order that the notation writes them ---- */

/* A notation with more to remember makes this the first member of its own struct. */
typedef struct lx_building {
    ludex_record *json;
    lx_buffer *out;
    bool line_by_line;           /* As LX_LINE_BY_LINE. */
    bool has_setups, has_ending; /* The main line may have "nodes_before" and "nodes_after"; and "ending". */
    /* `part` is what the step must be, or LX_OTHER if its members tell. */
    void (*put_step)(struct lx_building *building, ludex_node step, lx_part part);
    /* Each variation is opened and closed, and going line by line so is each fork, after its last variation.
     * The main line is only closed. */
    void (*open_line)(struct lx_building *building, ludex_node variation),
        (*close_line)(struct lx_building *building), (*close_fork)(struct lx_building *building);
    /* For the hooks: the moves before the step, whether it has variations, and whether its line is a
     * variation. */
    uint32_t ply;
    bool forks, in_variation;
} lx_building;

/* Calls the hooks for all the steps of the value. */
void lx_build_lines(lx_building *building, ludex_node value);
/* The name of a game's tag, and its value, which is a string or a number. */
typedef struct lx_json_tag {
    ludex_node name, value;
} lx_json_tag;
/* The tags of a game's value in the order to write them, repeated ones too. The list ends with a zeroed one.
 */
const lx_json_tag *lx_json_tags(ludex_record *json, ludex_node value);

#endif
