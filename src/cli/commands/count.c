#include <inttypes.h>
#include <string.h>

#include "cli/commands/picking.h"

static struct {
    bool each, json;
    uint64_t ply;
} counting;

static int begin_count(cli_run *run)
{
    counting.each = cli_find(run->request, "each");
    counting.json = cli_find(run->request, "json");
    return EXIT_VALID;
}

static int configure_count(cli_run *run, ludex_parser *parser)
{
    (void)run;
    return cli_skip_rules(parser);
}

static ludex_status count_game(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output)
{
    static _Thread_local ludex_counts counts;
    (void)run;
    (void)thread;
    *output = (ludex_text){(const char *)&counts.ply, sizeof counts.ply};
    return ludex_game_counts(record, &counts);
}

static void put_moves(cli_output *out, uint64_t ply)
{
    cli_put_number(out, ply / 2);
    cli_put(out, ply % 2 ? ".5" : "");
}

static void put_json_counts(cli_output *out, uint64_t ply, uint64_t games)
{
    cli_put_format(out, "\"ply\":%" PRIu64 ",\"moves\":", ply);
    put_moves(out, ply);
    cli_put_format(out, ",\"positions\":%" PRIu64 "}\n", ply + games);
}

static void put_row(cli_run *run, ludex_record *record, uint64_t ply)
{
    cli_output *out = run->output;
    if (!counting.json && !run->written++)
        cli_put(out, "game\tline\tmoves\tply\tpositions\n");
    cli_put_format(
        out, counting.json ? "{\"game\":%" PRIu64 ",\"line\":%" PRIu64 "," : "%" PRIu64 "\t%" PRIu64 "\t",
        ludex_record_number(record), ludex_record_line(record));
    if (counting.json) {
        put_json_counts(out, ply, 1);
        return;
    }
    put_moves(out, ply);
    cli_put_format(out, "\t%" PRIu64 "\t%" PRIu64 "\n", ply, ply + 1);
}

static ludex_status add_game(cli_run *run, ludex_record *record, ludex_text output)
{
    uint64_t ply;
    memcpy(&ply, output.data, sizeof ply);
    counting.ply += ply;
    if (counting.each)
        put_row(run, record, ply);
    return LUDEX_OK;
}

static void write_totals(cli_run *run, bool complete)
{
    cli_output *out = run->output;
    uint64_t valid = run->records - run->invalid, positions = counting.ply + valid;
    if (counting.each || (!complete && !run->records))
        return;
    if (counting.json) {
        cli_put_format(out, "{\"games\":%" PRIu64 ",\"invalid\":%" PRIu64 ",", run->records, run->invalid);
        put_json_counts(out, counting.ply, valid);
        return;
    }
    cli_put_format(out, "%" PRIu64 " game%s", run->records, cli_plural(run->records));
    if (run->invalid)
        cli_put_format(out, " (%" PRIu64 " invalid, not counted)", run->invalid);
    cli_put(out, ": ");
    put_moves(out, counting.ply);
    cli_put_format(out, " move%s, %" PRIu64 " ply, %" PRIu64 " position%s\n", counting.ply == 2 ? "" : "s",
                   counting.ply, positions, cli_plural(positions));
}

const cli_command cli_count = {
    .name = "count",
    .summary = "count the moves, ply and positions of games, read for syntax only",
    .examples = "  ludex count -e '1. e4 e5 2. Nf3 Nc6'\n"
                "  ludex count --json games.pgn.zst\n"
                "  ludex count --each games.pgn\n",
    .options = (const ludex_option[]){{"json", NULL, "write JSON", false},
                                      {"each", NULL, "write a row per game instead of the totals", false},
                                      {0}},
    .reads_games = true,
    .sums_up = true,
    .begin = begin_count,
    .configure = configure_count,
    .work = count_game,
    .deliver = add_game,
    .end = write_totals,
};
