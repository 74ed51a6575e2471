/* Passing the user's options on to the library, and saying why one is refused. */
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

int cli_report_setting(ludex_status status, const char *error)
{
    if (status == LUDEX_OK)
        return EXIT_VALID;
    return cli_complain("%s", *error ? error : ludex_status_text(status));
}

int cli_set_option(ludex_parser *parser, const char *name, const char *value)
{
    ludex_status status = ludex_parser_set(parser, name, value);
    return cli_report_setting(status, ludex_parser_error(parser));
}

/* The file goes through a reader, so that it may be UTF-16 or compressed like any input. */
char *cli_read_whole_file(const char *path)
{
    ludex_reader *reader;
    ludex_text text;
    char *whole = NULL;
    if (ludex_reader_open_file(&reader, path, NULL) != LUDEX_OK)
        cli_complain("cannot read %s", path);
    else if (ludex_reader_peek(reader, SIZE_MAX, &text) != LUDEX_OK)
        cli_complain("%s: %s", path, ludex_reader_error(reader));
    else if (memchr(text.data, '\0', text.length))
        cli_complain("%s: holds a NUL byte, so it is not text", path);
    else if (!(whole = cli_copy_text(text)))
        cli_complain("out of memory");
    ludex_reader_close(reader);
    return whole;
}

int cli_report_file_setting(const char *path, ludex_status status, const char *error)
{
    if (status == LUDEX_OK)
        return EXIT_VALID;
    return cli_complain("%s: %s", path, status == LUDEX_NO_MEMORY ? "out of memory" : error);
}

static int set_option_from_file(ludex_parser *parser, const char *name, const char *path)
{
    char *value = cli_read_whole_file(path);
    if (!value)
        return EXIT_TROUBLE;
    ludex_status status = ludex_parser_set(parser, name, value);
    free(value);
    return cli_report_file_setting(path, status, ludex_parser_error(parser));
}

int cli_set_options(const cli_request *request, ludex_parser *parser)
{
    /* One option may depend on another that comes later, so a failure only counts the second time. */
    bool all_set = true;
    for (size_t i = 0; i < request->setting_count; i++) {
        const cli_setting *setting = &request->settings[i];
        if (cli_is_for_parser(request, setting->option))
            all_set &= ludex_parser_set(parser, setting->option->name, setting->value) == LUDEX_OK;
    }
    int status = EXIT_VALID;
    for (size_t i = 0; !all_set && i < request->setting_count && status == EXIT_VALID; i++) {
        const ludex_option *option = request->settings[i].option;
        const char *value = request->settings[i].value;
        sys_target file;
        if (!cli_is_for_parser(request, option))
            continue;
        if (option->from_file && sys_find_target(&file, value) && file.exists &&
            ludex_parser_set(parser, option->name, value) == LUDEX_INVALID)
            status = set_option_from_file(parser, option->name, value);
        else
            status = cli_set_option(parser, option->name, value);
    }
    return status;
}
