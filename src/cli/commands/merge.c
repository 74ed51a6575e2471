/* The games that match, as one tree for each start position. */
#include "cli/commands/picking.h"

static ludex_merger *merger;

static const ludex_option *merger_or_filter_option(size_t index)
{
    return cli_own_or_filter_option(ludex_merger_option, index);
}

static int begin_merge(cli_run *run)
{
    const cli_request *request = run->request;
    const ludex_option *option;
    if (cli_find(request, "syntax-only"))
        return cli_complain("merge always plays the moves, so it does not take --syntax-only");
    ludex_status status = ludex_merger_new(&merger, NULL);
    for (size_t i = 0; status == LUDEX_OK && (option = ludex_merger_option(i)); i++)
        if (cli_find(request, option->name))
            status = ludex_merger_set(merger, option->name, cli_value(request, option->name));
    return status == LUDEX_OK ? cli_begin_picking(run)
                              : cli_report_setting(status, ludex_merger_error(merger));
}

static int configure_merge(cli_run *run, ludex_parser *parser)
{
    ludex_status status = ludex_merger_check(merger, run->notation);
    if (status != LUDEX_OK)
        return cli_report_setting(status, ludex_merger_error(merger));
    cli_configure_canonical(run, parser);
    return cli_configure_picking(run, true);
}

static ludex_status pack_game(cli_run *run, ludex_record *record, ludex_text *packed)
{
    (void)run;
    return ludex_merger_pack(merger, record, packed);
}

static ludex_status test_game(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output)
{
    return cli_pick(run, thread, record, output, pack_game);
}

static ludex_status add_game(cli_run *run, ludex_record *record, ludex_text packed)
{
    (void)run;
    return ludex_merger_add_packed(merger, record, packed);
}

static ludex_status deliver_game(cli_run *run, ludex_record *record, ludex_text output)
{
    return cli_admit(run, record, output, add_game);
}

static bool write_trees(cli_run *run)
{
    const char *encoding = cli_value(run->request, "output-encoding");
    ludex_text text;
    ludex_status status;
    run->written = 0;
    while ((status = ludex_merger_next(merger, encoding ? encoding : run->output_encoding, &text)) ==
           LUDEX_OK)
        cli_deliver_line(run, NULL, text);
    return cli_report_setting(status == LUDEX_END ? LUDEX_OK : status, ludex_merger_error(merger)) ==
           EXIT_VALID;
}

/* As rows do, the games that could be read come out even if a later input could not. */
static void end_merge(cli_run *run, bool complete)
{
    if (merger && run->written)
        run->failed |= !write_trees(run);
    ludex_merger_free(merger);
    cli_end_picking(run, complete);
}

const cli_command cli_merge = {
    .name = "merge",
    .summary = "merge the games that meet all conditions into one tree, the commonest move first",
    .examples = "  ludex merge --white Ash --max-ply 16 --counts games.pgn -o repertoire.pgn\n"
                "  ludex merge --max-ply 30 --min-games 5 games/ -o book.kif\n",
    .options = (const ludex_option[]){CLI_DUPLICATES_OPTION, {0}},
    .option_at = merger_or_filter_option,
    .reads_games = true,
    .rewrites = true,
    .hides_warnings = true,
    .sums_up = true,
    .begin = begin_merge,
    .configure = configure_merge,
    .work = test_game,
    .deliver = deliver_game,
    .end = end_merge,
};
