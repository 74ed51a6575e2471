/* A game's rows as bytes, which can travel from the thread that worked them out to the one that needs them.
 * They are the number of rows, the cells that all rows share, and then the other cells, row by row. */
#ifndef LUDEX_GAMES_CELLS_H
#define LUDEX_GAMES_CELLS_H

#include "games/table/table.h"

typedef struct games_cell_reader {
    const games_layout *layout;
    lx_cell *cells; /* The current row, by column. Their texts lie in the bytes. */
    const char *at;
    uint64_t rows_left;
} games_cell_reader;

/* `layout` and `cells` are set beforehand. */
void games_begin_cells(games_cell_reader *reader, ludex_text bytes);
/* False after the last row. */
bool games_next_cells(games_cell_reader *reader);

#endif
