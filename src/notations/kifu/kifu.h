/* A shogi game, whichever notation it was read from: what the validator works out, and how writers go
 * through it. Since they see only this, the writer of each notation also converts from the others. */
#ifndef LUDEX_NOTATIONS_KIFU_H
#define LUDEX_NOTATIONS_KIFU_H

#include "notations/kifu/tree.h"

/* A move, or the end of a line. */
typedef struct kifu_play {
    ludex_node node;    /* At the end of a line, the ending or 0. */
    uint32_t line;      /* The one that it is in. */
    uint32_t variation; /* The first line that replaces it, or 0. */
    shogi_move move;
} kifu_play;

typedef struct kifu_ending {
    kifu_reason reason;
    lx_result result;
    bool is_usual;     /* The reason alone tells the result. */
    bool from_comment; /* A server's summary tells it. */
    ludex_node words;  /* A まで line that says more than this, or 0. */
} kifu_ending;

/* Line 0 is the main line. */
typedef struct kifu_line {
    ludex_node node;
    uint32_t first, count; /* Its moves among the plays. One more play, its end, follows them. */
    uint32_t replaced;     /* The play that a variation stands for. */
    uint32_t sibling;      /* The next line that replaces the same play, or 0. */
    uint32_t depth, ply;   /* How many lines it is nested in, and how many moves come before it. */
    shogi_position start;
    shogi_square last; /* Where the move before it ended. */
    bool ends_in_foul;
    kifu_ending ending;
} kifu_line;

/* Appends a move in a notation. `last` is where the move before it ended. */
typedef void kifu_speller(lx_buffer *out, const shogi_position *position, shogi_move move, shogi_square last);

/* What the shared code needs to know of one notation. */
typedef struct kifu_style {
    kifu_speller *spell;
    const char *separator; /* A line that separates two games, or NULL. */
    bool always_separates; /* Otherwise a header after moves is enough. */
} kifu_style;

typedef struct kifu_game {
    ludex_node head;
    kifu_play *plays;
    kifu_line *lines;
    uint32_t line_count;
    shogi_position last; /* Of the main line. */
    const kifu_style *style;
} kifu_game;

LX_INLINE const kifu_game *kifu_game_of(const ludex_record *record)
{
    return record->analysis;
}

LX_INLINE lx_result kifu_win_for(ludex_side side)
{
    return side == LUDEX_FIRST ? LX_FIRST_WINS : LX_SECOND_WINS;
}

/* ---- For descriptors ---- */

void kifu_validate(ludex_record *record, const kifu_style *style);
lx_builder kifu_build;
lx_writer kifu_write_value, kifu_write_explanation, kifu_write_svg;

extern const lx_option *const kifu_options[];
extern const lx_rules kifu_rules;
/* With headers, and without. */
extern const lx_game kifu_interface, kifu_bare_interface;

#define KIFU_DESCRIPTOR                                                                                     \
    .kinds = kifu_kind_names, .write_value = kifu_write_value, .write_explanation = kifu_write_explanation, \
    .write_svg = kifu_write_svg, .build = kifu_build, .options = kifu_options, .record_noun = "game"

/* ---- setup.c and handicaps.c ---- */

/* The first position, from the head. False after reporting. */
bool kifu_set_up(ludex_record *record, ludex_node head, shogi_position *start);

typedef struct kifu_handicap {
    const char *name, *english;
    const char *removed; /* The squares of White's missing pieces, as in "8222". */
} kifu_handicap;

/* By its Japanese name, or by its first position. An even game counts as one; NULL is none. */
const kifu_handicap *kifu_handicap_named(ludex_text name);
const kifu_handicap *kifu_handicap_of(const shogi_position *start);
void kifu_set_handicap(shogi_position *position, const kifu_handicap *handicap);

/* ---- endings.c ---- */

/* Works out a line's ending, and checks it against the position after the line. */
void kifu_work_out_ending(ludex_record *record, kifu_game *game, kifu_line *line, const shogi_position *last);
/* The main line's result: by its ending, or without one by a foul or a checkmate. */
lx_result kifu_result(const ludex_record *record);
/* Whether the main line's last position stands for the fourth time, and the result if so. */
bool kifu_ends_in_repetition(const kifu_game *game, lx_result *result);
/* Such as "resignation". */
const char *kifu_reason_name(kifu_reason reason);
/* The reverse; KIFU_NO_ENDING for any other text. */
kifu_reason kifu_reason_named(ludex_text name);

/* ---- headers.c ---- */

extern const lx_role kifu_roles[];

/* Warns of an impossible date. False after reporting that there are too many. */
bool kifu_check_headers(ludex_record *record, ludex_node head);
void kifu_list_tags(ludex_record *record);
/* Starts the record's messages with its players. */
void kifu_title_messages(ludex_record *record);
/* A header's name in KIF or in CSA: itself, unless the other format has a name of its own for it. */
ludex_text kifu_japanese_name(ludex_text name, bool handicap);
ludex_text kifu_csa_name(ludex_text name);

/* ---- cursor.c ---- */

/* The times, comments and bookmarks from one node up to another, as far as an edit keeps them. */
typedef struct kifu_notes {
    const ludex_record *record;
    ludex_node next, end;
} kifu_notes;

kifu_notes kifu_notes_of_head(const ludex_record *record);
kifu_notes kifu_notes_before(const ludex_record *record, const kifu_line *line);
kifu_notes kifu_notes_after(const ludex_record *record, const kifu_play *play);
/* The next of them, or 0. */
ludex_node kifu_next_note(kifu_notes *notes);
/* The first of that kind, or 0. */
ludex_node kifu_find_note(kifu_notes notes, uint32_t kind);

/* Goes through the lines in the order of KIF: a whole line, and then its variations from the last move back.
 * It leaves out what an edit strips. */
typedef struct kifu_cursor {
    ludex_record *record;
    const kifu_line *line;
    const kifu_play *play;   /* The current move; NULL before the first, and the line's end after the last. */
    shogi_position position; /* Before it. */
    shogi_square last;
    uint32_t ply;      /* The moves before it. */
    uint64_t spent[2]; /* The milliseconds that each side took for those. */
    struct kifu_pending *pending;
    size_t pending_count;
} kifu_cursor;

void kifu_begin(kifu_cursor *cursor, ludex_record *record);
/* Call this after kifu_begin, or the cursor sees only the main line. */
void kifu_with_variations(kifu_cursor *cursor);
bool kifu_next_move(kifu_cursor *cursor);
/* Once the moves have run out: how the line ends, with any edit applied. */
kifu_ending kifu_ending_at(const kifu_cursor *cursor);
kifu_notes kifu_notes_of_ending(const kifu_cursor *cursor);
/* Once the moves have run out: goes to the next variation, if there is one. */
bool kifu_next_line(kifu_cursor *cursor);
/* Whether a later variation replaces the current play. */
bool kifu_has_alternative(const kifu_cursor *cursor);

/* ---- writing.c ---- */

/* Appends a move as USI writes it. */
kifu_speller kifu_spell_coordinates;
/* Appends a header's value on one line. */
void kifu_put_value(lx_buffer *out, ludex_text value);
/* Appends blanks, at least one, until the text from `start` on is that wide. */
void kifu_pad(lx_buffer *out, size_t start, size_t columns);
void kifu_drop_last_newline(lx_buffer *out);

/* ---- grammar/kifu/kifu.re: small languages in comments and values ---- */

/* Reads a whole text as a move of USI. False if it is none. */
bool kifu_read_coordinates(ludex_text text, shogi_written *move);

/* Fills in the score and the depth, if the comment is an engine's. */
bool kifu_read_evaluation(ludex_text comment, lx_notes *notes);
/* Its reason is KIFU_NO_ENDING unless the comment is a server's summary of the game. */
kifu_verdict kifu_read_summary(ludex_text comment);

#endif
