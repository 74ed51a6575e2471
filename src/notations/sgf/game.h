/* A game of SGF once it is parsed: what the validator works out, and what the writers share. */
#ifndef LUDEX_NOTATIONS_SGF_GAME_H
#define LUDEX_NOTATIONS_SGF_GAME_H

#include "notations/sgf/values.h"

/* The record's analysis. */
typedef struct sgf_game {
    ludex_node first;  /* The root node. */
    ludex_node result; /* The value of RE on the main line, or 0. */
    uint32_t ply;
    unsigned columns, rows;
    bool is_go, root_has_move, saw_long_name;
    bool checked;            /* Its moves are played. */
    const go_position *last; /* Of the main line, if it is checked. */
    struct sgf_link *links;  /* Made by the first walk. */
} sgf_game;

LX_INLINE sgf_game *sgf_game_of(const ludex_record *record)
{
    return record->analysis;
}

/* ---- Nodes and properties ---- */

LX_INLINE sgf_id sgf_id_at(const ludex_record *record, ludex_node property)
{
    return lx_at(record, lx_at(record, property)->child)->value;
}

LX_INLINE ludex_node sgf_first_value(const ludex_record *record, ludex_node property)
{
    return lx_at(record, lx_at(record, property)->child)->next;
}

#define SGF_FOR_VALUES(variable, record, property)                          \
    for (ludex_node variable = sgf_first_value(record, property); variable; \
         (variable) = lx_at(record, variable)->next)

/* Of the first values of a repeated property, the one that counts: the later, unless that starts a list.
 * Writers move single values ahead of lists, and that must not change the game. */
LX_INLINE ludex_node sgf_prevailing(const ludex_record *record, ludex_node earlier, ludex_node later)
{
    return earlier && lx_at(record, later)->next ? earlier : later;
}

/* The prevailing value of a node's properties of that name, or 0. */
ludex_node sgf_find_value(const ludex_record *record, ludex_node node, sgf_id id);

/* Where a line goes on after a node; 0 at its end. */
typedef struct sgf_successor {
    ludex_node node;
    ludex_node variation; /* The first tree that could replace that node. Its siblings are the others. */
} sgf_successor;

LX_INLINE sgf_successor sgf_after(const ludex_record *record, ludex_node node)
{
    ludex_node next = lx_at(record, node)->next;
    const lx_node *at = lx_at(record, next);
    return at->kind == SGF_TREE ? (sgf_successor){at->child, at->next} : (sgf_successor){next, 0};
}

typedef struct sgf_move {
    ludex_node node; /* The leaf, or the property; 0 if there is no move. */
    ludex_side side;
} sgf_move;

/* The letters of a leaf such as ";B[pd]". */
LX_INLINE const uint8_t *sgf_letters_of(const ludex_record *record, ludex_node leaf)
{
    return record->text + lx_at(record, leaf)->start + strlen(";B[");
}

LX_INLINE sgf_move sgf_move_of_leaf(const ludex_record *record, ludex_node leaf)
{
    return (sgf_move){leaf, sgf_letters_of(record, leaf)[-2] == 'B' ? LUDEX_FIRST : LUDEX_SECOND};
}

LX_INLINE sgf_move sgf_move_in(const ludex_record *record, ludex_node node)
{
    if (LX_LIKELY(lx_at(record, node)->kind == SGF_MOVE))
        return sgf_move_of_leaf(record, node);
    LX_FOR_CHILDREN (property, record, node)
        if (sgf_classes[sgf_id_at(record, property)] == SGF_PLAYS)
            return (sgf_move){property, sgf_id_at(record, property) == SGF_B ? LUDEX_FIRST : LUDEX_SECOND};
    return (sgf_move){0, LUDEX_FIRST};
}

/* The first node of a line, from this one on, that has a move; or 0. */
ludex_node sgf_find_move(const ludex_record *record, ludex_node node);
/* The side of the main line's first move. */
ludex_side sgf_first_side(const ludex_record *record);
/* A property's name in capitals. */
ludex_text sgf_name_at(ludex_record *record, ludex_node property);
/* What stands between a move's brackets. */
ludex_text sgf_move_text(const ludex_record *record, sgf_move move);
/* Its place, with SGF_NO_PLACE for a pass however that is written. False if it is malformed. */
bool sgf_place_of_move(const ludex_record *record, sgf_move move, sgf_place *place);
/* Appends it as "B[pd]". In Go, a pass is "B[]". */
void sgf_put_move(const ludex_record *record, lx_buffer *out, sgf_move move);

/* ---- The board ---- */

/* GO_PASS for a place off the board. */
LX_INLINE go_point sgf_point_of(const go_position *position, sgf_place place)
{
    unsigned column = place & UINT8_MAX, row = place >> SGF_ROW_SHIFT;
    return column < position->columns && row < position->rows ? go_point_at(column, row) : GO_PASS;
}

/* The points of a rectangle. It is empty if `top` is below `bottom`. */
typedef struct sgf_area {
    unsigned left, top, right, bottom;
    bool reversed; /* Its corners were not the top left and the bottom right one. */
} sgf_area;

#define SGF_FOR_POINTS(variable, area)                                                            \
    for (unsigned variable##_row = (area).top; variable##_row <= (area).bottom; variable##_row++) \
        for (go_point variable = go_point_at((area).left, variable##_row);                        \
             (variable) <= go_point_at((area).right, variable##_row); (variable)++)

/* Reads a value of a list of points. False, with an empty area, if it is malformed or off the board. */
bool sgf_read_area(const go_position *position, ludex_text value, sgf_area *area);
/* Applies a node's setup properties. */
void sgf_set_up(const ludex_record *record, ludex_node node, go_position *position);
/* The point of a move of a checked game. */
go_point sgf_point_of_move(const ludex_record *record, const go_position *position, sgf_move move);
/* The empty board, with the side to move that plays first. */
void sgf_begin(const ludex_record *record, go_position *position);
/* For a writer that needs positions. False after reporting that the moves were not played. */
bool sgf_needs_rules(ludex_record *record);

/* ---- Validating ---- */

typedef struct sgf_node_check {
    ludex_node node;
    sgf_move move;
    const go_position *position; /* Only its size is read, and only if the game is checked. */
    bool on_main_line;
} sgf_node_check;

void sgf_check_node(ludex_record *record, const sgf_node_check *check);
/* `is_point`: the value is well formed, but lies off the board. */
void sgf_report_bad_point(ludex_record *record, ludex_text value, bool is_point);

/* ---- Walks, for the game interface ---- */

/* The position of lx_rules. */
typedef struct sgf_position {
    go_position board;
    ludex_node node; /* The last that was applied. */
} sgf_position;

uint32_t sgf_main_line(const ludex_record *record);
lx_step sgf_step(const ludex_record *record, uint32_t at);
bool sgf_start(ludex_record *record, void *position);
bool sgf_play(ludex_record *record, void *position, uint32_t node, lx_move *played);
void sgf_spell(ludex_record *record, uint32_t node, lx_move *written);

/* ---- Tags ---- */

/* Whether a property of a node of the main line is listed as a tag. */
bool sgf_is_tag(const ludex_record *record, ludex_node node, ludex_node property);
void sgf_list_tags(ludex_record *record);
ludex_text sgf_read_tag(ludex_record *record, ludex_node value);
/* What a value means, in the record's memory, with that character for each line break. */
ludex_text sgf_take_text(ludex_record *record, ludex_text written, char line_break);

/* ---- The descriptor and its parts ---- */

extern const ludex_notation sgf_notation;
extern const lx_option sgf_syntax_only_option;
extern const lx_framing sgf_framing;
extern const lx_game sgf_interface;
extern const lx_rules sgf_rules;

ludex_node sgf_parse(ludex_record *record);
lx_likeness sgf_sniff(ludex_text head);
void sgf_validate(ludex_record *record);
lx_writer sgf_write_canonical, sgf_write_value, sgf_write_explanation, sgf_write_svg;
lx_builder sgf_build;
/* Appends a position as FEEN, in the dialect of 2026 or in the earlier one. */
void sgf_put_feen(lx_buffer *out, const go_position *position, bool is_2026);

#endif
