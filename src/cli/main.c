#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

static const cli_command *find_command(const char *name)
{
    for (const cli_command *const *command = cli_commands; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

/* Shows the version, a command's help, or the overview when there is no command. */
static int show_about(const cli_command *command, bool version, int status)
{
    cli_output *out = cli_output_open(NULL);
    if (!out)
        return EXIT_TROUBLE;
    if (version)
        cli_put_format(out, "ludex %s\n", ludex_version());
    else if (command)
        cli_show_help(out, command);
    else
        cli_show_overview(out);
    return cli_output_close(out, true) ? status : EXIT_TROUBLE;
}

static int dispatch(cli_request *request, char **arguments, size_t count)
{
    const cli_command *command = request->command;
    if (!cli_read_arguments(request, arguments, count))
        return EXIT_TROUBLE;
    if (cli_find(request, "help"))
        return show_about(command, false, EXIT_VALID);
    if (!command->run_instead)
        return cli_execute(request);
    if (!command->options && count)
        return cli_complain("%s takes no arguments", command->name);
    if (request->file_count)
        return cli_complain("%s reads no files; ludex %s --help lists its options", command->name,
                            command->name);
    return command->run_instead(request);
}

int main(int argc, char **argv)
{
    sys_prepare_process(&argc, &argv, cli_end_by_signal);
    if (argc < 2)
        return show_about(NULL, false, EXIT_TROUBLE);
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "help") == 0)
        return show_about(argc > 2 ? find_command(argv[2]) : NULL, false, EXIT_VALID);
    if (strcmp(argv[1], "--version") == 0)
        return show_about(NULL, true, EXIT_VALID);

    cli_request request = {.command = find_command(argv[1])};
    if (!request.command)
        return cli_complain("there is no command \"%s\"; ludex --help lists them", argv[1]);
    request.files = calloc((size_t)argc, sizeof *request.files);
    request.settings = calloc((size_t)argc, sizeof *request.settings);
    int status = request.files && request.settings ? dispatch(&request, argv + 2, (size_t)argc - 2)
                                                   : cli_complain("out of memory");
    free(request.files);
    free(request.settings);
    return status;
}
