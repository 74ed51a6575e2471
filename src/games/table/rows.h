/* One game's rows, one at a time. Their memory is the record's, which is marked if that runs out. */
#ifndef LUDEX_GAMES_ROWS_H
#define LUDEX_GAMES_ROWS_H

#include "games/table/columns.h"

typedef struct games_rows {
    const games_layout *layout;
    ludex_record *record;
    lx_cell *cells; /* The current row, by column. */
    uint64_t count;
    lx_walk walk;
    ludex_allocator in_record;
    lx_buffer spelt; /* For the column `line`: each move so far, and then its games_spelt_move. */
    lx_buffer texts[GAMES_FIELD_COUNT - GAMES_SAN]; /* Of the current move, by field. */
} games_rows;

/* The cell of a column that does not change with the moves. */
lx_cell games_cell_of_game(ludex_record *record, const games_column *column, const char *file);

/* What is made of rows. It is called before the first, for each, and after the last. */
typedef enum games_row_stage { GAMES_BEFORE_ROWS, GAMES_AT_ROW, GAMES_AFTER_ROWS } games_row_stage;
typedef void games_row_sink(lx_buffer *out, const games_rows *rows, games_row_stage stage, void *context);

/* Has the sink write a game's rows into the record's output. The layout may be NULL, which is refused. */
ludex_status games_write_rows(const games_layout *layout, ludex_record *record, const char *file,
                              games_row_sink *sink, void *context);

#endif
