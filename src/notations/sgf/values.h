/* The values of properties, as grammar/sgf/values.re spells them. A malformed one gives false. */
#ifndef LUDEX_NOTATIONS_SGF_VALUES_H
#define LUDEX_NOTATIONS_SGF_VALUES_H

#include "notations/sgf/syntax.h"
#include "rules/go/go.h"

/* An empty value gives GO_PASSING. */
bool sgf_read_place(ludex_text value, go_place *place);
/* A move as "B[pd]" or "pd", or in the coordinates of engines on a board of that many rows. *move becomes
 * the point's text, and *side changes only if the move names one. */
bool sgf_read_move(ludex_text *move, unsigned rows, ludex_side *side, go_place *place);
/* A rectangle, or one point twice. */
bool sgf_read_corners(ludex_text value, go_place corners[2]);
bool sgf_read_label(ludex_text value, go_place *place, ludex_text *label);
/* An empty value leaves the size as it is. */
bool sgf_read_size(ludex_text value, unsigned *columns, unsigned *rows);
bool sgf_read_side(ludex_text value, ludex_side *side);
bool sgf_read_komi(ludex_text value, int64_t *thousandths);
lx_result sgf_read_result(ludex_text value);
/* Why the game ended, in the words of the column, or "". */
const char *sgf_read_reason(ludex_text value);
/* The first of several days, or else the whole value. */
ludex_text sgf_read_first_day(ludex_text value);
go_ruleset_id sgf_read_ruleset(ludex_text value);

/* Appends what a value means, with that character for each line break. */
void sgf_put_text(lx_buffer *out, ludex_text value, char line_break);
/* Appends a value as it was written, with its escapes. */
void sgf_put_written(lx_buffer *out, ludex_text value);
/* Appends plain text, with the escapes that it needs in a value. */
void sgf_put_escaped(lx_buffer *out, ludex_text text);

#endif
