/* What the library does with a record, beyond what the authors of notations may. */
#ifndef LUDEX_CORE_RECORD_H
#define LUDEX_CORE_RECORD_H

#include "author/diagnostics.h"
#include "core/memory.h"

/* Makes an empty record. The outline is room for it, if it is a game. */
void lx_record_init(ludex_record *record, const ludex_notation *notation, const ludex_allocator *allocator,
                    struct lx_outline *outline);
/* Releases its memory. */
void lx_record_free(ludex_record *record);
/* Writes the tree, a node on each line. */
void lx_write_tree(ludex_record *record, lx_buffer *out);

/* Moves a place forward to `to`, in the same text. */
void lx_place_advance(lx_place *place, const uint8_t *to);

/* ---- Diagnostics ---- */

enum { LX_QUOTE_ROOM = 448, LX_MESSAGE_ROOM = 1024, LX_EXCERPT_ROOM = 1600 };
/* What ludex_record_diagnostic hands out. It exists once the record has had a report. */
typedef struct lx_view {
    ludex_diagnostic diagnostic;
    char message[LX_TITLE_ROOM + LX_MESSAGE_ROOM];
    char excerpt[LX_EXCERPT_ROOM];
} lx_view;
/* lx_quote, into the caller's room. */
void lx_spell_quote(const ludex_record *record, uint32_t start, uint32_t end, char room[LX_QUOTE_ROOM]);
/* Names the players, if the record is a game. */
void lx_title_game(ludex_record *record);
/* Puts the reports in the order of the text. */
void lx_sort_reports(ludex_record *record);
/* Appends a report whose strings live elsewhere. */
bool lx_add_report(ludex_record *record, lx_report report);
/* Line 0 while the record's place is not known. */
lx_place lx_locate(ludex_record *record, uint32_t offset);
/* Writes the reports as a JSON array. */
void lx_write_diagnostics(ludex_record *record, lx_buffer *out);

enum { LX_SHOWN_ROOM = 12 };
/* Writes a character so that it cannot steer a terminal, and returns the bytes written. `columns`
 * gets the width that it takes there. */
size_t lx_show(uint32_t character, char *space, size_t *columns);

/* Ends any public *_set: `error` keeps its words, terminated, only if the option was refused. */
ludex_status lx_end_setting(lx_buffer *error, ludex_status status);

#endif
