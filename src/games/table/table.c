/* The public table and its options. */
#include "games/table/table.h"

#include "core/parser.h"
#include "core/setting.h"
#include "core/text/encoding.h"
#include "games/table/lines.h"

enum {
    GAMES_PER_OPTION,
    GAMES_VARIATIONS_OPTION,
    GAMES_COLUMNS_OPTION,
    GAMES_FORMAT_OPTION,
    GAMES_VERBATIM_OPTION
};

static const ludex_option games_table_options[] = {
    [GAMES_PER_OPTION] = {"per", "game|ply", "a row for each game, the default, or for each half-move",
                          false},
    [GAMES_VARIATIONS_OPTION] =
        {"variations", NULL,
         "look at every line: a row per ply for each of its moves, and in conditions on the play", false},
    [GAMES_COLUMNS_OPTION] =
        {"columns", "NAMES",
         "the columns, separated by commas: default, White, WhiteElo, result, san, last_fen, "
         "tag:NAME and more; a wrong name lists them all",
         false},
    [GAMES_FORMAT_OPTION] = {"format", "csv|tsv|jsonl", "how the rows are written", false},
    [GAMES_VERBATIM_OPTION] = {"verbatim", NULL,
                               "put no ' before text that a spreadsheet would run as a formula", false},
};

const ludex_option *ludex_table_option(size_t index)
{
    return index < LX_COUNT(games_table_options) ? &games_table_options[index] : NULL;
}

/* Completes the layout, in memory of its own. */
static ludex_status games_lay_out(games_layout *layout, lx_arena *kept, lx_buffer *error)
{
    if (layout->chosen.data) {
        char *copy = lx_arena_take(kept, error->allocator, layout->chosen.length + 1);
        if (!copy)
            return LUDEX_NO_MEMORY;
        layout->chosen.data = memcpy(copy, layout->chosen.data, layout->chosen.length);
    }
    ludex_status status = games_choose_columns(layout, kept, error);
    if (status != LUDEX_OK)
        return status;
    size_t room = 0;
    for (size_t i = 0; i < layout->column_count; i++)
        room += layout->columns[i].name.length + 1;
    char *header = lx_arena_take(kept, error->allocator, room);
    if (!header)
        return LUDEX_NO_MEMORY;
    layout->header = (ludex_text){header, games_spell_header(layout, header)};
    return LUDEX_OK;
}

/* The table stays as it was unless all goes well. */
static ludex_status games_adopt_layout(ludex_table *table, games_layout layout)
{
    lx_arena kept = {0};
    ludex_status status = games_lay_out(&layout, &kept, &table->error);
    lx_arena_free(status == LUDEX_OK ? &table->kept : &kept, &table->allocator);
    if (status == LUDEX_OK) {
        table->kept = kept;
        table->layout = layout;
    }
    return status;
}

ludex_status ludex_table_new(ludex_table **table, const ludex_allocator *allocator)
{
    ludex_allocator chosen = lx_allocator_or_default(allocator);
    ludex_table *made = lx_allocate(&chosen, sizeof *made);
    *table = NULL;
    if (!made)
        return LUDEX_NO_MEMORY;
    made->allocator = chosen;
    made->error.allocator = &made->allocator;
    ludex_status status = games_adopt_layout(made, made->layout);
    if (status == LUDEX_OK)
        *table = made;
    else
        ludex_table_free(made);
    return status;
}

void ludex_table_free(ludex_table *table)
{
    if (!table)
        return;
    ludex_allocator allocator = table->allocator;
    lx_arena_free(&table->kept, &allocator);
    lx_buffer_free(&table->error);
    lx_release(&allocator, table, sizeof *table);
}

static ludex_status games_amend_layout(games_layout *layout, const lx_given *setting)
{
    switch (setting->option - games_table_options) {
    case GAMES_PER_OPTION: return lx_read_choice(setting, &layout->per);
    case GAMES_VARIATIONS_OPTION: return lx_read_choice(setting, &layout->variations);
    case GAMES_FORMAT_OPTION: return lx_read_choice(setting, &layout->format);
    case GAMES_VERBATIM_OPTION: return lx_read_choice(setting, &layout->verbatim);
    default: layout->chosen = setting->value; return LUDEX_OK;
    }
}

ludex_status ludex_table_set(ludex_table *table, const char *name, const char *value)
{
    if (!table || !name)
        return LUDEX_BAD_ARGUMENT;
    lx_given setting = {.error = &table->error};
    games_layout layout = table->layout;
    ludex_status status = lx_begin_setting(&setting, ludex_table_option, name, value);
    if (status == LUDEX_OK)
        status = games_amend_layout(&layout, &setting);
    if (status == LUDEX_OK)
        status = games_adopt_layout(table, layout);
    return lx_end_setting(&table->error, status);
}

ludex_status ludex_table_set_notation(ludex_table *table, const ludex_notation *notation)
{
    if (!table || !ludex_notation_has_games(notation))
        return LUDEX_BAD_ARGUMENT;
    games_layout layout = table->layout;
    layout.game = notation->game;
    lx_buffer_clear(&table->error);
    return lx_end_setting(&table->error, games_adopt_layout(table, layout));
}

const char *ludex_table_error(const ludex_table *table)
{
    return table && table->error.length ? table->error.data : "";
}

bool ludex_table_has_column(const ludex_table *table, const char *name)
{
    for (size_t i = 0; table && name && i < table->layout.column_count; i++)
        if (table->layout.columns[i].field != GAMES_RAW_TAG &&
            lx_text_equal_folded(table->layout.columns[i].name, lx_text_of(name)))
            return true;
    return false;
}

ludex_text ludex_table_header(const ludex_table *table)
{
    return table ? table->layout.header : LX_TEXT("");
}

/* The context is a packer, or NULL for plain text. */
static void games_sink_lines(lx_buffer *out, const games_rows *rows, games_row_stage stage, void *context)
{
    games_packer *packer = context;
    if (stage == GAMES_AT_ROW) {
        games_put_row(out, rows->layout, rows->cells, packer);
    } else if (packer && stage == GAMES_BEFORE_ROWS) {
        packer->long_cells = lx_take_zeroed(rows->record, rows->layout->column_count, sizeof(games_part));
        games_begin_part(packer, out);
    } else if (packer) {
        games_end_part(packer, out);
    }
}

static ludex_status games_write_lines(const ludex_table *table, ludex_record *record, const char *file,
                                      games_packer *packer, ludex_text *rows)
{
    *rows = LX_TEXT("");
    ludex_status status = games_write_rows(games_layout_of(table), record, file, games_sink_lines, packer);
    return status == LUDEX_OK ? lx_finish_output(record, rows) : status;
}

ludex_status ludex_table_write(const ludex_table *table, ludex_record *record, const char *file,
                               ludex_text *rows)
{
    return games_write_lines(table, record, file, NULL, rows);
}

typedef struct games_sender {
    ludex_status (*put)(void *context, ludex_text rows);
    void *context;
    ludex_status status;
} games_sender;

static void games_sink_parts(lx_buffer *out, const games_rows *rows, games_row_stage stage, void *context)
{
    enum { PART_SIZE = 1 << 16 };
    games_sender *sender = context;
    ludex_text part;
    if (stage == GAMES_AT_ROW)
        games_put_row(out, rows->layout, rows->cells, NULL);
    if (out->failed || out->length < (stage == GAMES_AFTER_ROWS ? 1 : PART_SIZE))
        return;
    if ((sender->status = lx_finish_output(rows->record, &part)) == LUDEX_OK)
        sender->status = sender->put(sender->context, part);
    out->length = 0;
    /* This ends the rows. */
    out->failed = sender->status != LUDEX_OK;
}

ludex_status ludex_table_send(const ludex_table *table, ludex_record *record, const char *file,
                              ludex_status (*put)(void *context, ludex_text rows), void *context)
{
    if (!put || !ludex_record_is_valid(record))
        return LUDEX_BAD_ARGUMENT;
    ludex_parser *again = NULL;
    games_sender sender = {put, context, LUDEX_OK};
    ludex_status status = record->root ? LUDEX_OK : lx_parse_again(&again, &record);
    if (status == LUDEX_OK)
        status = games_write_rows(games_layout_of(table), record, file, games_sink_parts, &sender);
    ludex_parser_free(again);
    return sender.status == LUDEX_OK ? status : sender.status;
}

static void games_sink_values(lx_buffer *out, const games_rows *rows, games_row_stage stage,
                              LX_UNUSED void *context)
{
    if (stage == GAMES_AT_ROW)
        games_put_values(out, rows->layout, rows->cells);
}

ludex_status ludex_table_values(const ludex_table *table, ludex_record *record, const char *file,
                                ludex_text *values)
{
    *values = LX_TEXT("");
    ludex_status status = games_write_rows(games_layout_of(table), record, file, games_sink_values, NULL);
    return status == LUDEX_OK ? lx_buffer_finish(&record->output, values) : status;
}

ludex_status ludex_table_pack(const ludex_table *table, ludex_record *record, const char *file,
                              ludex_text *packed)
{
    *packed = LX_TEXT("");
    if (!record)
        return LUDEX_BAD_ARGUMENT;
    if (!lx_output_encoding(record))
        return games_write_lines(table, record, file, &(games_packer){0}, packed);
    /* Only plain text can be encoded, so here the rows are one part. */
    ludex_status status = ludex_table_write(table, record, file, packed);
    if (status != LUDEX_OK)
        return status;
    lx_buffer *out = &record->output;
    games_part part = {sizeof part, out->length};
    if (lx_reserve(out, sizeof part)) {
        memmove(out->data + sizeof part, out->data, out->length);
        memcpy(out->data, &part, sizeof part);
        out->length += sizeof part;
    }
    return lx_buffer_finish(out, packed);
}
