/* The games that match, changed as the options say, as canonical text. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands/picking.h"

static ludex_editor *editor;

static const ludex_option *editor_or_filter_option(size_t index)
{
    return cli_own_or_filter_option(ludex_editor_option, index);
}

static int set_from_file(const char *name, const char *path)
{
    char *text = cli_read_whole_file(path);
    if (!text)
        return EXIT_TROUBLE;
    ludex_status status = ludex_editor_set(editor, name, text);
    free(text);
    return cli_report_file_setting(path, status, ludex_editor_error(editor));
}

static int set_option(const cli_setting *setting)
{
    for (size_t i = 0; ludex_editor_option(i); i++) {
        if (setting->option != ludex_editor_option(i))
            continue;
        if (!setting->option->from_file) {
            ludex_status status = ludex_editor_set(editor, setting->option->name, setting->value);
            return cli_report_setting(status, ludex_editor_error(editor));
        }
        return set_from_file(setting->option->name, setting->value);
    }
    return EXIT_VALID;
}

/* The name of an option that may leave out games which are kept nowhere, or NULL. */
static const char *option_losing_games(const cli_request *request)
{
    const ludex_option *option;
    for (size_t i = 0; (option = ludex_filter_option(i)); i++) {
        bool is_kept =
            strncmp(option->name, "unique", strlen("unique")) == 0 && cli_find(request, "duplicates");
        if (cli_find(request, option->name) && !is_kept)
            return option->name;
    }
    return NULL;
}

static int begin_edit(cli_run *run)
{
    const cli_request *request = run->request;
    const char *output = cli_value(request, "output"), *losing = option_losing_games(request);
    if (cli_find(request, "syntax-only"))
        return cli_complain("edit always plays the moves, so it does not take --syntax-only");
    if (losing && run->in_place)
        return cli_complain(
            "%s is an input, and --%s would destroy some of its games; choose another name for -o", output,
            losing);
    int status = cli_report_setting(ludex_editor_new(&editor, NULL), "");
    for (size_t i = 0; i < request->setting_count && status == EXIT_VALID; i++)
        status = set_option(&request->settings[i]);
    return status == EXIT_VALID ? cli_begin_picking(run) : status;
}

static int configure_edit(cli_run *run, ludex_parser *parser)
{
    (void)parser;
    ludex_status status = ludex_editor_check(editor, run->notation);
    return status == LUDEX_OK ? cli_configure_picking(run, true)
                              : cli_report_setting(status, ludex_editor_error(editor));
}

static ludex_status edit_game(cli_run *run, ludex_record *record, ludex_text *text)
{
    (void)run;
    return ludex_editor_write(editor, record, text);
}

static ludex_status test_game(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output)
{
    return cli_pick(run, thread, record, output, edit_game);
}

static ludex_status deliver_game(cli_run *run, ludex_record *record, ludex_text output)
{
    return cli_admit(run, record, output, NULL);
}

static void end_edit(cli_run *run, bool complete)
{
    ludex_editor_free(editor);
    cli_end_picking(run, complete);
}

const cli_command cli_edit = {
    .name = "edit",
    .summary = "change the games that meet all conditions, and write their canonical text",
    .examples = "  ludex edit --strip comments,variations,glyphs,clocks,evals games.pgn -o plain.pgn\n"
                "  ludex edit --openings eco.pgn --fix-results games.pgn -o games.pgn\n"
                "  ludex edit --rating 2400.. --max-ply 16 --strip tags games.pgn -o book.pgn\n",
    .options =
        (const ludex_option[]){{"validate", NULL, "changes nothing here: edit always plays the moves", false},
                               CLI_DUPLICATES_OPTION,
                               CLI_SPLIT_OPTIONS,
                               {0}},
    .option_at = editor_or_filter_option,
    .reads_games = true,
    .rewrites = true,
    .keeps_everything = true,
    .begin = begin_edit,
    .configure = configure_edit,
    .work = test_game,
    .deliver = deliver_game,
    .end = end_edit,
};
