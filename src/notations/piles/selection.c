/* The pieces that an item selects, counted and found without listing them. */
#include "notations/piles/order.h"
#include "notations/piles/puzzle.h"

static const piles_run piles_no_run = {0, 0};

bool piles_keyword_applies(const piles_puzzle *puzzle, uint32_t kind)
{
    if (kind == PILES_ROW || kind == PILES_COLUMN)
        return puzzle->cut == PILES_RECT;
    if (kind == PILES_CENTER || kind == PILES_RING)
        return puzzle->cut == PILES_HEX || puzzle->cut == PILES_CONCENTRIC;
    return true;
}

static uint32_t piles_inner_size(const piles_puzzle *puzzle)
{
    if (puzzle->cut == PILES_LISTED)
        return puzzle->pieces - puzzle->rim_pieces;
    if (puzzle->cut != PILES_RECT)
        return piles_ring_start(puzzle->rings - 1) - 1;
    return puzzle->rows > 2 && puzzle->columns > 2 ? (puzzle->rows - 2) * (puzzle->columns - 2) : 0;
}

uint32_t piles_selection_size(const piles_puzzle *puzzle, piles_item item)
{
    uint32_t number = item.run.first;
    switch (item.kind) {
    case PILES_CENTER: return 1;
    case PILES_RING: return number < puzzle->rings ? 6 * number : 0;
    case PILES_ROW: return number <= puzzle->rows ? puzzle->columns : 0;
    case PILES_COLUMN: return number <= puzzle->columns ? puzzle->rows : 0;
    case PILES_BOUNDARY: return puzzle->pieces - piles_inner_size(puzzle);
    case PILES_INNER: return piles_inner_size(puzzle);
    case PILES_ALL: return puzzle->pieces;
    default: return piles_run_size(item.run);
    }
}

static piles_run piles_clipped(uint32_t first, uint32_t last, uint32_t from)
{
    first = LX_MAX(first, from);
    return first <= last ? (piles_run){first, last} : piles_no_run;
}

/* The longest run of inner pieces that starts at the first of them from `from` on. */
static piles_run piles_inner_from(const piles_puzzle *puzzle, uint32_t from)
{
    if (puzzle->cut == PILES_LISTED) {
        size_t index = piles_run_reaching(puzzle->rim, puzzle->rim_count, from);
        if (index < puzzle->rim_count && piles_run_of_key(puzzle->rim[index]).first <= from)
            from = piles_run_of_key(puzzle->rim[index++]).last + 1;
        bool bounded = index < puzzle->rim_count;
        return piles_clipped(from, bounded ? piles_run_of_key(puzzle->rim[index]).first - 1 : puzzle->pieces,
                             from);
    }
    if (puzzle->cut != PILES_RECT)
        return piles_clipped(1, piles_inner_size(puzzle), from);
    /* Rows count from 0 here. The last piece of a row is on the rim, so it counts with the next row. */
    uint32_t columns = puzzle->columns, row = LX_MAX(from / columns, 1);
    if (row + 1 >= puzzle->rows)
        return piles_no_run;
    return piles_clipped(row * columns + 2, (row + 1) * columns - 1, from);
}

static piles_run piles_boundary_from(const piles_puzzle *puzzle, uint32_t from)
{
    piles_run inner = piles_inner_from(puzzle, from);
    if (inner.first == from) {
        from = inner.last + 1;
        inner = piles_inner_from(puzzle, from);
    }
    return piles_clipped(from, inner.first ? inner.first - 1 : puzzle->pieces, from);
}

static piles_run piles_column_from(const piles_puzzle *puzzle, uint32_t column, uint32_t from)
{
    uint32_t columns = puzzle->columns;
    uint64_t piece = column + (uint64_t)((from + (columns - column) - 1) / columns) * columns;
    return piece <= puzzle->pieces ? (piles_run){(uint32_t)piece, (uint32_t)piece} : piles_no_run;
}

piles_run piles_selection_after(const piles_puzzle *puzzle, piles_item item, uint32_t piece)
{
    uint32_t number = item.run.first, from = piece + 1;
    switch (item.kind) {
    case PILES_CENTER: return piles_clipped(1, 1, from);
    case PILES_RING: return piles_clipped(piles_ring_start(number), piles_ring_start(number + 1) - 1, from);
    case PILES_ROW: return piles_clipped((number - 1) * puzzle->columns + 1, number * puzzle->columns, from);
    case PILES_COLUMN: return piles_column_from(puzzle, number, from);
    case PILES_BOUNDARY: return piles_boundary_from(puzzle, from);
    case PILES_INNER: return piles_inner_from(puzzle, from);
    case PILES_ALL: return piles_clipped(1, puzzle->pieces, from);
    default: return piles_clipped(piles_ascending(item.run).first, piles_ascending(item.run).last, from);
    }
}
