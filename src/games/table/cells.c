#include "games/table/cells.h"

/* A cell is a word, and for a text that many bytes. No number of a table comes near this word. */
#define GAMES_UNKNOWN_CELL INT64_MIN

static void games_put_cells(lx_buffer *out, const games_rows *rows, bool of_move)
{
    for (size_t i = 0; i < rows->layout->column_count; i++) {
        const games_column *column = &rows->layout->columns[i];
        const lx_cell *cell = &rows->cells[i];
        if ((column->field >= GAMES_PLY) != of_move)
            continue;
        bool is_text = column->type == LX_TEXT_CELL;
        int64_t word = is_text ? (int64_t)cell->text.length : cell->number;
        lx_put_bytes(out, cell->known ? &word : &(int64_t){GAMES_UNKNOWN_CELL}, sizeof word);
        if (is_text && cell->known)
            lx_put_text(out, cell->text);
    }
}

/* The context counts the rows. */
static void games_sink_cells(lx_buffer *out, const games_rows *rows, games_row_stage stage, void *context)
{
    uint64_t *count = context;
    if (stage == GAMES_BEFORE_ROWS) {
        lx_put_bytes(out, count, sizeof *count);
        games_put_cells(out, rows, false);
    } else if (stage == GAMES_AT_ROW) {
        ++*count;
        if (rows->layout->per == GAMES_PER_PLY)
            games_put_cells(out, rows, true);
    } else if (!out->failed) {
        memcpy(out->data, count, sizeof *count);
    }
}

ludex_status ludex_table_cells(const ludex_table *table, ludex_record *record, const char *file,
                               ludex_text *cells)
{
    *cells = LX_TEXT("");
    ludex_status status =
        games_write_rows(games_layout_of(table), record, file, games_sink_cells, &(uint64_t){0});
    return status == LUDEX_OK ? lx_buffer_finish(&record->output, cells) : status;
}

static void games_take_cells(games_cell_reader *reader, bool of_move)
{
    for (size_t i = 0; i < reader->layout->column_count; i++) {
        const games_column *column = &reader->layout->columns[i];
        int64_t word;
        if ((column->field >= GAMES_PLY) != of_move)
            continue;
        memcpy(&word, reader->at, sizeof word);
        reader->at += sizeof word;
        lx_cell cell = {.known = word != GAMES_UNKNOWN_CELL};
        if (cell.known && column->type == LX_TEXT_CELL)
            cell.text = (ludex_text){reader->at, (size_t)word};
        else if (cell.known)
            cell.number = word;
        reader->at += cell.text.length;
        reader->cells[i] = cell;
    }
}

void games_begin_cells(games_cell_reader *reader, ludex_text bytes)
{
    memcpy(&reader->rows_left, bytes.data, sizeof reader->rows_left);
    reader->at = bytes.data + sizeof reader->rows_left;
    games_take_cells(reader, false);
}

bool games_next_cells(games_cell_reader *reader)
{
    if (!reader->rows_left)
        return false;
    reader->rows_left--;
    if (reader->layout->per == GAMES_PER_PLY)
        games_take_cells(reader, true);
    return true;
}
