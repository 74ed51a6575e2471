/* One run of a command: its outputs, its inputs in turn, and its exit status. */
#include <inttypes.h>
#include <string.h>

#include "cli/cli.h"

static bool read_range(cli_run *run, const char *text)
{
    const char *colon = strchr(text, ':');
    run->ranged = true;
    run->end = UINT64_MAX;
    if (colon && (colon == text || cli_read_size(text, colon, &run->start)) &&
        (!colon[1] || cli_read_size(colon + 1, text + strlen(text), &run->end)) && run->start <= run->end)
        return true;
    cli_complain("--range takes START:END, two byte offsets in order, such as 0:1000000, not \"%s\"", text);
    return false;
}

static bool plan_reading(cli_run *run)
{
    uint64_t threads = sys_usable_cores();
    const char *range = cli_value(run->request, "range");
    if (!cli_read_positive(run->request, "threads", &threads) ||
        !cli_read_positive(run->request, "piece-size", &run->chunk_size))
        return false;
    run->threads = run->request->command->in_sequence
                       ? 1
                       : (unsigned)(threads < CLI_MAX_THREADS ? threads : CLI_MAX_THREADS);
    return !range || read_range(run, range);
}

static void say_what_was_left_out(const cli_run *run)
{
    if (!run->invalid || !run->request->command->rewrites || cli_find(run->request, "text"))
        return;
    const char *rejects = cli_value(run->request, "rejects");
    cli_complain("left out %" PRIu64 " invalid record%s of %" PRIu64 "; %s%s", run->invalid,
                 cli_plural(run->invalid), run->records,
                 rejects ? "see " : "--rejects FILE would keep the bytes", rejects ? rejects : "");
}

static int close_outputs(cli_run *run, int status)
{
    const char *path = run->folder ? NULL : cli_value(run->request, "output");
    bool sound =
        status != EXIT_TROUBLE && !cli_output_failed(run->output) && !(run->in_place && run->has_lost_member);
    cli_close_folder(run);
    /* The rejects are closed first, so that an input is only replaced once its bad records are safe. */
    sound = cli_rejects_close(run->rejects, sound && !(run->in_place && run->doubt)) && sound;
    if (run->invalid && !run->doubt && !cli_find(run->request, "rejects"))
        run->doubt = "would lose its invalid records; add --rejects FILE";
    bool refused = run->in_place && run->doubt, keep = sound && !refused;
    /* A blank input had no notation, and needs no rewriting. */
    keep &= !run->in_place || run->is_prepared;
    sound = cli_output_close(run->output, keep) && sound;
    cli_show_hidden_warnings();
    if (sound && refused)
        cli_complain("%s is unchanged, since rewriting it %s", path, run->doubt);
    else if (sound)
        say_what_was_left_out(run);
    else if (path && run->records && !keep)
        cli_complain("%s was not replaced", path);
    if (!sound || run->has_lost_member)
        return EXIT_TROUBLE;
    return run->invalid || refused ? EXIT_INVALID : status;
}

int cli_execute(const cli_request *request)
{
    const cli_command *command = request->command;
    const char *output = cli_value(request, "output"), *rejects = cli_value(request, "rejects");
    cli_run run = {.request = request};
    if (!plan_reading(&run) || !cli_outputs_are_safe(&run))
        return EXIT_TROUBLE;
    if (cli_find(request, "existing") && !cli_find(request, "split") && !cli_names_folder(output))
        return cli_complain("--existing needs --split, or a folder for -o");
    bool is_open =
        cli_names_folder(output) ? cli_open_folder(&run) : (run.output = cli_output_open(output)) != NULL;
    if (!is_open || (rejects && !(run.rejects = cli_rejects_open(rejects, run.in_place))))
        return close_outputs(&run, EXIT_TROUBLE);

    if (run.in_place)
        cli_output_holds_only_copy(run.output);
    int status = command->begin ? command->begin(&run) : EXIT_VALID;
    if (status == EXIT_VALID)
        status = cli_find(request, "text") ? cli_read_text(&run, cli_value(request, "text"))
                                           : cli_read_files(&run);
    if (command->end)
        command->end(&run, status == EXIT_VALID);
    return close_outputs(&run, run.failed ? EXIT_TROUBLE : status);
}
