/* Rows as Arrow arrays. Each array and schema owns its memory, since a consumer may keep any one alone. */
#ifndef LUDEX_GAMES_BATCH_H
#define LUDEX_GAMES_BATCH_H

#include "games/table/arrow.h"
#include "games/table/table.h"

/* These two leave `out` released when they fail. */
ludex_status games_make_schema(const ludex_table *table, struct ArrowSchema *out);
ludex_status games_begin_batch(const ludex_table *table, struct ArrowArray *out);

/* Adds the row's size to *bytes. LUDEX_UNSUPPORTED: a text is too long for Arrow's offsets of 32 bits.
 * After a failure the batch is only good for releasing. */
ludex_status games_append_row(struct ArrowArray *batch, const games_layout *layout, const lx_cell *cells,
                              size_t *bytes);
void games_end_batch(struct ArrowArray *batch);

#endif
