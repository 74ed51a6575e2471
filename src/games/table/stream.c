/* A feed of games as an Arrow C stream. A batch may end in the middle of a game. */
#include <errno.h>

#include "core/memory.h"
#include "games/table/batch.h"
#include "games/table/cells.h"

enum { GAMES_BATCH_ROWS = 1 << 16, GAMES_BATCH_BYTES = 4 << 20 };

typedef struct games_stream {
    const ludex_table *table;
    ludex_feed feed;
    games_cell_reader game;
    ludex_status status; /* Once it is not LUDEX_OK, it stays. */
    const char *error;
    lx_cell cells[];
} games_stream;

static size_t games_stream_size(const ludex_table *table)
{
    return sizeof(games_stream) + table->layout.column_count * sizeof(lx_cell);
}

static int games_error_number(games_stream *stream, ludex_status status)
{
    if (status == LUDEX_OK || status == LUDEX_END)
        return 0;
    if (!stream->error || !*stream->error)
        stream->error = ludex_status_text(status);
    if (status == LUDEX_NO_MEMORY)
        return ENOMEM;
    return status == LUDEX_IO_ERROR || status == LUDEX_DAMAGED ? EIO : EINVAL;
}

static ludex_status games_begin_next_game(games_stream *stream)
{
    const ludex_feed *feed = &stream->feed;
    ludex_record *record = NULL;
    const char *file = NULL;
    ludex_text cells;
    ludex_status status = feed->next_cells ? feed->next_cells(feed->context, &cells)
                                           : feed->next(feed->context, &record, &file);
    if (status != LUDEX_OK) {
        stream->error = status != LUDEX_END && feed->error ? feed->error(feed->context) : NULL;
        return status;
    }
    if (!feed->next_cells &&
        (status = ludex_table_cells(stream->table, record, file, &cells)) == LUDEX_BAD_ARGUMENT)
        stream->error = "a table needs valid games whose moves were checked";
    if (status == LUDEX_OK)
        games_begin_cells(&stream->game, cells);
    return status;
}

static ludex_status games_find_next_row(games_stream *stream)
{
    ludex_status status = LUDEX_OK;
    while (status == LUDEX_OK && !games_next_cells(&stream->game))
        status = games_begin_next_game(stream);
    return status;
}

/* Returns a failure that spoils the batch. One that only ends it is left in the stream, for the next call. */
static ludex_status games_fill_batch(games_stream *stream, struct ArrowArray *batch)
{
    ludex_status status = games_begin_batch(stream->table, batch);
    size_t bytes = 0;
    while (status == LUDEX_OK && batch->length < GAMES_BATCH_ROWS && bytes < GAMES_BATCH_BYTES &&
           (stream->status = games_find_next_row(stream)) == LUDEX_OK)
        status = games_append_row(batch, &stream->table->layout, stream->cells, &bytes);
    if (status == LUDEX_UNSUPPORTED)
        stream->error = "a cell is larger than Arrow's limit of 2 GiB";
    return status;
}

static int games_get_next(struct ArrowArrayStream *arrow, struct ArrowArray *out)
{
    games_stream *stream = arrow->private_data;
    *out = (struct ArrowArray){0};
    ludex_status status = stream->status == LUDEX_OK ? games_fill_batch(stream, out) : stream->status;
    if (status == LUDEX_OK && out->length) {
        games_end_batch(out);
        return 0;
    }
    if (out->release)
        out->release(out);
    if (status != LUDEX_OK)
        stream->status = status;
    return games_error_number(stream, stream->status);
}

static int games_get_schema(struct ArrowArrayStream *arrow, struct ArrowSchema *out)
{
    games_stream *stream = arrow->private_data;
    return games_error_number(stream, games_make_schema(stream->table, out));
}

static const char *games_get_last_error(struct ArrowArrayStream *arrow)
{
    return ((games_stream *)arrow->private_data)->error;
}

static void games_close_feed(const ludex_feed *feed)
{
    if (feed->close)
        feed->close(feed->context);
}

static void games_release_stream(struct ArrowArrayStream *arrow)
{
    games_stream *stream = arrow->private_data;
    ludex_feed feed = stream->feed;
    lx_release(&stream->table->allocator, stream, games_stream_size(stream->table));
    arrow->release = NULL;
    games_close_feed(&feed);
}

ludex_status ludex_table_open_stream(struct ArrowArrayStream *stream, const ludex_table *table,
                                     const ludex_feed *feed)
{
    *stream = (struct ArrowArrayStream){0};
    if (!feed || feed->size != sizeof *feed)
        return LUDEX_BAD_ARGUMENT;
    bool usable = table && (feed->next || feed->next_cells);
    games_stream *made = usable ? lx_allocate(&table->allocator, games_stream_size(table)) : NULL;
    if (!made) {
        games_close_feed(feed);
        return usable ? LUDEX_NO_MEMORY : LUDEX_BAD_ARGUMENT;
    }
    made->table = table;
    made->feed = *feed;
    made->game = (games_cell_reader){.layout = &table->layout, .cells = made->cells};
    *stream = (struct ArrowArrayStream){games_get_schema, games_get_next, games_get_last_error,
                                        games_release_stream, made};
    return LUDEX_OK;
}
