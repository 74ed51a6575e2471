/* A game of SGF once it is parsed: what the validator works out, and what the writers share. */
#ifndef LUDEX_NOTATIONS_SGF_GAME_H
#define LUDEX_NOTATIONS_SGF_GAME_H

#include "notations/sgf/values.h"

enum { SGF_USUAL_SIZE = 19 };

/* The record's analysis. */
typedef struct sgf_facts {
    ludex_node first;    /* The root node. */
    ludex_node result;   /* The value of RE on the main line, or 0. */
    ludex_node handicap; /* That of HA. */
    uint8_t *tag_marks;  /* For written.c. */
    unsigned columns, rows;
    bool is_go, is_played, saw_long_name;
} sgf_facts;

LX_INLINE sgf_facts *sgf_facts_of(const ludex_record *record)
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

LX_INLINE bool sgf_has_move(const ludex_record *record, ludex_node node)
{
    return lx_at(record, node)->kind != SGF_NODE;
}

/* The move of a node that has one: the leaf itself, or a property. */
ludex_node sgf_move_in(const ludex_record *record, ludex_node node);
/* A property's name in capitals. */
ludex_text sgf_name_at(ludex_record *record, ludex_node property);
/* What stands between the brackets of a node's move. */
ludex_text sgf_move_text(const ludex_record *record, ludex_node node);
/* Its place, with GO_PASSING however a pass is written. In another game than Go it is GO_UNREADABLE. */
go_place sgf_place_of_move(const ludex_record *record, ludex_node node);
/* Appends it as "B[pd]". In Go, a pass is "B[]". */
void sgf_put_move(const ludex_record *record, lx_buffer *out, ludex_node node);
lx_turn sgf_first_turn(ludex_record *record);

/* ---- The board ---- */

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
bool sgf_read_area(const ludex_record *record, ludex_text value, sgf_area *area);
bool sgf_is_on_board(const ludex_record *record, go_place place);
/* Applies a node's setup properties. */
void sgf_set_up(ludex_record *record, ludex_node node, void *board);
bool sgf_start(ludex_record *record, void *board);

/* ---- Validating ---- */

/* Checks the properties of every node, and counts the moves on the way. Returns the number of trees. */
uint32_t sgf_check_nodes(ludex_record *record);
/* The move in these bytes has been made, and broke that rule. */
void sgf_warn_of_fault(ludex_record *record, const go_position *position, uint32_t move, uint32_t start,
                       uint32_t end, go_fault fault);
/* `is_point`: the value is well formed, but lies off the board. */
void sgf_report_bad_point(ludex_record *record, ludex_text value, bool is_point);

/* ---- Tags ---- */

/* Whether a property of a node of the main line is listed as a tag. */
bool sgf_is_tag(const ludex_record *record, ludex_node node, ludex_node property);
lx_cell sgf_read_handicap(ludex_record *record);
void sgf_list_tags(ludex_record *record);
ludex_text sgf_read_tag(ludex_record *record, ludex_node value);
/* What a value means, in the record's memory, with that character for each line break. */
ludex_text sgf_take_text(ludex_record *record, ludex_text written, char line_break);

/* ---- What a value must hold beside the meaning, to be built back to the same text ---- */

/* Appends the member "written" after `separator`, unless the node's other members tell how it stands. */
bool sgf_put_written_member(ludex_record *record, lx_buffer *out, ludex_node node, const char *separator);

/* ---- The descriptor and its parts ---- */

extern const lx_framing sgf_framing;
extern const lx_game sgf_interface;
extern const lx_role sgf_roles[];
extern const lx_reading sgf_readings[];
extern const lx_column sgf_columns[];
extern const lx_positions sgf_positions;
extern const lx_checks sgf_checks;
extern const lx_forms sgf_forms;
extern const lx_holding sgf_holding;

ludex_node sgf_parse(ludex_record *record);
lx_likeness sgf_sniff(ludex_text head);
void sgf_validate(ludex_record *record);
lx_writer sgf_write_canonical;
lx_builder sgf_build;
/* Appends a position as FEEN, in the dialect of 2026 or in the earlier one. */
void sgf_put_feen(lx_buffer *out, const go_position *position, bool is_2026);

#endif
