/* For a notation that is made from marks. Its optional C file defines `const lx_game_rules NAME_rules`. */
#ifndef LUDEX_AUTHOR_MARKS_H
#define LUDEX_AUTHOR_MARKS_H

#include "author/forms.h"
#include "author/holding.h"
#include "author/validate.h"

typedef struct lx_game_rules {
    lx_rules rules;
    lx_positions positions;
    /* Sets the first position; lx_find_tag gives the tags. False declines the game, whose moves are then not
     * played. */
    bool (*start)(ludex_record *record, void *position);
    /* What a move's canonical text says, in a form for the rules' `apply`. */
    uint32_t (*read_move)(ludex_text text);
    const char *const *faults; /* By what `apply` returns: why the move is illegal. */

    /* Optional, for `explain` and `draw`: the letter on a square, in upper case for the first side; or 0. */
    char (*piece_at)(const void *position, unsigned file, unsigned rank);
    uint8_t files, ranks;
} lx_game_rules;

/* For the `positions` of rules that have `piece_at`. */
void lx_put_board_diagram(ludex_record *record, const void *position, lx_play last, lx_buffer *out);
/* Likewise. */
void lx_put_board_picture(ludex_record *record, const void *position, lx_play last, ludex_node step,
                          lx_buffer *out);

/* ---- The library's own: what the generator writes, and no part of the promise ---- */

/* One rule of the scanner. */
typedef struct lx_spelling {
    uint8_t token; /* 0 for text that is skipped. */
    bool folds, has_escapes, is_number;
    const char *open, *close; /* What is no part of a quoted token's value, or "". */
    const char *gap;          /* Before it; NULL leaves that to the grammar. */
    const char *sample;       /* A text that it matches. */
    const char *means;        /* Its value as JSON, or NULL. */
    const char *numbering;    /* What follows a move's number in it, or NULL. */
    int64_t low, high;        /* In thousandths. */
} lx_spelling;

/* The first two spellings stand for these. */
enum { LX_SPELLS_END, LX_SPELLS_NOTHING };

/* What a symbol's value is. Only those from LX_TOKEN_SHAPE on have one. */
typedef enum lx_shape {
    LX_PUNCTUATION,
    LX_SILENT,
    LX_TOKEN_SHAPE,
    LX_WORDS_SHAPE,  /* The text of its punctuation. */
    LX_SINGLE_SHAPE, /* The value of its one symbol that has any. */
    LX_OBJECT_SHAPE,
    LX_LIST_SHAPE
} lx_shape;

/* A symbol's number is its kind of node, and the tokens come first, from 1. */
typedef struct lx_symbol {
    lx_shape shape;
    bool is_optional;
    uint16_t item; /* The symbol whose alternatives are a list's steps. */
} lx_symbol;

typedef struct lx_alternative {
    uint16_t symbol;
    bool is_first, is_later; /* Where it may stand in a list. */
    const uint16_t *symbols; /* Ends with 0. */
} lx_alternative;

/* The tokens that spell a part of a game. A variation has one form that opens it and one that closes it. */
typedef struct lx_part_form {
    lx_part part;
    bool closes;
    const uint16_t *tokens; /* Ends with 0. */
} lx_part_form;

typedef struct lx_marks {
    /* Reads one match from scanner->token to scanner->cursor, and returns the index of its spelling. */
    unsigned (*match)(lx_scanner *scanner);
    const lx_grammar *grammar;
    const lx_spelling *spellings;
    const lx_symbol *symbols;
    const lx_alternative *alternatives; /* Ends with a zeroed one. */
    const lx_part_form *forms;          /* So does this. */
    /* By two tokens, where 0 is a record's edge: what is written between them, or NULL if they never meet. */
    const char *const *gaps;
    const char *blank; /* Skipped text that keeps two tokens apart. */
    unsigned spelling_count, token_count;
    uint16_t top;   /* The start symbol. */
    uint8_t starts; /* 0 if a record is a line. */
    bool wraps;     /* A line may end where a blank stands. */
    const lx_game_rules *rules;
} lx_marks;

/* The members of a descriptor, of its framing and of its lx_game. */
lx_scan lx_scan_marked;
void lx_advise_marked(lx_scanner *scanner, const lx_mistake *mistake);
void lx_validate_marked(ludex_record *record);
lx_writer lx_write_marked_text, lx_write_marked_value, lx_write_marked_explanation, lx_write_marked_game,
    lx_write_marked_picture;
lx_builder lx_build_marked, lx_build_marked_game;
size_t lx_read_marked(ludex_record *record, const lx_window *window);
bool lx_starts_marked(const lx_marks *marks, const lx_line_start *start);
ludex_text lx_read_marked_name(ludex_record *record, ludex_node name),
    lx_read_marked_value(ludex_record *record, ludex_node node);
lx_result lx_read_marked_result(ludex_record *record);
void lx_read_marked_comment(ludex_record *record, ludex_node comment, ludex_side side, lx_notes *notes,
                            lx_buffer *words);
void lx_spell_marked_move(ludex_record *record, ludex_node move, lx_move *written);
void lx_find_marked_edges(ludex_record *record, ludex_edges *edges);
bool lx_start_marked_game(ludex_record *record, void *position);
extern const lx_checks lx_marked_checks;
extern const lx_holding lx_marked_holding;
/* The size is given, since an amalgamation without marks declares it and never defines it. */
extern const lx_option *const lx_marked_game_options[4];

/* For the grammar's actions. A rule that has matched nothing makes no node. */
LX_INLINE lx_phrase lx_wrap_any(ludex_record *record, uint32_t kind, lx_phrase children)
{
    return children.first ? lx_wrap(record, kind, children) : children;
}

/* Keeps a tag's name, as a leaf of this kind, and its value. */
lx_phrase lx_marked_tag(ludex_record *record, uint32_t kind, lx_phrase leaves);

#endif
