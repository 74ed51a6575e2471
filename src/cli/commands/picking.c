#include "cli/commands/picking.h"

#include <string.h>

#include "cli/commands/split.h"
#include "io/memory.h"
#include "io/writing/collection.h"

/* What `work` tells `deliver` of a match. The splitter's key follows it, and then a text. */
typedef struct pick {
    ludex_verdict verdict;
    ludex_edges edges;
    size_t key_length;
    bool is_described;
} pick;

/* For each thread, its last output. */
static io_bytes parcels[CLI_MAX_THREADS];

static struct {
    ludex_filter *filter;
    const ludex_notation *notation;
    io_collection written, duplicates;
    cli_output *duplicates_file;
    const char *duplicates_encoding;
} picking;

const ludex_option *cli_own_or_filter_option(const ludex_option *(*own)(size_t index), size_t index)
{
    size_t count = 0;
    while (own(count))
        count++;
    return index < count ? own(index) : ludex_filter_option(index - count);
}

static int open_duplicates(const cli_run *run, const char *path)
{
    const cli_request *request = run->request;
    const char *rejects = cli_value(request, "rejects");
    if (!cli_find(request, "unique") && !cli_find(request, "unique-moves") && !cli_find(request, "unique-by"))
        return cli_complain("--duplicates needs --unique, --unique-moves or --unique-by");
    if (cli_is_an_input(request, path))
        return cli_complain("%s is an input, and this would destroy it; choose another name for --duplicates",
                            path);
    if (cli_outputs_clash(path, cli_value(request, "output")) ||
        (rejects && cli_outputs_clash(path, rejects)))
        return cli_complain("--duplicates names the same file as another output");
    if (!(picking.duplicates_file = cli_output_open(path)))
        return EXIT_TROUBLE;
    picking.duplicates_encoding = ludex_path_encoding(path);
    /* The file may hold the only copy of the repeats that an earlier run took out. */
    if (run->in_place)
        cli_output_keep_old_contents(picking.duplicates_file);
    return EXIT_VALID;
}

int cli_begin_picking(const cli_run *run)
{
    const cli_request *request = run->request;
    ludex_status status = ludex_filter_new(&picking.filter, NULL);
    for (size_t i = 0; i < request->setting_count && status == LUDEX_OK; i++) {
        status =
            ludex_filter_set(picking.filter, request->settings[i].option->name, request->settings[i].value);
        /* Then it is the command's or the parser's. */
        status = status == LUDEX_UNSUPPORTED ? LUDEX_OK : status;
    }
    if (status != LUDEX_OK)
        return cli_report_setting(status, ludex_filter_error(picking.filter));
    if (cli_find(request, "seed") && !cli_find(request, "sample"))
        return cli_complain("--seed needs --sample");
    if (cli_begin_split(request) != EXIT_VALID)
        return EXIT_TROUBLE;
    return cli_find(request, "duplicates") ? open_duplicates(run, cli_value(request, "duplicates"))
                                           : EXIT_VALID;
}

int cli_configure_picking(cli_run *run, bool writes_games)
{
    run->writes = writes_games ? run->notation : NULL;
    if (picking.duplicates_file && !(cli_name_suits(cli_value(run->request, "duplicates"), run->notation) &&
                                     (!(run->written || run->has_written) ||
                                      cli_may_follow(run->input_name, run->notation, picking.notation))))
        return EXIT_TROUBLE;
    if (!cli_split_notation(run->notation))
        return EXIT_TROUBLE;
    picking.notation = run->notation;
    ludex_status status = ludex_filter_check(picking.filter, run->notation);
    return cli_report_setting(status, ludex_filter_error(picking.filter));
}

const char *cli_condition_needing_rules(void)
{
    return ludex_filter_needs_rules(picking.filter);
}

int cli_skip_rules(ludex_parser *parser)
{
    ludex_status status = ludex_parser_set(parser, "syntax-only", NULL);
    return cli_report_setting(status == LUDEX_UNSUPPORTED ? LUDEX_OK : status, ludex_parser_error(parser));
}

void cli_end_picking(cli_run *run, bool complete)
{
    /* If the input stays as it was, its repeats need no keeping. */
    bool stays = run->in_place && (run->doubt || (run->invalid && !cli_find(run->request, "rejects")));
    complete = complete && !stays && !cli_output_failed(run->output);
    run->failed |= !cli_output_close(picking.duplicates_file, complete);
    run->failed |= !cli_end_split(complete && !run->failed);
    ludex_filter_free(picking.filter);
    for (size_t i = 0; i < CLI_MAX_THREADS; i++)
        io_free_bytes(NULL, &parcels[i]);
}

static ludex_status add_to_parcel(io_bytes *parcel, const void *bytes, size_t length)
{
    return io_append(NULL, parcel, bytes, length) ? LUDEX_OK : LUDEX_NO_MEMORY;
}

static ludex_status copy_as_repeat(const cli_run *run, ludex_record *record, ludex_text *copy)
{
    ludex_status status = ludex_record_set_output(record, picking.duplicates_encoding, false);
    status = status == LUDEX_OK ? ludex_record_copy(record, copy) : status;
    return status == LUDEX_OK ? cli_aim_record(run, record) : status;
}

static ludex_status copy_to_output(const cli_run *run, ludex_record *record, ludex_text *copy)
{
    ludex_status status = cli_aim_record(run, record);
    return status == LUDEX_OK ? ludex_record_copy(record, copy) : status;
}

/* In `work`, a character that an output's encoding lacks can still be reported. */
static ludex_status try_copies(const cli_run *run, ludex_record *record, bool is_described)
{
    ludex_text copy;
    ludex_status status = picking.duplicates_file ? copy_as_repeat(run, record, &copy) : LUDEX_OK;
    return status == LUDEX_OK && !is_described ? copy_to_output(run, record, &copy) : status;
}

ludex_status cli_pick(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output,
                      ludex_status (*describe)(cli_run *run, ludex_record *record, ludex_text *text))
{
    io_bytes *parcel = &parcels[thread];
    pick game = {.is_described = describe};
    ludex_text key = {"", 0}, text;
    ludex_status status = ludex_filter_test(picking.filter, record, &game.verdict);
    if (status != LUDEX_OK || !game.verdict.matches ||
        (status = ludex_game_edges(record, &game.edges)) != LUDEX_OK ||
        (status = try_copies(run, record, describe)) != LUDEX_OK ||
        (cli_splitter() &&
         (status = ludex_splitter_key(cli_splitter(), record, cli_file_of(run, record), &key)) != LUDEX_OK))
        return status;
    game.key_length = key.length;
    parcel->length = 0;
    if ((status = add_to_parcel(parcel, &game, sizeof game)) == LUDEX_OK)
        status = add_to_parcel(parcel, key.data, game.key_length);
    if (status == LUDEX_OK && describe && (status = describe(run, record, &text)) == LUDEX_OK)
        status = add_to_parcel(parcel, text.data, text.length);
    if (status == LUDEX_OK)
        *output = (ludex_text){parcel->data, parcel->length};
    return status;
}

static void put_game(cli_output *out, io_collection *collection, ludex_text game, const ludex_edges *edges)
{
    ludex_text pieces[IO_GAME_PIECES];
    io_join_game(collection, game, edges, pieces);
    for (size_t i = 0; i < IO_GAME_PIECES; i++)
        cli_put_bytes(out, pieces[i].data, pieces[i].length);
}

ludex_status cli_admit(cli_run *run, ludex_record *record, ludex_text output,
                       ludex_status (*write)(cli_run *run, ludex_record *record, ludex_text text))
{
    pick game = {0};
    bool admitted;
    if (output.length)
        memcpy(&game, output.data, sizeof game);
    ludex_status status = ludex_filter_admit(picking.filter, &game.verdict, &admitted);
    bool is_repeat = !admitted && status == LUDEX_OK && game.verdict.matches && picking.duplicates_file;
    ludex_text text = {"", 0};
    if ((is_repeat && copy_as_repeat(run, record, &text) != LUDEX_OK) ||
        (admitted && !game.is_described && copy_to_output(run, record, &text) != LUDEX_OK))
        return LUDEX_NO_MEMORY;
    if (is_repeat)
        put_game(picking.duplicates_file, &picking.duplicates, text, &game.edges);
    if (!admitted)
        return status;
    ludex_text key = {output.data + sizeof game, game.key_length};
    if (game.is_described) {
        text = (ludex_text){key.data + key.length, output.length - sizeof game - key.length};
        game.edges = io_canonical_edges(run->notation);
    }
    if (!run->written++)
        picking.written = (io_collection){0};
    if (write) {
        ludex_status written = write(run, record, text);
        return written == LUDEX_OK ? status : written;
    }
    if (!cli_splitter())
        put_game(run->output, &picking.written, text, &game.edges);
    else if (!cli_split_game(key, text, &game.edges))
        run->stopped = run->failed = true;
    return run->failed ? LUDEX_BAD_ARGUMENT : status;
}
