#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

static struct {
    ludex_parser *parser;
    ludex_record *position;
    char *text; /* The text of the position, which its record borrows. */
    ludex_squares squares;
} game;

static ludex_status set_position(ludex_text text)
{
    free(game.text);
    game.text = cli_copy_text(text);
    return game.text ? ludex_parse(game.parser, game.text, text.length, &game.position) : LUDEX_NO_MEMORY;
}

static bool choose_squares(const char *name)
{
    static const char *const names[] = {
        [LUDEX_SQUARES_CELL] = "cell", [LUDEX_SQUARES_SHOGI] = "shogi", [LUDEX_SQUARES_INDEX] = "index"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        game.squares = (ludex_squares)i;
        if (!name || strcmp(name, names[i]) == 0)
            return true;
    }
    return false;
}

/* The library's hint may suggest another notation, which --position cannot take. */
static void explain_bad_position(const char *text)
{
    ludex_diagnostic error = *ludex_record_error(game.position);
    const ludex_conversion *conversion;
    char hint[128];
    if (error.hint && strstr(error.hint, "read it as "))
        error.hint = "--position takes FEEN; ludex convert --to feen makes that of other positions";
    for (size_t i = 0; (conversion = ludex_conversion_at(i)); i++) {
        if (strcmp(conversion->to, "feen") == 0 &&
            ludex_check(ludex_notation_find(conversion->from), text, strlen(text)) == LUDEX_OK) {
            (void)snprintf(
                hint, sizeof hint,
                "--position takes FEEN, and this is %s; ludex convert --to feen turns it into that",
                conversion->from);
            error.hint = hint;
            break;
        }
    }
    cli_show_diagnostic("<position>", &error);
}

static int begin_apply(cli_run *run)
{
    const char *position = cli_value(run->request, "position"), *squares = cli_value(run->request, "squares");
    if (!position)
        return cli_complain("apply needs --position FEEN, the position to start from");
    if (!choose_squares(squares))
        return cli_complain("--squares takes cell|shogi|index, not \"%s\"", squares);
    run->writes = ludex_notation_find("feen");
    ludex_status status = ludex_parser_new(&game.parser, run->writes, NULL);
    if (status == LUDEX_OK)
        status = set_position((ludex_text){position, strlen(position)});
    if (status != LUDEX_INVALID)
        return status == LUDEX_OK ? EXIT_VALID : cli_complain("%s", ludex_status_text(status));
    explain_bad_position(position);
    return EXIT_INVALID;
}

static ludex_status play_move(cli_run *run, unsigned thread, ludex_record *move, ludex_text *output)
{
    (void)run;
    (void)thread;
    ludex_status status = ludex_pmn_apply(move, game.position, game.squares, output);
    return status == LUDEX_OK ? set_position(*output) : status;
}

static void end_apply(cli_run *run, bool complete)
{
    (void)run;
    (void)complete;
    ludex_parser_free(game.parser);
    free(game.text);
}

const cli_command cli_apply = {
    .name = "apply",
    .summary = "play PMN moves on a FEEN position, and write the position after each",
    .examples = "  ludex apply --position 'k2/3/2K / A/a' -e '[\"c1\",\"c2\",\"K\",null]'\n"
                "  ludex apply --position \"$START\" --squares shogi moves.pmn\n",
    .options =
        (const ludex_option[]){{"position", "FEEN", "the position to start from", false},
                               {"squares", "cell|shogi|index",
                                "how a label names a cell: e2, the default; 27 as file and rank; 27 as an "
                                "index from 0",
                                false},
                               {0}},
    .notation = "pmn",
    .in_sequence = true,
    .sums_up = true,
    .begin = begin_apply,
    .work = play_move,
    .deliver = cli_deliver_line,
    .end = end_apply,
};
