/* The public table, from which both text and Arrow batches are made. */
#ifndef LUDEX_GAMES_TABLE_H
#define LUDEX_GAMES_TABLE_H

#include "games/table/rows.h"

struct ludex_table {
    ludex_allocator allocator;
    games_layout layout;
    lx_arena kept; /* All that the layout points to. */
    lx_buffer error;
};

LX_INLINE const games_layout *games_layout_of(const ludex_table *table)
{
    return table ? &table->layout : NULL;
}

#endif
