/* What makes a notation one of games. It says which part of a game each kind of node is:
 *
 *     .game = &(const lx_game){.parts = {[PDN_NAME] = LX_TAG, [PDN_MOVE] = LX_MOVE, [PDN_RESULT] =
 * LX_ENDING}}
 *
 * With that it gets ludex_game_*, counts, filters, tables and edits, and may use the shared validator and
 * writers. The hooks run on any thread, and report nothing unless they say so. */
#ifndef LUDEX_AUTHOR_GAME_H
#define LUDEX_AUTHOR_GAME_H

#include "author/notation.h"
#include "author/rules.h"
#include "author/tree.h"

/* A line of play is a list of items. Its steps change the position or end the line, and its remarks belong to
 * the step before them. */
typedef enum lx_part {
    LX_OTHER,
    LX_HEAD, /* The remarks among its children come before the first move. */
    LX_TAG,  /* A tag's name. The next node that starts after it is its value. */
    LX_LINE, /* Its children are the items. Without one, the main line is the root's children. */
    LX_NUMBER,
    LX_TIME, /* Its value is the milliseconds that the move took. */
    LX_COMMENT,
    LX_GLYPH, /* Its value is the glyph's number in PGN. */
    LX_BOOKMARK,
    LX_VARIATION,
    /* The steps. A move's value is what the rules' `apply` reads. */
    LX_ENDING,
    LX_SETUP,
    LX_MOVE
} lx_part;

/* How variations are written. The shared layers see each right after the step that it replaces. */
typedef enum lx_variation_style {
    LX_NESTED, /* Just there, as in PGN. */
    LX_FORKED, /* A line goes on into its first variation, and the others replace that one, as in SGF. */
    LX_LISTED  /* After the main line, as in KIF. A variation's first child has the number of its first move.
                */
} lx_variation_style;

typedef struct lx_tag {
    ludex_text name;  /* UTF-8. */
    ludex_text value; /* UTF-8; or NULL data, to have it read from `node` once it is wanted. */
    ludex_node node;  /* Of the value; 0 if an edit has set it. */
    bool replaced;    /* A later tag has the same name, and counts. */
    bool repeats;     /* An earlier one has. */
} lx_tag;

/* A tag's role, by the name that columns and conditions use, and its own names: {"White", "PW"}. If a
 * notation lists roles, a table's usual columns have only those tags. */
typedef struct lx_role {
    const char *role;  /* "White", "Black", "WhiteElo", "BlackElo", "Date", "Event", "Site" or any other. */
    const char *names; /* Separated by "|". An edit that adds the tag uses the first. */
} lx_role;

/* A role whose column is not simply the text of a tag, such as a rating that stands in a comment. */
typedef struct lx_reading {
    const char *role;
    ludex_text (*read)(ludex_record *record); /* UTF-8 that lasts as long as the record. */
} lx_reading;

typedef enum lx_score_kind { LX_NO_SCORE, LX_EVAL, LX_MATE } lx_score_kind;

/* What is said about a move. Seconds, evaluations and moves to mate are all in thousandths. */
typedef struct lx_notes {
    bool has_clock, has_elapsed;
    lx_score_kind score_kind;
    int64_t clock, elapsed, score; /* The score is from the first side's point of view. */
    uint32_t depth;                /* Of the search, or 0. */
    lx_buffer *comment, *nags;     /* Append UTF-8 to the one, and a byte for each glyph to the other. */
} lx_notes;

typedef enum lx_cell_type { LX_TEXT_CELL, LX_WHOLE_CELL, LX_DECIMAL_CELL } lx_cell_type;

typedef struct lx_cell {
    bool known;
    int64_t number;  /* A decimal is in thousandths. */
    ludex_text text; /* UTF-8 that lasts as long as the record, and is not empty. */
} lx_cell;

/* A column of the notation's own, such as komi. It has one value for a game, and is among the usual ones. */
typedef struct lx_column {
    const char *name;
    lx_cell_type type;
    lx_cell (*read)(ludex_record *record); /* NULL for the tag that has this name or role. */
} lx_column;

/* How the positions of a game are written and shown. Only `put` is needed. */
typedef struct lx_positions {
    void (*put)(const void *position, lx_buffer *out);
    const ludex_notation *notation;
    const char *noun; /* For messages, such as "a FEN". */
    /* Reads the record's text, which is not yet parsed, as a position. False after reporting. */
    bool (*read)(ludex_record *record, void *position);
    /* After `read`, for a position that is searched for: adds what only some games make of the text. */
    void (*widen)(ludex_record *record, void *wanted);
    /* A game's last position as text with a caption, and any as SVG. `last` is the move before it, and `step`
     * the node that led to it; either may be 0. */
    void (*put_diagram)(ludex_record *record, const void *position, lx_play last, lx_buffer *out);
    void (*put_picture)(ludex_record *record, const void *position, lx_play last, ludex_node step,
                        lx_buffer *out);
} lx_positions;

/* Appends a move as a notation writes it, in the position before it. */
typedef void lx_speller(const ludex_record *record, const void *position, lx_play play, lx_buffer *out);

enum { LX_MOST_KINDS = 48 };

/* All but the parts is optional. */
typedef struct lx_game {
    uint8_t parts[LX_MOST_KINDS]; /* The lx_part of each kind of node. */
    lx_variation_style variations;
    const char *sides[2]; /* Such as "white" and "black"; by default "first" and "second". */
    bool bare; /* It has no tags, so it is assumed for a short text whose notation cannot be told. */

    /* Where not every LX_TAG is one: calls lx_add_tag for each tag, in written order. */
    void (*list_tags)(ludex_record *record);
    /* The node of a name or a value as UTF-8 without escapes, in the record's memory. By default, its text.
     */
    ludex_text (*read_name)(ludex_record *record, ludex_node name),
        (*read_tag)(ludex_record *record, ludex_node value);
    const lx_role *roles;       /* Ends with a zeroed one. */
    const lx_reading *readings; /* So do these two. */
    const lx_column *columns;
    /* By default, the text of the last LX_ENDING or else of the Result tag, such as "1-0". */
    lx_result (*result)(ludex_record *record);
    /* Appends a comment's words to `words`, after a blank if that has some; by default its text. If `notes`
     * is not NULL, a clock or an evaluation within the comment goes there instead. */
    void (*read_comment)(ludex_record *record, ludex_node comment, ludex_side side, lx_notes *notes,
                         lx_buffer *words);
    /* Adds to a move's notes what the move's own children say. */
    void (*read_notes)(ludex_record *record, ludex_node move, ludex_side side, lx_notes *notes);
    /* Gives the text and identity of a move that is not played; by default both are its node's text. */
    void (*spell_unplayed)(ludex_record *record, ludex_node move, lx_move *written);
    /* The node that callers are shown for a move, where the move's node holds more than the move. */
    ludex_node (*node_of_move)(const ludex_record *record, ludex_node move);
    /* The turn of the first move of a game that is not played; by default the first side's move 1. */
    lx_turn (*first_turn)(ludex_record *record);
    /* What keeps the texts of two games apart in a file. `edges` comes filled in: an empty line follows
     * each game, unless the notation has a record on each line. */
    void (*find_edges)(ludex_record *record, ludex_edges *edges);

    /* Set this if the canonical writer obeys lx_tags, lx_result_of and lx_edit_of. */
    bool editable;
    const char *vital_tags; /* Those that play depends on, separated by "|". No edit changes them. */
    /* Whether the writer can spell a tag of this name. By default it is made of ASCII letters and digits. */
    bool (*is_tag_name)(ludex_text name);

    /* Without the first three, moves are not played and there are no positions. */
    const lx_rules *rules;
    const lx_positions *positions;
    /* Sets the first position. False for a game that has none, after reporting if that is an error. */
    bool (*start)(ludex_record *record, void *position);
    /* Applies an LX_SETUP, or what the children of a move set up before it. */
    void (*set_up)(ludex_record *record, ludex_node step, void *position);

    const struct lx_checks *checks;   /* author/validate.h */
    const struct lx_forms *forms;     /* author/forms.h */
    const struct lx_holding *holding; /* author/holding.h */
} lx_game;

/* The part of a game that a node is. Node 0 is LX_OTHER. */
LX_INLINE lx_part lx_part_of(const ludex_record *record, ludex_node node)
{
    return (lx_part)record->notation->game->parts[lx_at(record, node)->kind];
}

/* ---- What is known of a game beside its tree ---- */

typedef enum lx_strip {
    LX_STRIP_COMMENTS = 1, /* Their words; clocks and evaluations within them are asked for apart. */
    LX_STRIP_VARIATIONS = 2,
    LX_STRIP_GLYPHS = 4,
    LX_STRIP_CLOCKS = 8,
    LX_STRIP_EVALS = 16,
    LX_STRIP_TAGS = 32 /* lx_tags has seen to it. */
} lx_strip;

/* What a writer must leave out. A walk passes over stripped variations and ends lines at `max_ply`. */
typedef struct lx_edit {
    unsigned strip;   /* The lx_strip bits. */
    uint64_t max_ply; /* No line goes on beyond this many moves from the game's start. */
    /* lx_result_of is no longer what the text says, and lx_tags lacks the tag whose role is "Result". */
    bool changes_result;
    bool chooses_result; /* The result is the edit's choice, even if it is the same as before. */
    lx_result result;
    const ludex_editor *editor; /* The library's own. */
} lx_edit;

/* Everything here is worked out only when it is asked for. */
typedef struct lx_outline {
    /* A scanner that counts as it goes may set these, which spares a pass. */
    bool is_counted, has_variations, has_unique_tags;
    uint32_t ply;       /* The moves of the main line. */
    lx_number *numbers; /* By node. */

    lx_speller *spell;      /* A validator may set this, in place of the rules' own text for moves. */
    bool is_ordered;        /* The next three are set. */
    ludex_node line, first; /* The main line's node, and its first item. */
    ludex_node *order;      /* By node: the next item of its line. NULL if that is always its sibling. */

    bool checked;   /* The validator plays the moves, and keeps these. */
    lx_play *plays; /* By node. */
    void *start, *last;

    struct lx_tag_list {
        bool is_listed;
        lx_tag *items;
        size_t count, capacity;
    } tags;
    const lx_edit *edit;
    /* For author/holding.h. */
    ludex_node first_added;
    const uint8_t *replaced;
    size_t
        longest_line; /* `start` must allow for a line of that many moves, if the record has fewer nodes. */
} lx_outline;

/* The game's outline, with the order of its items. */
lx_outline *lx_outline_of(ludex_record *record);
/* The number of moves in the main line. */
uint64_t lx_ply(ludex_record *record);
/* What a game whose moves have LX_NUMBERs adds to the numbers 1, 2 and so on. */
int64_t lx_numbering_of(ludex_record *record);

/* ---- Tags and the result. An edit shows through these, so a writer that uses them gets editing ---- */

/* The node of the value that follows a tag's name; or 0, after a syntax error. It needs no finished tree. */
LX_INLINE ludex_node lx_value_after(const ludex_record *record, ludex_node name)
{
    ludex_node value = name + 1;
    while (value < record->node_count && lx_at(record, value)->start < lx_at(record, name)->end)
        value++;
    return value < record->node_count && lx_part_of(record, value) == LX_OTHER ? value : 0;
}

/* For `list_tags`: adds a tag to the game's list. */
void lx_add_tag(ludex_record *record, lx_tag tag);
/* The text as UTF-8: itself if it is ASCII, or else a copy in the record's memory. */
ludex_text lx_take_utf8(ludex_record *record, ludex_text text);
/* The tags in written order, with those that later ones replace. */
lx_tag *lx_tags(ludex_record *record, size_t *count);
/* The value of one of them, as UTF-8. */
ludex_text lx_tag_value(ludex_record *record, lx_tag *tag);
/* The value of the tag with this name, or else this role, or else this name in another case; or "". */
ludex_text lx_find_tag(ludex_record *record, ludex_text name);
/* The game's result. */
lx_result lx_result_of(ludex_record *record);
/* A result as text, such as "1-0". */
const char *lx_result_text(lx_result result);
/* For a record that is not being edited, it asks for nothing. */
const lx_edit *lx_edit_of(const ludex_record *record);

/* For a tag that lx_tags does not list, as in a variation: whether the edit leaves it in. */
bool lx_edit_keeps_tag(const ludex_record *record, ludex_text name);

/* The options that skip playing the moves, and that choose which position is drawn. List those that apply
 * among the notation's options. */
extern const lx_option lx_syntax_only_option, lx_at_option;

#endif
