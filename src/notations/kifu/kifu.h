/* What KIF, KI2, CSA and USI share beyond their tree. The writer of each also converts from the others. */
#ifndef LUDEX_NOTATIONS_KIFU_H
#define LUDEX_NOTATIONS_KIFU_H

#include "notations/kifu/tree.h"

typedef struct kifu_ending {
    kifu_reason reason;
    lx_result result;
    bool is_usual;     /* The reason alone tells the result. */
    bool from_comment; /* A server's summary tells it. */
    ludex_node words;  /* A まで line that says more than this, or 0. */
    ludex_node word;   /* An ending in words that are not known, or 0. */
} kifu_ending;

/* What the shared code needs to know of one notation. */
typedef struct kifu_style {
    lx_speller *spell;     /* NULL for moves as USI writes them. */
    const char *separator; /* A line that separates two games, or NULL. */
    bool always_separates; /* Otherwise a header after moves is enough. */
    lx_scan *scan;         /* To read one move, from this state; NULL if coordinates are its only moves. */
    unsigned state_in_moves;
} kifu_style;

/* The record's analysis. */
typedef struct kifu_facts {
    const kifu_style *style;
    kifu_ending ending; /* Of the main line. */
    bool ends_in_foul;
} kifu_facts;

LX_INLINE kifu_facts *kifu_facts_of(const ludex_record *record)
{
    return record->analysis;
}

/* ---- For descriptors ---- */

void kifu_validate(ludex_record *record, const kifu_style *style);
lx_builder kifu_build;
extern const lx_option *const kifu_options[];
extern const lx_positions kifu_positions;
extern const lx_checks kifu_checks;
extern const lx_forms kifu_forms;
extern const lx_holding kifu_holding;
/* The members for comments, bookmarks and the order of notes: after a step [0], and before a variation's
 * first [1]. */
extern const char *const kifu_note_names[2][3];
/* With headers, and without. */
extern const lx_game kifu_interface, kifu_bare_interface;

#define KIFU_DESCRIPTOR                                                                                      \
    .kinds = kifu_kind_names, .write_value = lx_write_game_value,                                            \
    .write_explanation = lx_write_game_explanation, .write_svg = lx_write_game_picture, .build = kifu_build, \
    .options = kifu_options, .record_noun = "game"

/* Says why the move of this leaf is illegal; or, for a code that is not NULL, reports the same with that.
 * `foul` is what the rules' `apply` gave. */
void kifu_refuse_move(ludex_record *record, const lx_code *code, lx_node leaf, const shogi_position *before,
                      lx_play foul, shogi_fault fault);

/* ---- setup.c and handicaps.c ---- */

/* The first position, from the head. False after reporting. */
bool kifu_set_up(ludex_record *record, void *position);

typedef struct kifu_handicap {
    const char *name, *english;
    const char *removed; /* The squares of White's missing pieces, as in "8222". */
} kifu_handicap;

/* Sets the position that a Japanese name stands for in this record. False if it is unknown. */
bool kifu_set_handicap(ludex_record *record, ludex_text name, shogi_position *position);
/* The Japanese name for an English one; any other text as it is. */
ludex_text kifu_handicap_in_japanese(ludex_text name);
/* The one that starts so, of those that all programs know. An even game counts as one; NULL is none. */
const kifu_handicap *kifu_handicap_of(const shogi_position *start);

/* ---- endings.c ---- */

/* The ending or the まで line that the walk's line has had, or 0. One that only holds variations has no text.
 */
LX_INLINE ludex_node kifu_written_ending(const lx_walk *walk)
{
    return lx_at(walk->record, walk->line->ending)->end ? walk->line->ending : 0;
}

LX_INLINE bool kifu_is_unknown_ending(const ludex_record *record, ludex_node node)
{
    kifu_verdict verdict = kifu_value_of(record, node).verdict;
    return lx_at(record, node)->kind == KIFU_ENDING && verdict.says_more;
}
/* After the last move of the validator's line: works out its ending, and checks it. */
void kifu_check_ending(lx_replay *replay);
/* After the last move of any other walk's line: how that ends, with any edit applied. */
kifu_ending kifu_ending_at(const lx_walk *walk);
/* The main line's result: by its ending, or without one by a foul or a checkmate. */
lx_result kifu_result(ludex_record *record);
/* Such as "resignation". */
const char *kifu_reason_name(kifu_reason reason);
/* The reverse; KIFU_NO_ENDING for any other text. */
kifu_reason kifu_reason_named(ludex_text name);

/* ---- headers.c ---- */

extern const lx_role kifu_roles[];
extern const lx_reading kifu_readings[];

/* A header's name in KIF or in CSA: itself, unless the other format has a name of its own for it. */
ludex_text kifu_japanese_name(ludex_text name, bool handicap);
ludex_text kifu_csa_name(ludex_text name);

/* ---- writing.c ---- */

LX_INLINE const shogi_position *kifu_position(const lx_walk *walk)
{
    return walk->line->position;
}

/* The next of the times, comments and bookmarks that an edit keeps, or 0. */
ludex_node kifu_next_note(lx_remarks *notes);
/* The first of that kind, or 0. */
ludex_node kifu_find_note(lx_remarks notes, uint32_t kind);
/* Appends a header's value on one line. */
void kifu_put_value(lx_buffer *out, ludex_text value);
/* For formats that have no place for an ending in unknown words: appends it as a comment with this sign. */
void kifu_put_unknown_ending(lx_buffer *out, const ludex_record *record, kifu_ending ending,
                             const char *sign);
/* Reports the move if it is a pass. */
void kifu_refuse_pass(const lx_walk *walk, ludex_node move, const char *format);
/* Whether a format without variations would lose some. */
bool kifu_drops_variations(ludex_record *record);
void kifu_drop_last_newline(lx_buffer *out);

/* ---- grammar/kifu/kifu.re: small languages in comments and values ---- */

/* Reads a whole text as a move of USI. False if it is none. */
bool kifu_read_coordinates(ludex_text text, shogi_written *move);

/* Fills in the score and the depth, if the comment is an engine's. */
bool kifu_read_evaluation(ludex_text comment, lx_notes *notes);
/* The digits of a rating in floodgate's "black_rate:NAME:3382.0", or in "Ann(1605)"; or "". */
ludex_text kifu_read_server_rating(ludex_text comment, ludex_side side);
ludex_text kifu_read_rating_in_name(ludex_text name);
/* Its reason is KIFU_NO_ENDING unless the comment is a server's summary of the game. */
kifu_verdict kifu_read_summary(ludex_text comment);

#endif
