/* The bytes of invalid records, set apart so that they read back as the same records. */
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

struct cli_rejects {
    cli_output *output;
    const char *old_file; /* One that is added to, until its last record is known. */
    const ludex_notation *notation;
    ludex_parser *parser; /* For trying what separates two records. */
    char *last;           /* The last record, with the line ends after it. */
    size_t last_length;
    bool within_record;
};

cli_rejects *cli_rejects_open(const char *path, bool adding)
{
    cli_rejects *rejects = calloc(1, sizeof *rejects);
    if (!rejects)
        cli_complain("out of memory");
    if (!rejects || !(rejects->output = cli_output_open(path))) {
        free(rejects);
        return NULL;
    }
    sys_target old;
    if (adding && cli_find_output(&old, path) && old.kind == SYS_FILE && old.exists) {
        cli_output_keep_old_contents(rejects->output);
        rejects->old_file = path;
    }
    return rejects;
}

cli_output *cli_rejects_output(const cli_rejects *rejects)
{
    return rejects ? rejects->output : NULL;
}

bool cli_rejects_close(cli_rejects *rejects, bool keep)
{
    if (!rejects)
        return true;
    bool closed = cli_output_close(rejects->output, keep);
    ludex_parser_free(rejects->parser);
    free(rejects->last);
    free(rejects);
    return closed;
}

static void remember(cli_rejects *rejects, ludex_text text, const char *line_ends)
{
    free(rejects->last);
    rejects->last_length = text.length + strlen(line_ends);
    if ((rejects->last = malloc(rejects->last_length + 1))) {
        memcpy(rejects->last, text.data, text.length);
        memcpy(rejects->last + text.length, line_ends, strlen(line_ends) + 1);
    }
}

static void remember_old_file(cli_rejects *rejects)
{
    ludex_reader *reader;
    ludex_record *record;
    ludex_reader_open_file(&reader, rejects->old_file, NULL);
    while (ludex_reader_next(reader, rejects->parser, &record) == LUDEX_OK)
        remember(rejects, ludex_record_bytes(record), "\n");
    ludex_reader_close(reader);
    rejects->old_file = NULL;
    /* It may have been edited since, and lack its last line end. */
    if (rejects->last)
        cli_put(rejects->output, "\n");
}

/* Whether the next record comes back whole, if the separator stands between it and the last. */
static bool separates(cli_rejects *rejects, const char *separator, ludex_text next)
{
    size_t start = rejects->last_length + strlen(separator);
    char *joined = malloc(start + next.length + 1);
    ludex_reader *reader = NULL;
    ludex_record *record;
    bool whole = false;
    if (joined) {
        memcpy(joined, rejects->last, rejects->last_length);
        memcpy(joined + rejects->last_length, separator, strlen(separator) + 1);
        memcpy(joined + start, next.data, next.length);
        ludex_reader_open(&reader, joined, start + next.length, NULL);
    }
    while (!whole && ludex_reader_next(reader, rejects->parser, &record) == LUDEX_OK)
        whole = ludex_record_bytes(record).data == joined + start;
    ludex_reader_close(reader);
    free(joined);
    return whole;
}

static const char *find_separator(cli_rejects *rejects, ludex_text next)
{
    const char *usual = rejects->notation ? ludex_notation_separator(rejects->notation, 0) : "", *separator;
    if (separates(rejects, usual, next))
        return usual;
    if (separates(rejects, "\n", next))
        return "\n";
    for (size_t i = 1; (separator = ludex_notation_separator(rejects->notation, i)); i++)
        if (separates(rejects, separator, next))
            return separator;
    return usual;
}

void cli_rejects_begin_input(cli_rejects *rejects, ludex_parser *parser, const ludex_notation *notation)
{
    ludex_parser_free(rejects->parser);
    rejects->parser = parser;
    rejects->notation = notation;
}

void cli_reject_part(void *context, ludex_text part)
{
    cli_rejects *rejects = context;
    if (rejects->old_file)
        remember_old_file(rejects);
    if (!rejects->within_record && rejects->last)
        cli_put(rejects->output, find_separator(rejects, part));
    rejects->within_record = true;
    cli_put_bytes(rejects->output, part.data, part.length);
}

void cli_reject(cli_rejects *rejects, const ludex_record *record)
{
    ludex_text text = ludex_record_bytes(record);
    cli_reject_part(rejects, text);
    /* An empty line follows a record of several lines, as it does in its file. */
    bool long_record = memchr(text.data, '\n', text.length) || memchr(text.data, '\r', text.length);
    const char *line_ends = long_record ? "\n\n" : "\n";
    cli_put(rejects->output, line_ends);
    remember(rejects, text, line_ends);
    rejects->within_record = false;
}
