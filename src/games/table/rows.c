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

static lx_cell games_ending_cell(ludex_record *record)
{
    const char *name = games_ending_name(games_find_endings(record, ~0U));
    return games_text_cell(lx_text_of(name ? name : ""));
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
    rows->spelt = (lx_buffer){.allocator = &rows->in_record};
    for (size_t i = 0; i < LX_COUNT(rows->texts); i++)
        rows->texts[i] = (lx_buffer){.allocator = &rows->in_record};
    if (layout->per == GAMES_PER_PLY)
        lx_walk_begin(&rows->walk, record, layout->variations ? LX_WITH_VARIATIONS : 0);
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
    case GAMES_PLY: return games_number_cell(true, (int64_t)rows->walk.line->ply);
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

/* Moves are named by the offset after them in `spelt`, where 0 is none. */
typedef struct games_spelt_move {
    uint64_t previous, ply;
    size_t length, line_length; /* The line has a blank after each move. */
} games_spelt_move;

static games_spelt_move games_spelt_at(const games_rows *rows, uint64_t offset)
{
    games_spelt_move move = {0};
    if (offset)
        memcpy(&move, rows->spelt.data + offset - sizeof move, sizeof move);
    return move;
}

/* A line's tally is its latest move. A variation starts with that of the line that it leaves. */
static void games_write_line(games_rows *rows, lx_buffer *out, const lx_buffer *san)
{
    lx_line *line = rows->walk.line;
    games_spelt_move move = {line->tally[0], line->ply, san->length, 0};
    while (move.previous && games_spelt_at(rows, move.previous).ply >= line->ply)
        move.previous = games_spelt_at(rows, move.previous).previous;
    move.line_length = games_spelt_at(rows, move.previous).line_length + san->length + 1;
    lx_put_bytes(&rows->spelt, san->data, san->length);
    lx_put_bytes(&rows->spelt, &move, sizeof move);
    char *space = rows->spelt.failed ? NULL : lx_reserve(out, move.line_length);
    out->failed |= !space;
    if (!space)
        return;
    out->length = move.line_length - 1;
    for (uint64_t at = line->tally[0] = rows->spelt.length; at; at = move.previous) {
        move = games_spelt_at(rows, at);
        memcpy(space + move.line_length - move.length - 1, rows->spelt.data + at - sizeof move - move.length,
               move.length);
        space[move.line_length - 1] = ' ';
    }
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
    while ((item = games_next_step(walk)) && item != walk->line->move)
        lx_walk_set_up(walk, item);
    if (!item)
        return LUDEX_END;
    games_write_position(rows, GAMES_FEN_BEFORE);
    lx_buffer *line = games_buffer_for(rows, GAMES_LINE), *san = games_buffer_for(rows, GAMES_SAN);
    san = line ? &rows->texts[0] : san;
    lx_move move = lx_walk_play(walk, item, san, games_buffer_for(rows, GAMES_UCI));
    if (line)
        games_write_line(rows, line, san);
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
