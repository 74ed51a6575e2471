/* What makes a notation one of games. With an lx_game in its descriptor it gets ludex_game_*, counts,
 * filters, tables and edits. A notation that is read for syntax only needs no more than its kinds of node:
 *
 *     .game = &(const lx_game){.tag_name_kind = PDN_NAME, .move_kind = PDN_MOVE, .result_kind = PDN_RESULT}
 *
 * The hooks get valid records only, on any thread, and report nothing unless they say so. */
#ifndef LUDEX_AUTHOR_GAME_H
#define LUDEX_AUTHOR_GAME_H

#include "author/notation.h"
#include "author/tree.h"

/* Written "*", "1-0", "0-1", "1/2-1/2" and "0-0". The first side moves first in an ordinary game. */
typedef enum lx_result { LX_UNFINISHED, LX_FIRST_WINS, LX_SECOND_WINS, LX_DRAW, LX_BOTH_LOSE } lx_result;

/* ---- Tags ---- */

typedef struct lx_tag {
    ludex_text name;  /* UTF-8. */
    ludex_text value; /* UTF-8; or NULL data, to have it read from `node` once it is wanted. */
    ludex_node node;  /* Of the value. */
} lx_tag;

/* A tag's role, by the name that columns and conditions use, and its own names: {"White", "PW"}. If a
 * notation lists roles, a table's usual columns have only those tags. */
typedef struct lx_role {
    const char *role;  /* "White", "Black", "WhiteElo", "BlackElo", "Date", "Event", "Site" or any other. */
    const char *names; /* Separated by "|". An edit that adds the tag uses the first. */
} lx_role;

/* ---- Moves ---- */

typedef enum lx_step_kind { LX_LINE_END, LX_MOVE, LX_VARIATION, LX_REMARK } lx_step_kind;

/* One item of a line of play. The numbers are the notation's own: nodes, or indexes into its analysis. */
typedef struct lx_step {
    lx_step_kind kind; /* A variation replaces the move before it; a remark is for the notation's writers. */
    uint32_t item;     /* The move or the remark, or where the variation's line starts. */
    uint32_t next;     /* Where this line goes on. */
} lx_step;

/* What `play` tells of a move. The side and the number come filled in as if the sides took turns. */
typedef struct lx_move {
    ludex_side side;
    uint32_t number;
    uint64_t identity;   /* The same for the same move, however it is spelt. */
    bool underpromotion; /* It promotes to less than it could. */
    bool keeps_material; /* Optional, for speed: the same pieces are on the board after it. */
    /* Append to those that are not NULL: the move as people write it, and as engines do. */
    lx_buffer *text, *coordinates;
} lx_move;

typedef enum lx_score_kind { LX_NO_SCORE, LX_EVAL, LX_MATE } lx_score_kind;

/* What is said about a move. Seconds, evaluations and moves to mate are all in thousandths. */
typedef struct lx_notes {
    bool has_clock, has_elapsed;
    lx_score_kind score_kind;
    int64_t clock, elapsed, score; /* The score is from the first side's point of view. */
    uint32_t depth;                /* Of the search, or 0. */
    lx_buffer *comment, *nags;     /* Append UTF-8 to the one, and a byte for each glyph to the other. */
} lx_notes;

/* ---- Rules ---- */

typedef enum lx_ending {
    LX_CHECKMATE = 1,
    LX_STALEMATE = 2,
    LX_INSUFFICIENT = 4,
    LX_REPETITION = 8,
    LX_FIFTY = 16
} lx_ending;

/* How many pieces each side has on the board, by the index of their letter in `piece_letters`. */
typedef struct lx_material {
    uint8_t counts[2][16];
} lx_material;

/* A position is the notation's own struct, which is copied as plain bytes. Notations of one game share all
 * of this. */
typedef struct lx_rules {
    size_t position_size;
    /* Appends the position as text, such as FEN. */
    void (*put_position)(const void *position, lx_buffer *out);
    /* Appends any bytes that are equal just when two positions are, whatever their counters say. */
    void (*put_key)(const void *position, lx_buffer *out);

    /* The rest is optional. A condition or an edit that needs what is missing is refused by name. */
    const ludex_notation *position_notation;
    const char *position_noun; /* For messages, such as "a FEN". */
    /* Reads the record's text, which is not yet parsed, as a position. False after reporting. */
    bool (*read_position)(ludex_record *record, void *position);
    /* After `read_position`, for a position that is searched for: adds what only some games make of the text.
     */
    void (*widen_wanted)(ludex_record *record, void *wanted);
    /* Whether a position is the one that was read, where comparing keys is too strict or too slow. */
    bool (*is_at)(const void *position, const void *wanted);
    /* Bits that a move may clear but never sets, such as pawns at home. They speed up naming openings. */
    uint16_t (*at_home)(const void *position);
    const char *piece_letters; /* Such as "PNBRQK". */
    void (*count_material)(const void *position, lx_material *zeroed);
    /* Appends a line for each legal move: its text, a tab and its coordinates. */
    void (*put_legal_moves)(const void *position, lx_buffer *out);
    unsigned endings;     /* The lx_ending bits that the game knows. */
    bool underpromotions; /* `play` tells of them. */
} lx_rules;

/* ---- The capability ---- */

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

/* Everything is optional but one way to the moves. A kind of 0, which is the root's, means "none". */
typedef struct lx_game {
    /* Tags: each node of this kind is a name, and its next sibling the value; or else `list_tags`. */
    uint32_t tag_name_kind;
    /* Calls lx_add_tag for each tag in written order. Of a repeated name, a look-up finds the last. */
    void (*list_tags)(ludex_record *record);
    /* A value's node as UTF-8 without escapes, in the record's memory. By default, the node's text. */
    ludex_text (*read_tag)(ludex_record *record, ludex_node value);
    const lx_role *roles; /* Ends with a zeroed one. */

    /* The result: the text of the node of this kind or of the Result tag, such as "1-0"; or else `result`. */
    uint32_t result_kind;
    lx_result (*result)(const ludex_record *record);

    /* Moves: the main line is the children of the root's child of `line_kind`, or of the root itself. Among
     * them stand moves and variations, whose children are lines again. Or else `main_line` and `step`. */
    uint32_t line_kind, move_kind, variation_kind;
    uint32_t (*main_line)(const ludex_record *record);
    lx_step (*step)(const ludex_record *record, uint32_t at);
    /* With `step`: the node that holds a move's text. */
    ludex_node (*node_of_move)(const ludex_record *record, uint32_t move);
    /* The moves of the main line, where that is known without counting them. */
    uint64_t (*ply)(const ludex_record *record);
    /* Fills in zeroed notes. */
    void (*read_notes)(ludex_record *record, uint32_t move, ludex_side side, lx_notes *notes);
    const char *side_names[2]; /* Such as "white" and "black"; by default "first" and "second". */
    const lx_column *columns;  /* Ends with a zeroed one. */

    /* Sets the side and the number of the first move, if they may be other than the first side and 1. */
    void (*first_turn)(ludex_record *record, lx_move *first);
    /* Gives the text and identity of a move that is not played. By default the move is a node, and they
     * are its text. */
    void (*spell)(ludex_record *record, uint32_t move, lx_move *written);

    /* What keeps the texts of two games apart in a file. `edges` comes filled in: an empty line follows
     * each game, unless the notation has a record on each line. */
    void (*find_edges)(ludex_record *record, ludex_edges *edges);
    bool bare; /* It has no tags, so it is assumed for a short text whose notation cannot be told. */

    /* Set this if the canonical writer obeys lx_tags, lx_result_of and lx_edit_of. */
    bool editable;
    const char *vital_tags; /* Those that play depends on, separated by "|". No edit changes them. */
    /* Whether the writer can spell a tag of this name. By default it is made of ASCII letters and digits. */
    bool (*is_tag_name)(ludex_text name);

    /* Without these, moves are not played and there are no positions. */
    const lx_rules *rules;
    /* Whether the moves were checked; NULL if they always are. Tables and edits take only such games. */
    bool (*is_checked)(const ludex_record *record);
    /* Set the first position, and the one after a move. False if it is not known, as may be in a game
     * that is not checked; then the rest of the line is not played. */
    bool (*start)(ludex_record *record, void *position);
    bool (*play)(ludex_record *record, void *position, uint32_t move, lx_move *played);
    /* Which of the `wanted` lx_ending bits hold in the main line's last position. */
    unsigned (*find_endings)(ludex_record *record, unsigned wanted);
} lx_game;

/* ---- For hooks and writers. An edit shows through these, so a writer that uses them gets editing ---- */

/* For `list_tags`: adds a tag to the game's list. */
void lx_add_tag(ludex_record *record, lx_tag tag);
/* The text as UTF-8: itself if it is ASCII, or else a copy in the record's memory. */
ludex_text lx_take_utf8(ludex_record *record, ludex_text text);
/* The tags in written order. */
lx_tag *lx_tags(ludex_record *record, size_t *count);
/* The value of one of them, as UTF-8. */
ludex_text lx_tag_value(ludex_record *record, lx_tag *tag);
/* The value of the tag with this name, or else this role, or else this name in another case; or "". */
ludex_text lx_find_tag(ludex_record *record, ludex_text name);

/* The game's result. */
lx_result lx_result_of(ludex_record *record);
/* A result as text, such as "1-0". */
const char *lx_result_text(lx_result result);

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
    lx_result result;
    bool chooses_result; /* The result is the edit's choice, even if it is the same as before. */
} lx_edit;

/* For a record that is not being edited, it asks for nothing. */
const lx_edit *lx_edit_of(const ludex_record *record);

typedef struct lx_turn {
    ludex_side side;
    uint32_t number;
} lx_turn;

/* A line of play that a walk is in. */
typedef struct lx_line {
    struct lx_line *outer, *inner;
    uint32_t next;
    unsigned depth;          /* 0 for the main line. */
    unsigned state;          /* For the walker's own use; 0 on entering. */
    uint64_t ply;            /* Of the last move played, from the game's start. */
    lx_turn turn, last_turn; /* Of the next move, if the sides take turns, and of the last. */
    bool lost;               /* The position is not known. */
    void *position, *before; /* After and before the last move; the latter only on a walk with variations. */
} lx_line;

typedef enum lx_walk_flag {
    LX_WITH_VARIATIONS = 1, /* Otherwise they are passed over. */
    LX_TRY_UNCHECKED = 2    /* Play a game that is not checked too, as far as it is legal. */
} lx_walk_flag;

/* Goes through a game in written order, without recursion. Its memory is the record's. */
typedef struct lx_walk {
    ludex_record *record;
    const lx_game *game;
    lx_line *line;
    uint64_t max_ply;
    bool variations;
} lx_walk;

/* False without memory. */
bool lx_walk_begin(lx_walk *walk, ludex_record *record, unsigned flags);
/* The general case of lx_walk_next. */
lx_step lx_walk_step(lx_walk *walk);
/* What lx_walk_play does for a move that cannot be played. */
void lx_walk_spell(lx_walk *walk, uint32_t move, lx_move *written);

/* The next item of the current line. Play each move; enter a variation or ignore it. */
LX_INLINE lx_step lx_walk_next(lx_walk *walk)
{
    uint32_t at = walk->line->next;
    if (walk->game->step || !at || lx_at(walk->record, at)->kind == walk->game->variation_kind ||
        walk->line->ply >= walk->max_ply)
        return lx_walk_step(walk);
    const lx_node *node = lx_at(walk->record, at);
    walk->line->next = node->next;
    return (lx_step){node->kind == walk->game->move_kind ? LX_MOVE : LX_REMARK, at, node->next};
}

/* Goes on to the next move of the current line, for lx_walk_play. False at the line's end. */
LX_INLINE bool lx_walk_next_move(lx_walk *walk, uint32_t *move)
{
    lx_step step;
    do
        step = lx_walk_next(walk);
    while (step.kind != LX_MOVE && step.kind != LX_LINE_END);
    *move = step.item;
    return step.kind == LX_MOVE;
}

/* Plays a move, and appends its two spellings to those of the buffers that are not NULL. */
LX_INLINE lx_move lx_walk_play(lx_walk *walk, uint32_t move, lx_buffer *text, lx_buffer *coordinates)
{
    lx_line *line = walk->line;
    lx_move played = {
        .side = line->turn.side, .number = line->turn.number, .text = text, .coordinates = coordinates};
    if (walk->variations && !line->lost)
        memcpy(line->before, line->position, walk->game->rules->position_size);
    if (line->lost || !walk->game->play(walk->record, line->position, move, &played))
        lx_walk_spell(walk, move, &played);
    line->ply++;
    line->last_turn = (lx_turn){played.side, played.number};
    line->turn = (lx_turn){(ludex_side)(played.side ^ 1), played.number + played.side};
    return played;
}

/* False without memory. */
bool lx_walk_enter(lx_walk *walk, uint32_t variation);
/* After LX_LINE_END: returns to the outer line, or gives false at the end of the main line. */
bool lx_walk_leave(lx_walk *walk);

/* The option that chooses which position of a game is drawn. List it among the notation's options. */
extern const lx_option lx_at_option;
/* Plays the main line up to that position, or else to its end, and gives the last move if walk->line->ply is
 * not 0. False after reporting that the game is too short. */
bool lx_walk_to_picture(lx_walk *walk, ludex_record *record, uint32_t *last_move);

/* Appends the main line's moves, separated by blanks, as text or as coordinates. */
void lx_put_main_line(ludex_record *record, bool coordinates, lx_buffer *out);
/* The position after the main line, in the record's memory; NULL if it is not known. */
const void *lx_last_position(ludex_record *record);

#endif
