/* Reads the command line. getopt_long would accept abbreviations, which a later option could break. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

const ludex_option cli_common_options[] = {
    {"notation", "NAME", "the notation to read; otherwise the extension or the content tells", false},
    {"text", "TEXT", "read TEXT as one whole record, instead of files", false},
    {"output", "FILE", "write to FILE, replacing it once all is written; .zst, .gz and .bz2 compress", false},
    {"threads", "N", "use N threads; the default is one per core", false},
    {"help", NULL, "show this help", false},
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
enum { FIRST_FOR_PARSER = 8 };

/* The letters of the first common options, in their order. */
static const char short_forms[] = "neojh";

char cli_short_form(const ludex_option *option)
{
    for (size_t i = 0; short_forms[i]; i++)
        if (strcmp(option->name, cli_common_options[i].name) == 0)
            return short_forms[i];
    return '\0';
}

static bool is_named(const ludex_option *option, ludex_text name)
{
    return strlen(option->name) == name.length && memcmp(option->name, name.data, name.length) == 0;
}

static const ludex_option *find_listed(const ludex_option *options, ludex_text name)
{
    for (; options && options->name; options++)
        if (is_named(options, name))
            return options;
    return NULL;
}

static const ludex_option *find_own(const cli_command *command, ludex_text name)
{
    const ludex_option *option;
    for (size_t i = 0; command->option_at && (option = command->option_at(i)); i++)
        if (is_named(option, name))
            return option;
    return find_listed(command->options, name);
}

static const ludex_option *find_in_library(ludex_text name)
{
    const ludex_option *option;
    for (size_t i = 0; ludex_notation_at(i); i++)
        for (size_t j = 0; (option = ludex_notation_option(ludex_notation_at(i), j)); j++)
            if (is_named(option, name))
                return option;
    for (size_t i = 0; ludex_conversion_at(i); i++)
        for (size_t j = 0; (option = ludex_conversion_option(ludex_conversion_at(i), j)); j++)
            if (is_named(option, name))
                return option;
    return NULL;
}

bool cli_is_for_parser(const cli_request *request, const ludex_option *option)
{
    ludex_text name = {option->name, strlen(option->name)};
    if (find_listed(cli_common_options + FIRST_FOR_PARSER, name))
        return true;
    return !find_own(request->command, name) && !find_listed(cli_common_options, name);
}

/* *attached is the value that the argument itself carries, as in --threads=2 and -j2. */
static const ludex_option *identify(const cli_command *command, const char *argument, const char **attached)
{
    ludex_text name = {argument + 2, strcspn(argument + 2, "=")};
    *attached = name.data[name.length] ? name.data + name.length + 1 : NULL;
    if (argument[1] != '-') {
        const char *letter = strchr(short_forms, argument[1]);
        name.data = letter ? cli_common_options[letter - short_forms].name : "";
        name.length = strlen(name.data);
        *attached = argument[2] ? argument + 2 : NULL;
    }
    const ludex_option *option = find_own(command, name);
    if (command->run_instead && command->options && !is_named(&(ludex_option){.name = "help"}, name))
        return option;
    option = option ? option : find_listed(cli_common_options, name);
    return option ? option : find_in_library(name);
}

/* Returns the number of arguments used, or 0 after saying what is wrong. */
static size_t read_option(cli_request *request, char **arguments, size_t count)
{
    const char *value, *name = request->command->name;
    const ludex_option *option = identify(request->command, arguments[0], &value);
    bool takes_next = option && option->argument && !value;
    if (!option)
        cli_complain("%s has no option %s; ludex %s --help lists them", name, arguments[0], name);
    else if (takes_next && count < 2)
        cli_complain("%s needs a value: %s", arguments[0], option->argument);
    else if (!option->argument && value)
        cli_complain("--%s takes no value", option->name);
    else {
        request->settings[request->setting_count++] =
            (cli_setting){option, takes_next ? arguments[1] : value};
        return takes_next ? 2 : 1;
    }
    return 0;
}

bool cli_read_arguments(cli_request *request, char **arguments, size_t count)
{
    bool options_ended = false;
    size_t texts = 0;
    for (size_t i = 0, used; i < count; i += used) {
        used = 1;
        if (options_ended || arguments[i][0] != '-' || !arguments[i][1])
            request->files[request->file_count++] = arguments[i];
        else if (strcmp(arguments[i], "--") == 0)
            options_ended = true;
        else if (!(used = read_option(request, arguments + i, count - i)))
            return false;
        else
            texts += cli_short_form(request->settings[request->setting_count - 1].option) == 'e';
    }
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
