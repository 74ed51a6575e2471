/* A row for each game that matches, or for each of its half-moves. */
#include <string.h>
#include <strings.h>

#include "cli/commands/picking.h"
#include "cli/output/messages.h"

static ludex_table *table;

static const ludex_option *table_or_filter_option(size_t index)
{
    return cli_own_or_filter_option(ludex_table_option, index);
}

/* Whether the path ends so, before the extension of a compressed file. */
static bool has_extension(const char *path, const char *extension)
{
    ludex_text found;
    ludex_path_compression(path, &found);
    return found.length == strlen(extension) && strncasecmp(found.data, extension, found.length) == 0;
}

static const char *format_for(const char *path)
{
    if (has_extension(path, "jsonl") || has_extension(path, "ndjson"))
        return "jsonl";
    return has_extension(path, "tsv") ? "tsv" : "csv";
}

static int set_up_table(const cli_request *request)
{
    const ludex_option *option;
    ludex_status status = ludex_table_new(&table, NULL);
    if (status == LUDEX_OK)
        status = ludex_table_set(table, "format", format_for(cli_value(request, "output")));
    /* In the library's order, in which an option follows those that it depends on. */
    for (size_t i = 0; status == LUDEX_OK && (option = ludex_table_option(i)); i++)
        if (cli_find(request, option->name))
            status = ludex_table_set(table, option->name, cli_value(request, option->name));
    return cli_report_setting(status, ludex_table_error(table));
}

static int begin_table(cli_run *run)
{
    const cli_request *request = run->request;
    if (cli_find(request, "syntax-only"))
        return cli_complain("table always plays the moves, so it does not take --syntax-only");
    if (has_extension(cli_value(request, "output"), "parquet") && !cli_find(request, "format"))
        return cli_complain("table writes csv, tsv or jsonl; for Parquet, use ludex.table in Python");
    run->extension = cli_find(request, "format") ? cli_value(request, "format") : "csv";
    int status = set_up_table(request);
    return status == EXIT_VALID ? cli_begin_picking(run) : status;
}

/* The first input's notation decides the usual columns. */
static int configure_table(cli_run *run, ludex_parser *parser)
{
    static bool decided;
    (void)parser;
    ludex_status status = decided ? LUDEX_OK : ludex_table_set_notation(table, run->notation);
    decided = true;
    run->shows_offsets = ludex_table_has_column(table, "game_offset");
    return status == LUDEX_OK ? cli_configure_picking(run, false)
                              : cli_report_setting(status, ludex_table_error(table));
}

/* The rows of a long game could be far larger than the game, so they are not kept until its turn. */
static bool is_sent_in_turn(const cli_run *run, const ludex_record *record)
{
    enum { LONG_GAME = 16 << 10 };
    return ludex_record_text(record).length > LONG_GAME && cli_find(run->request, "per") &&
           !cli_find(run->request, "output-encoding");
}

static ludex_status make_rows(cli_run *run, ludex_record *record, ludex_text *rows)
{
    *rows = (ludex_text){"", 0};
    return is_sent_in_turn(run, record) ? LUDEX_OK
                                        : ludex_table_pack(table, record, cli_file_of(run, record), rows);
}

static ludex_status test_game(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output)
{
    return cli_pick(run, thread, record, output, make_rows);
}

/* The header waits until it is needed, so that a run that cannot start writes nothing. */
static void write_header(cli_run *run)
{
    ludex_text header = ludex_table_header(table);
    if (!cli_find(run->request, "no-header") && !run->is_adding)
        cli_put_bytes(run->output, header.data, header.length);
}

static ludex_status put_rows(void *output, ludex_text rows)
{
    cli_put_bytes(output, rows.data, rows.length);
    return cli_output_failed(output) ? LUDEX_END : LUDEX_OK;
}

static ludex_status write_rows(cli_run *run, ludex_record *record, ludex_text rows)
{
    if (run->written == 1)
        write_header(run);
    if (is_sent_in_turn(run, record))
        return ludex_table_send(table, record, cli_file_of(run, record), put_rows, run->output);
    ludex_text part;
    for (size_t offset = 0; ludex_table_unpack(rows, &offset, &part);)
        put_rows(run->output, part);
    return LUDEX_OK;
}

static ludex_status deliver_rows(cli_run *run, ludex_record *record, ludex_text output)
{
    return cli_admit(run, record, output, write_rows);
}

static void end_table(cli_run *run, bool complete)
{
    if (complete && !run->written && !run->folder)
        write_header(run);
    ludex_table_free(table);
    cli_end_picking(run, complete);
}

const cli_command cli_table = {
    .name = "table",
    .summary = "write a row for each game or half-move, as CSV, TSV or JSON Lines",
    .examples = "  ludex table games.pgn -o games.csv\n"
                "  ludex table --rating 2000.. --columns Opening,result,ply lichess.pgn.zst\n"
                "  ludex table --per ply --columns fen,eval --format jsonl lichess.pgn.zst\n",
    .options = (const ludex_option[]){{"no-header", NULL, "leave out the line of column names", false},
                                      {"validate", NULL,
                                       "changes nothing here: a table always plays the moves", false},
                                      CLI_DUPLICATES_OPTION,
                                      {0}},
    .option_at = table_or_filter_option,
    .reads_games = true,
    .rewrites = true,
    .begin = begin_table,
    .configure = configure_table,
    .work = test_game,
    .deliver = deliver_rows,
    .end = end_table,
};
