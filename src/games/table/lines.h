/* Rows as lines of text: CSV, TSV and JSON Lines. */
#ifndef LUDEX_GAMES_LINES_H
#define LUDEX_GAMES_LINES_H

#include "games/table/columns.h"

/* `space` needs a byte more than each column's name. Returns the length. */
size_t games_spell_header(const games_layout *layout, char *space);

/* Packed rows are a series of parts. Each says where its text is: right after it, or in an earlier part. So a
 * long tag is stored once, and not for every move. */
typedef struct games_part {
    size_t start, length;
} games_part;

typedef struct games_packer {
    size_t open_part;
    games_part *long_cells; /* By column; zeroed at first. */
} games_packer;

void games_begin_part(games_packer *packer, lx_buffer *out);
void games_end_part(const games_packer *packer, lx_buffer *out);

/* Without a packer, the row is plain text. */
void games_put_row(lx_buffer *out, const games_layout *layout, const lx_cell *cells, games_packer *packer);
/* Each cell as it is, and a NUL after it. */
void games_put_values(lx_buffer *out, const games_layout *layout, const lx_cell *cells);

#endif
