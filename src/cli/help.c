/* --help, made from the commands' and the notations' own descriptions. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

enum { HELP_COLUMN = 28, HELP_WIDTH = 100, MOST_OPTIONS = 128 };

void cli_show_overview(cli_output *out)
{
    cli_put(out, "ludex reads, checks, explains and converts the notations of board games and puzzles.\n\n"
                 "usage: ludex COMMAND [OPTIONS] [FILE...]\n\nCommands:\n");
    for (const cli_command *const *command = cli_commands; *command; command++)
        cli_put_format(out, "  %-10s %s\n", (*command)->name, (*command)->summary);
    cli_put(out,
            "\nludex COMMAND --help shows a command's options, with examples; ludex --version, the version.\n"
            "Exit status: 0 all valid, 1 a record is invalid, 2 usage, I/O or a damaged archive.\n");
}

static void show_wrapped(cli_output *out, const char *text, size_t column)
{
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        if (column > HELP_COLUMN && column + 1 + length > HELP_WIDTH) {
            cli_put_format(out, "\n%*s", HELP_COLUMN, "");
            column = HELP_COLUMN;
        }
        cli_put_format(out, " %.*s", (int)length, text);
        column += 1 + length;
        text += length;
    }
    cli_put(out, "\n");
}

static void show_option(cli_output *out, const ludex_option *option, const char *owners)
{
    char spelling[256], help[1024], letter = cli_short_form(option);
    int length = snprintf(spelling, sizeof spelling, "  %c%c%c --%s%s%s", letter ? '-' : ' ',
                          letter ? letter : ' ', letter ? ',' : ' ', option->name,
                          option->argument ? " " : "", option->argument ? option->argument : "");
    cli_put(out, spelling);
    cli_put_format(out, "%s%*s", length >= HELP_COLUMN ? "\n" : "",
                   length >= HELP_COLUMN ? HELP_COLUMN : HELP_COLUMN - length, "");
    (void)snprintf(help, sizeof help, *owners ? "%s (%s)" : "%s%s", option->help, owners);
    show_wrapped(out, help, HELP_COLUMN);
}

typedef struct option_list {
    size_t count;
    struct {
        const ludex_option *option;
        char owners[128];
    } entries[MOST_OPTIONS];
} option_list;

static void add_owner(option_list *list, const ludex_option *option, const char *owner)
{
    size_t i = 0;
    while (i < list->count && list->entries[i].option != option)
        i++;
    if (i == MOST_OPTIONS)
        return;
    list->count += i == list->count;
    list->entries[i].option = option;
    char *owners = list->entries[i].owners;
    size_t length = strlen(owners);
    if (!strstr(owners, owner))
        (void)snprintf(owners + length, sizeof list->entries[i].owners - length, "%s%s", length ? ", " : "",
                       owner);
}

static void show_notation_options(cli_output *out, const cli_command *command)
{
    static option_list list;
    const ludex_notation *notation;
    const ludex_conversion *conversion;
    const ludex_option *option;
    for (size_t i = 0; (notation = ludex_notation_at(i)); i++)
        for (size_t j = 0; (option = ludex_notation_option(notation, j)); j++)
            if (cli_command_reads(command, notation) && cli_takes(command, option))
                add_owner(&list, option, ludex_notation_name(notation));
    bool converts = strcmp(command->name, "convert") == 0;
    for (size_t i = 0; converts && (conversion = ludex_conversion_at(i)); i++) {
        char owner[64];
        (void)snprintf(owner, sizeof owner, "to %s", conversion->to);
        for (size_t j = 0; (option = ludex_conversion_option(conversion, j)); j++)
            add_owner(&list, option, owner);
    }
    cli_put(out, list.count ? "\nOptions of some notations:\n" : "");
    for (size_t i = 0; i < list.count; i++)
        show_option(out, list.entries[i].option, list.entries[i].owners);

    cli_put(out, converts ? "\nConversions:\n" : "");
    for (size_t i = 0; converts && (conversion = ludex_conversion_at(i)); i++)
        cli_put_format(out, "  %-8s to %-8s %s\n", conversion->from, conversion->to, conversion->help);
}

void cli_show_help(cli_output *out, const cli_command *command)
{
    const char *usage = !command->run_instead ? " [OPTIONS] [FILE...]" : command->options ? " [OPTIONS]" : "";
    cli_put_format(out, "ludex %s: %s\n\nusage: ludex %s%s\n\nExamples:\n%s", command->name, command->summary,
                   command->name, usage, command->examples);
    if (!*usage)
        return;
    cli_put(out, command->run_instead ? "" : "\nWith no FILE, or with -, standard input is read.\n");
    cli_put(out, "\nOptions:\n");
    for (size_t i = 0; command->option_at && command->option_at(i); i++)
        show_option(out, command->option_at(i), "");
    for (const ludex_option *option = command->options; option && option->name; option++)
        show_option(out, option, "");
    if (command->run_instead)
        return;
    for (const ludex_option *option = cli_common_options; option->name; option++)
        show_option(out, option, "");
    show_notation_options(out, command);
}
