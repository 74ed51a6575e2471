/* The shape of a board. */
#include "author/tree.h"
#include "author/validate.h"

void lx_report_grid(ludex_record *record, ludex_node board, const lx_grid *grid, lx_grid_shape shape)
{
    if (shape.bad_rank)
        lx_report_node(record, grid->code, shape.bad_rank, "expected %u squares in this rank, but found %u",
                       (unsigned)grid->files, (unsigned)shape.bad_width);
    else
        lx_report_node(record, grid->code, board, "expected %u ranks, but found %u", (unsigned)grid->ranks,
                       (unsigned)shape.ranks);
}
