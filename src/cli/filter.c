/* The games that match, as their original bytes, set apart so that they read back as the same games. */
#include <string.h>

#include "cli/messages.h"
#include "cli/picking.h"

/* How a game begins and ends, which decides what must stand between it and its neighbours. */
typedef struct game_edges {
    bool opens_with_tag, has_moves;
    const char *missing_result; /* NULL if its moves end in one. */
} game_edges;

static struct {
    const ludex_notation *notation;
    game_edges edges;
    const char *line_end;
} last_game;

/* The name of an option that asks for the moves to be played, or NULL. */
static const char *option_needing_rules(const cli_request *request)
{
    static const char *const names[] = {"validate", "reaches", "position", "variant"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (cli_find(request, names[i]))
            return names[i];
    return NULL;
}

static int begin_filter(cli_run *run)
{
    const char *needy = option_needing_rules(run->request);
    if (needy && cli_find(run->request, "syntax-only"))
        return cli_complain("--%s needs the moves to be played, which --syntax-only skips", needy);
    return cli_begin_picking(run);
}

static int configure_filter(cli_run *run, ludex_parser *parser)
{
    if (run->written && run->notation != last_game.notation)
        return cli_complain("%s is %s, but the games before it are %s; one output cannot hold both",
                            run->input_name, ludex_notation_name(run->notation),
                            ludex_notation_name(last_game.notation));
    last_game.notation = run->notation;
    return option_needing_rules(run->request) ? EXIT_VALID : cli_set_option(parser, "syntax-only", NULL);
}

static bool is_kind(const ludex_record *record, ludex_node node, const char *kind)
{
    return node && strcmp(ludex_node_kind(record, node), kind) == 0;
}

static ludex_status find_edges(cli_run *run, ludex_record *record, ludex_text *description)
{
    static _Thread_local game_edges edges;
    ludex_counts counts;
    ludex_node header = ludex_node_child(record, ludex_node_root(record));
    ludex_status status = ludex_game_counts(record, &counts);
    (void)run;
    edges = (game_edges){.has_moves = counts.ply};
    *description = (ludex_text){(const char *)&edges, sizeof edges};
    /* Bare movetext has no header, and an empty line always ends it. */
    if (!is_kind(record, header, "header"))
        return status;
    edges.opens_with_tag = is_kind(record, ludex_node_child(record, header), "tag_name") &&
                           ludex_node_text(record, header).data == ludex_record_text(record).data;
    if (!is_kind(record, ludex_node_next(record, ludex_node_next(record, header)), "result")) {
        const char *result = ludex_game_result(record);
        /* Among moves, 0-0 would be castling. */
        edges.missing_result = strcmp(result, "0-0") == 0 ? "*" : result;
    }
    return status;
}

static ludex_status test_game(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output)
{
    return cli_pick(run, thread, record, output, find_edges);
}

static const char *line_end_of(ludex_text text)
{
    const char *newline = memchr(text.data, '\n', text.length);
    return newline && newline > text.data && newline[-1] == '\r' ? "\r\n" : "\n";
}

static void write_game(cli_run *run, ludex_record *record, ludex_text description)
{
    game_edges edges;
    ludex_text text = ludex_record_text(record);
    memcpy(&edges, description.data, sizeof edges);
    /* Without a result, only a tag after a move is sure to end a game. */
    if (last_game.edges.missing_result && !(last_game.edges.has_moves && edges.opens_with_tag))
        cli_put_format(run->output, "%s%s%s", last_game.edges.missing_result, last_game.line_end,
                       last_game.line_end);
    last_game.edges = edges;
    last_game.line_end = line_end_of(text);
    cli_put_bytes(run->output, text.data, text.length);
    cli_put(run->output, last_game.line_end);
    cli_put(run->output, last_game.line_end);
}

static ludex_status deliver_game(cli_run *run, ludex_record *record, ludex_text output)
{
    return cli_admit(run, record, output, write_game);
}

static void end_filter(cli_run *run, bool complete)
{
    (void)run;
    (void)complete;
    cli_end_picking();
}

const cli_command cli_filter = {
    .name = "filter",
    .summary = "write the chess games that meet all conditions, as they stand in the input",
    .examples =
        "  ludex filter --player Carlsen --date 2020.. games.pgn\n"
        "  ludex filter --rating 2400.. --tag 'Opening~Sicilian' --limit 100 lichess.pgn.zst\n"
        "  ludex filter --reaches 'rnbqkbnr/pppp1ppp/8/4p3/4PP2/8/PPPP2PP/RNBQKBNR b KQkq -' games.pgn\n"
        "  ludex filter --unique old.pgn new.pgn -o merged.pgn.zst\n",
    .options =
        (const ludex_option[]){
            {"validate", NULL, "play the moves, and leave out games that break the rules", false}, {0}},
    .option_at = ludex_filter_option,
    .notations = {"pgn", "movetext"},
    .rewrites = true,
    .begin = begin_filter,
    .configure = configure_filter,
    .work = test_game,
    .deliver = deliver_game,
    .end = end_filter,
};
