/* The games that match, as their original bytes, set apart so that they read back as the same games. */
#include "cli/commands/picking.h"
#include "cli/commands/split.h"

/* The name of an option that asks for the moves to be played, or NULL. */
static const char *option_needing_rules(const cli_request *request)
{
    /* These ask for nothing but checking the moves, or say how to. */
    static const char *const names[] = {"validate", "position", "variant"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (cli_find(request, names[i]))
            return names[i];
    if (cli_condition_needing_rules())
        return cli_condition_needing_rules();
    return ludex_splitter_needs_rules(cli_splitter()) ? "split" : NULL;
}

static int begin_filter(cli_run *run)
{
    int status = cli_begin_picking(run);
    const char *needy = option_needing_rules(run->request);
    if (status == EXIT_VALID && needy && cli_find(run->request, "syntax-only"))
        return cli_complain("--%s needs the moves to be played, which --syntax-only skips", needy);
    return status;
}

static int configure_filter(cli_run *run, ludex_parser *parser)
{
    int status = cli_configure_picking(run, true);
    return status != EXIT_VALID || option_needing_rules(run->request) ? status : cli_skip_rules(parser);
}

static ludex_status test_game(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output)
{
    return cli_pick(run, thread, record, output, NULL);
}

static ludex_status deliver_game(cli_run *run, ludex_record *record, ludex_text output)
{
    return cli_admit(run, record, output, NULL);
}

const cli_command cli_filter = {
    .name = "filter",
    .summary = "write the games that meet all conditions, as they stand in the input",
    .examples =
        "  ludex filter --player Carlsen --date 2020.. games.pgn\n"
        "  ludex filter --rating 2400.. --tag 'Opening~Sicilian' --limit 100 lichess.pgn.zst\n"
        "  ludex filter --reaches 'rnbqkbnr/pppp1ppp/8/4p3/4PP2/8/PPPP2PP/RNBQKBNR b KQkq -' games.pgn\n"
        "  ludex filter --material 'KRP*vKRP*' --split 'rooks/{result}.pgn' games.pgn\n"
        "  ludex filter --unique old.pgn new.pgn -o merged.pgn.zst\n",
    .options = (const ludex_option[]){{"validate", NULL,
                                       "play the moves, and leave out games that break the rules", false},
                                      CLI_DUPLICATES_OPTION,
                                      CLI_SPLIT_OPTIONS,
                                      {0}},
    .option_at = ludex_filter_option,
    .reads_games = true,
    .rewrites = true,
    .begin = begin_filter,
    .configure = configure_filter,
    .work = test_game,
    .deliver = deliver_game,
    .end = cli_end_picking,
};
