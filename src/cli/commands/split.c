#include "cli/commands/split.h"

#include <string.h>

/* A signal handler reads this. */
static _Atomic(ludex_splitter *) splitter;

static void abandon_split(void)
{
    ludex_splitter_abandon(splitter);
}

static bool report(ludex_status status)
{
    return cli_report_setting(status, ludex_splitter_error(splitter)) == EXIT_VALID;
}

static bool protect_input(const char *path)
{
    return report(ludex_splitter_protect(splitter, strcmp(path, "-") == 0 ? NULL : path));
}

static bool protect_other_files(const cli_request *request)
{
    bool safe = request->file_count || cli_find(request, "text") || protect_input("-");
    for (size_t i = 0; safe && i < request->file_count; i++)
        safe = protect_input(request->files[i]);
    for (size_t i = 0; safe && i < request->setting_count; i++)
        if (cli_names_other_file(request->settings[i].option))
            safe = report(ludex_splitter_protect(splitter, request->settings[i].value));
    return safe;
}

int cli_begin_split(const cli_request *request)
{
    const char *template = cli_value(request, "split");
    uint64_t size = 0;
    ludex_splitter *made;
    if (!template && cli_find(request, "split-size"))
        return cli_complain("--split-size needs --split, with {n} in its template");
    if (!template)
        return EXIT_VALID;
    if (cli_find(request, "output"))
        return cli_complain("--split names the files to write, so there can be no -o");
    if (!cli_read_positive(request, "split-size", &size) || !report(ludex_splitter_new(&made, NULL)))
        return EXIT_TROUBLE;
    splitter = made;
    cli_on_fatal_signal(abandon_split);
    ludex_status status = ludex_splitter_begin(splitter, template, size);
    if (status == LUDEX_INVALID)
        return cli_complain("--split %s: %s", template, ludex_splitter_error(splitter));
    if (status == LUDEX_OK && cli_find(request, "existing"))
        status = ludex_splitter_set_existing(splitter, cli_value(request, "existing"));
    return report(status) && protect_other_files(request) ? EXIT_VALID : EXIT_TROUBLE;
}

const ludex_splitter *cli_splitter(void)
{
    return splitter;
}

bool cli_split_notation(const ludex_notation *notation)
{
    return !splitter || report(ludex_splitter_set_notation(splitter, notation));
}

bool cli_split_game(ludex_text key, ludex_text game, const ludex_edges *edges)
{
    return report(ludex_splitter_add_text(splitter, key, game, edges));
}

bool cli_end_split(bool keep)
{
    bool sound = !splitter || !keep || report(ludex_splitter_finish(splitter));
    /* A signal could not remove the files while the splitter is being freed. */
    abandon_split();
    ludex_splitter_free(atomic_exchange(&splitter, NULL));
    return sound;
}
