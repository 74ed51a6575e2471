/* The cells of a game's rows. Only what a chosen column needs is worked out. */
#include "games/table/rows.h"

#define GAMES_NOTE_FIELDS                                                                             \
    (GAMES_FIELD_BIT(GAMES_CLOCK) | GAMES_FIELD_BIT(GAMES_EVAL) | GAMES_FIELD_BIT(GAMES_MATE) |       \
     GAMES_FIELD_BIT(GAMES_COMMENT) | GAMES_FIELD_BIT(GAMES_DEPTH) | GAMES_FIELD_BIT(GAMES_ELAPSED) | \
     GAMES_FIELD_BIT(GAMES_NAGS))

static lx_cell games_text_cell(ludex_text text)
{
    return (lx_cell){.known = text.length, .text = text};
}

static lx_cell games_number_cell(bool known, int64_t number)
{
    return (lx_cell){.known = known, .number = known ? number : 0};
}

/* ---- Of the whole game ---- */

static lx_cell games_tag_cell(ludex_record *record, const games_column *column)
{
    ludex_text value = (column->field == GAMES_RAW_TAG ? lx_find_tag : games_shown_tag)(record, column->name);
    int64_t number = 0;
    if (column->type == LX_TEXT_CELL)
        return games_text_cell(column->field != GAMES_RAW_TAG && lx_is_unknown(value) ? LX_TEXT("") : value);
    if (column->type == LX_DECIMAL_CELL) {
        bool known = lx_read_decimal(value, &number);
        return games_number_cell(known, number);
    }
    bool known = column->field == GAMES_RATING_TAG ? games_read_rating(value, &number)
                                                   : games_read_whole(value, &number);
    return games_number_cell(known, number);
}

/* The cell of what was written to the record's scratch buffer. */
static lx_cell games_keep_scratch(ludex_record *record)
{
    lx_buffer *scratch = &record->scratch;
    char *copy = scratch->length ? lx_take(record, scratch->length, 1) : NULL;
    ludex_text text =
        copy ? (ludex_text){memcpy(copy, scratch->data, scratch->length), scratch->length} : LX_TEXT("");
    record->out_of_memory |= scratch->failed;
    return games_text_cell(text);
}

static lx_cell games_written_cell(ludex_record *record, games_field field)
{
    const void *last = field == GAMES_LAST_FEN ? lx_last_position(record) : NULL;
    lx_buffer_clear(&record->scratch);
    if (field != GAMES_LAST_FEN)
        lx_put_main_line(record, field == GAMES_UCI_LINE, &record->scratch);
    else if (last)
        record->notation->game->positions->put(last, &record->scratch);
    return games_keep_scratch(record);
}

/* Of several endings, the first that is listed. */
static lx_cell games_ending_cell(ludex_record *record)
{
    unsigned endings = games_find_endings(record, ~0U);
    ludex_text name;
    for (const char *names = GAMES_ENDING_NAMES; games_take_name(&names, &name); endings >>= 1)
        if (endings & 1)
            return games_text_cell(name);
    return (lx_cell){0};
}

static lx_cell games_own_cell(ludex_record *record, const games_column *column)
{
    const lx_column *own = games_own_column(record->notation->game, column->name);
    if (!own || own->type != column->type)
        return (lx_cell){0};
    return own->read ? own->read(record) : games_tag_cell(record, column);
}

lx_cell games_cell_of_game(ludex_record *record, const games_column *column, const char *file)
{
    switch (column->field) {
    case GAMES_FILE: return games_text_cell(lx_take_utf8(record, lx_text_of(file ? file : "")));
    case GAMES_OFFSET: return games_number_cell(true, (int64_t)ludex_record_offset(record));
    case GAMES_RESULT: return games_text_cell(lx_text_of(lx_result_text(lx_result_of(record))));
    case GAMES_PLY_COUNT: return games_number_cell(true, (int64_t)lx_ply(record));
    case GAMES_MOVE_COUNT: return games_number_cell(true, (int64_t)lx_ply(record) * GAMES_UNIT / 2);
    case GAMES_POSITION_COUNT: return games_number_cell(true, (int64_t)lx_ply(record) + 1);
    case GAMES_SAN_LINE:
    case GAMES_UCI_LINE:
    case GAMES_LAST_FEN: return games_written_cell(record, column->field);
    case GAMES_ENDING: return games_ending_cell(record);
    case GAMES_OWN: return games_own_cell(record, column);
    default: return games_tag_cell(record, column);
    }
}

static ludex_status games_rows_begin(games_rows *rows, const games_layout *layout, ludex_record *record,
                                     const char *file)
{
    if (!games_holds(record) || lx_flag(record, &lx_syntax_only_option))
        return LUDEX_BAD_ARGUMENT;
    rows->layout = layout;
    rows->record = record;
    rows->count = 0;
    rows->cells = lx_take(record, layout->column_count, sizeof *rows->cells);
    for (size_t i = 0; rows->cells && i < layout->column_count; i++)
        if (layout->columns[i].field < GAMES_PLY)
            rows->cells[i] = games_cell_of_game(record, &layout->columns[i], file);
    rows->in_record = lx_record_allocator(record);
    for (size_t i = 0; i < LX_COUNT(rows->texts); i++)
        rows->texts[i] = (lx_buffer){.allocator = &rows->in_record};
    if (layout->per == GAMES_PER_PLY)
        lx_walk_begin(&rows->walk, record, 0);
    return record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;
}

/* ---- Of one move ---- */

static lx_cell games_buffer_cell(const lx_buffer *buffer)
{
    return games_text_cell((ludex_text){buffer->data, buffer->length});
}

static lx_cell games_cell_of_move(const games_rows *rows, const lx_move *move, const lx_notes *notes,
                                  games_field field)
{
    const lx_buffer *texts = rows->texts;
    switch (field) {
    case GAMES_PLY: return games_number_cell(true, (int64_t)rows->count);
    case GAMES_MOVE_NUMBER: return games_number_cell(true, move->turn.number);
    case GAMES_SIDE: return games_text_cell(lx_text_of(games_side_name(rows->walk.game, move->turn.side)));
    case GAMES_CLOCK: return games_number_cell(notes->has_clock, notes->clock);
    case GAMES_DEPTH: return games_number_cell(notes->depth, notes->depth);
    case GAMES_ELAPSED: return games_number_cell(notes->has_elapsed, notes->elapsed);
    case GAMES_EVAL: return games_number_cell(notes->score_kind == LX_EVAL, notes->score);
    case GAMES_MATE: return games_number_cell(notes->score_kind == LX_MATE, notes->score / GAMES_UNIT);
    default: return games_buffer_cell(&texts[field - GAMES_SAN]);
    }
}

/* The emptied buffer for a field of text, or NULL if no column wants it. */
static lx_buffer *games_buffer_for(games_rows *rows, games_field field)
{
    lx_buffer *buffer = &rows->texts[field - GAMES_SAN];
    buffer->length = 0;
    return rows->layout->fields & GAMES_FIELD_BIT(field) ? buffer : NULL;
}

static void games_write_position(games_rows *rows, games_field field)
{
    lx_buffer *buffer = games_buffer_for(rows, field);
    if (buffer && !rows->walk.line->lost)
        rows->walk.game->positions->put(rows->walk.line->position, buffer);
}

static lx_notes games_read_notes(games_rows *rows, uint32_t move, ludex_side side)
{
    lx_notes notes = {.comment = &rows->texts[GAMES_COMMENT - GAMES_SAN],
                      .nags = &rows->texts[GAMES_NAG_BYTES - GAMES_SAN]};
    notes.comment->length = notes.nags->length = 0;
    if (rows->layout->fields & GAMES_NOTE_FIELDS)
        lx_read_notes(rows->record, move, side, &notes);
    lx_buffer *nags = games_buffer_for(rows, GAMES_NAGS);
    for (size_t i = 0; nags && i < notes.nags->length; i++) {
        lx_put_bytes(nags, " ", i > 0);
        lx_put_number(nags, (uint8_t)notes.nags->data[i]);
    }
    return notes;
}

/* LUDEX_END after the last. The texts of the row before it are gone. */
static ludex_status games_rows_next(games_rows *rows)
{
    const games_layout *layout = rows->layout;
    lx_walk *walk = &rows->walk;
    uint32_t item;
    rows->count++;
    if (layout->per == GAMES_PER_GAME)
        return rows->count == 1 ? LUDEX_OK : LUDEX_END;
    if (!lx_walk_next_move(walk, &item))
        return LUDEX_END;

    games_write_position(rows, GAMES_FEN_BEFORE);
    lx_move move =
        lx_walk_play(walk, item, games_buffer_for(rows, GAMES_SAN), games_buffer_for(rows, GAMES_UCI));
    games_write_position(rows, GAMES_FEN);
    lx_notes notes = games_read_notes(rows, item, move.turn.side);
    for (size_t i = 0; i < layout->column_count; i++)
        if (layout->columns[i].field >= GAMES_PLY)
            rows->cells[i] = games_cell_of_move(rows, &move, &notes, layout->columns[i].field);
    for (size_t i = 0; i < LX_COUNT(rows->texts); i++)
        rows->record->out_of_memory |= rows->texts[i].failed;
    return rows->record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;
}

ludex_status games_write_rows(const games_layout *layout, ludex_record *record, const char *file,
                              games_row_sink *sink, void *context)
{
    games_rows rows;
    ludex_status status = layout ? games_rows_begin(&rows, layout, record, file) : LUDEX_BAD_ARGUMENT;
    if (status != LUDEX_OK)
        return status;
    lx_buffer *out = &record->output;
    lx_buffer_clear(out);
    sink(out, &rows, GAMES_BEFORE_ROWS, context);
    while (!out->failed && !record->out_of_memory && games_rows_next(&rows) == LUDEX_OK)
        sink(out, &rows, GAMES_AT_ROW, context);
    sink(out, &rows, GAMES_AFTER_ROWS, context);
    return out->failed || record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;
}
