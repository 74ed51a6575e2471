/* Building: from the JSON that `write_value` makes, back to a record. A notation's `build` reads the value
 * from the tree of `json`, and appends text in its own syntax, which need not be canonical. That text is then
 * parsed and validated like any other, and its diagnostics point into the JSON. Every function here takes the
 * node 0 and then does nothing, so a builder can carry on after an error. */
#ifndef LUDEX_AUTHOR_JSON_H
#define LUDEX_AUTHOR_JSON_H

#include "author/driver.h"

/* An array's children are its values, and an object's are members. A member has two: a string and a value.
 * The node's value is 1 for true. */
typedef enum lx_json_kind {
    LX_JSON_TEXT,
    LX_JSON_OBJECT,
    LX_JSON_MEMBER,
    LX_JSON_ARRAY,
    LX_JSON_STRING,
    LX_JSON_NUMBER,
    LX_JSON_BOOLEAN,
    LX_JSON_NULL
} lx_json_kind;

/* The notation that is being built, for a builder that several share. */
const ludex_notation *lx_json_target(const ludex_record *json);

/* The node if it is of that kind; otherwise 0, after reporting. */
ludex_node lx_json_expect(ludex_record *json, ludex_node node, lx_json_kind kind);
/* The value of an object's member, of any kind, or 0. */
ludex_node lx_json_member(ludex_record *json, ludex_node object, const char *name);
/* The same, checked for its kind. It is 0, with no report, if the member is missing or null. */
ludex_node lx_json_find(ludex_record *json, ludex_node object, const char *name, lx_json_kind kind);
/* The same for a member that must be there. */
ludex_node lx_json_need(ludex_record *json, ludex_node object, const char *name, lx_json_kind kind);

/* A string without its quotes and escapes, in the record's memory; any other value as it is written. */
ludex_text lx_json_text(ludex_record *json, ludex_node node);
/* The same for a string that must have no line end, which it reports. */
ludex_text lx_json_line(ludex_record *json, ludex_node node);
/* The index of a string among choices such as "white|black"; otherwise 0, after reporting. */
unsigned lx_json_choice(ludex_record *json, ludex_node node, const char *choices);

/* Says that the text appended from now on comes from this node, which is where its diagnostics will point. */
void lx_json_mark(ludex_record *json, ludex_node node, lx_buffer *out);
/* Marks a string or a number and appends its text. It is an error unless that then lies within one leaf
 * of this kind, so that "e4 e5" cannot pass for a move. */
void lx_json_put_leaf(ludex_record *json, ludex_node node, uint32_t kind, lx_buffer *out);
/* Appends an array of pieces and nulls as a rank of FEN: each piece as a leaf, each run of nulls as a number.
 * A "~" follows each piece whose bit, from the lowest, is set in `promoted`. */
void lx_json_put_rank(ludex_record *json, ludex_node rank, uint32_t piece_kind, uint64_t promoted,
                      lx_buffer *out);

/* The bytes of an escape such as \u00e9. */
enum { LX_JSON_UNIT_LENGTH = 6 };

/* For the rules of a scanner of JSON: reports a string that is sound up to `fault`, and returns LX_STOP.
 * `end` lies beyond `fault` only for a lone surrogate. */
LX_COLD int lx_json_refuse_string(lx_scanner *scanner, const uint8_t *fault, const uint8_t *end);

#endif
