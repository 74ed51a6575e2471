/* Reads the command line. */
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

const ludex_option cli_common_options[] = {
    {"notation", "NAME", "the notation to read; otherwise the extension or the content tells", false},
    {"text", "TEXT", "read TEXT as one whole record, instead of files", false},
    {"output", "FILE", "write to FILE, or to DIR/ a file for each input; .zst, .gz and .bz2 compress", false},
    {"threads", "N", "use N threads; the default is one per core", false},
    {"help", NULL, "show this help", false},
    {"existing", "refuse|replace|append", "what -o DIR/ or --split does with a file that is there", false},
    {"rejects", "FILE", "keep the bytes of invalid records in FILE", false},
    {"range", "START:END", "read a file only between the safe cuts at these byte offsets", false},
    {"piece-size", "SIZE", "the bytes that a thread takes at a time", false},
    {"strict", NULL, "let warnings make a record invalid", false},
    {"max-record-size", "SIZE", "the largest record to read, such as 200M; the default is 64M", false},
    {"encoding", "NAME", "the input's encoding, such as cp1251 or shift_jis", false},
    {"output-encoding", "NAME", "the output's encoding, whatever its name or the file that it replaces says",
     false},
    {0},
};

/* The common options from "strict" on are the parser's. */
enum { FIRST_FOR_PARSER = 9 };

/* The letters of the first common options, in their order. */
static const char short_forms[] = "neojh";

char cli_short_form(const ludex_option *option)
{
    for (size_t i = 0; short_forms[i]; i++)
        if (strcmp(option->name, cli_common_options[i].name) == 0)
            return short_forms[i];
    return '\0';
}

/* The options that a command takes, for getopt_long, which gives each one's index plus FIRST_LONG. */
enum { MOST_OPTIONS = 256, FIRST_LONG = 256 };

typedef struct option_list {
    const ludex_option *options[MOST_OPTIONS];
    struct option names[MOST_OPTIONS + 1];
    size_t count;
} option_list;

static const ludex_option *find_option(const option_list *list, const char *name)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->options[i]->name, name) == 0)
            return list->options[i];
    return NULL;
}

/* Of two with the same name, the first counts. */
static void add_option(option_list *list, const ludex_option *option)
{
    if (list->count == MOST_OPTIONS || find_option(list, option->name))
        return;
    list->names[list->count] =
        (struct option){option->name, option->argument ? required_argument : no_argument, NULL,
                        FIRST_LONG + (int)list->count};
    list->options[list->count++] = option;
}

static void add_own_options(option_list *list, const cli_command *command)
{
    for (size_t i = 0; command->option_at && command->option_at(i); i++)
        add_option(list, command->option_at(i));
    for (const ludex_option *option = command->options; option && option->name; option++)
        add_option(list, option);
}

bool cli_takes(const cli_command *command, const ludex_option *of_notation)
{
    static const char *const of_pictures[] = {"at", "flip", "pieces"};
    for (size_t i = 0; i < sizeof of_pictures / sizeof *of_pictures; i++)
        if (strcmp(of_notation->name, of_pictures[i]) == 0)
            return command->draws;
    return true;
}

static void list_options(option_list *list, const cli_command *command)
{
    bool only_own = command->run_instead && command->options;
    const ludex_option *option;
    add_own_options(list, command);
    for (option = cli_common_options; option->name; option++)
        if (!only_own || cli_short_form(option) == 'h')
            add_option(list, option);
    for (size_t i = 0; !only_own && ludex_notation_at(i); i++)
        for (size_t j = 0; (option = ludex_notation_option(ludex_notation_at(i), j)); j++)
            add_option(list, option);
    for (size_t i = 0; !only_own && ludex_conversion_at(i); i++)
        for (size_t j = 0; (option = ludex_conversion_option(ludex_conversion_at(i), j)); j++)
            add_option(list, option);
}

bool cli_is_for_parser(const cli_request *request, const ludex_option *option)
{
    option_list own = {0};
    add_own_options(&own, request->command);
    for (size_t i = 0; cli_common_options[i].name; i++)
        if (strcmp(cli_common_options[i].name, option->name) == 0)
            return i >= FIRST_FOR_PARSER;
    return !find_option(&own, option->name);
}

/* The option for what getopt_long has returned or refused, or NULL. */
static const ludex_option *option_of(const option_list *list, int code)
{
    const char *letter = code > 0 && code < FIRST_LONG ? strchr(short_forms, code) : NULL;
    if (letter)
        return find_option(list, cli_common_options[letter - short_forms].name);
    return code >= FIRST_LONG ? list->options[code - FIRST_LONG] : NULL;
}

/* Whether the argument, which this option's name starts with, is the whole name of another command's option.
 */
static bool is_meant_for_another(const char *argument, const ludex_option *option)
{
    size_t length = strcspn(argument, "=");
    if (length < 3 || length == strlen(option->name) + 2 || argument[1] != '-')
        return false;
    option_list others = {0};
    for (const cli_command *const *command = cli_commands; *command; command++)
        add_own_options(&others, *command);
    for (size_t i = 0; i < others.count; i++)
        if (strlen(others.options[i]->name) == length - 2 &&
            memcmp(others.options[i]->name, argument + 2, length - 2) == 0)
            return true;
    return false;
}

static bool refuse_argument(const cli_request *request, const char *argument, const ludex_option *option,
                            bool lacks_value)
{
    const char *name = request->command->name;
    if (!option)
        cli_complain("%s has no option %s; ludex %s --help lists them", name, argument, name);
    else if (lacks_value)
        cli_complain("%s needs a value: %s", argument, option->argument);
    else
        cli_complain("--%s takes no value", option->name);
    return false;
}

bool cli_read_arguments(cli_request *request, char **arguments, size_t count)
{
    enum { FILE_NAME = 1 };
    option_list list = {0};
    size_t texts = 0;
    list_options(&list, request->command);
    /* The command's name stands where getopt_long expects the program's. The "-" keeps the arguments in
     * order. */
    for (int at = 1, code;
         (code = getopt_long((int)count + 1, arguments - 1, "-:n:e:o:j:h", list.names, NULL)) != -1;
         at = optind) {
        bool is_refused = code == '?' || code == ':';
        const ludex_option *option = option_of(&list, is_refused ? optopt : code);
        if (code == FILE_NAME) {
            request->files[request->file_count++] = optarg;
        } else if (is_refused || !option || optind == at) {
            return refuse_argument(request, arguments[at - 1], option, code == ':');
        } else if (is_meant_for_another(arguments[at - 1], option)) {
            return refuse_argument(request, arguments[at - 1], NULL, false);
        } else if (!cli_takes(request->command, option)) {
            cli_complain("--%s belongs to draw, and would change nothing in %s", option->name,
                         request->command->name);
            return false;
        } else {
            request->settings[request->setting_count++] =
                (cli_setting){option, option->argument ? optarg : NULL};
            texts += cli_short_form(option) == 'e';
        }
    }
    for (size_t i = (size_t)optind - 1; i < count; i++)
        request->files[request->file_count++] = arguments[i];
    if (texts > 1 || (texts && (request->file_count || cli_find(request, "range")))) {
        cli_complain("-e gives the one record to read, so there can be no file, range or second -e");
        return false;
    }
    return true;
}

const cli_setting *cli_find(const cli_request *request, const char *name)
{
    for (size_t i = request->setting_count; i--;)
        if (strcmp(request->settings[i].option->name, name) == 0)
            return &request->settings[i];
    return NULL;
}

const char *cli_value(const cli_request *request, const char *name)
{
    const cli_setting *setting = cli_find(request, name);
    return setting ? setting->value : NULL;
}

bool cli_read_size(const char *text, const char *end, uint64_t *size)
{
    static const char units[] = "KMG";
    char *rest;
    errno = 0;
    *size = strtoull(text, &rest, 10);
    if (*text < '0' || *text > '9' || errno)
        return false;
    if (rest == end)
        return true;
    const char *unit = rest + 1 == end ? strchr(units, *rest & ~0x20) : NULL;
    if (!unit || !*unit)
        return false;
    int shift = 10 * (int)(unit - units + 1);
    bool fits = *size <= UINT64_MAX >> shift;
    *size <<= shift;
    return fits;
}

bool cli_read_positive(const cli_request *request, const char *name, uint64_t *number)
{
    const char *text = cli_value(request, name);
    if (!text || (cli_read_size(text, text + strlen(text), number) && *number))
        return true;
    cli_complain("--%s takes a whole number from 1, not \"%s\"", name, text);
    return false;
}

char *cli_copy_text(ludex_text text)
{
    char *copy = calloc(text.length + 1, 1);
    return copy && text.length ? memcpy(copy, text.data, text.length) : copy;
}
