/* The bytes of invalid records, set apart so that they read back as the same records. */
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "io/writing/old_file.h"

struct cli_rejects {
    cli_output *output;
    const char *path, *input_name;
    bool is_added_to;                      /* Until its last record is known. */
    const ludex_notation *notation, *held; /* Of the input in hand, and of the records so far. */
    ludex_parser *parser;                  /* For trying what separates two records. */
    io_bytes last;                         /* The last record, with the line ends after it. */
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
    rejects->path = path;
    if (adding && cli_find_output(&old, path) && old.kind == SYS_FILE && old.exists) {
        cli_output_keep_old_contents(rejects->output);
        rejects->is_added_to = true;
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
    io_free_bytes(NULL, &rejects->last);
    free(rejects);
    return closed;
}

static void remember_old_file(cli_rejects *rejects)
{
    io_old_file old;
    io_examine_file(&old, rejects->path, rejects->parser, NULL);
    rejects->last = old.last;
    rejects->is_added_to = false;
    /* It may have been edited since, and lack its last line end. */
    if (old.last.length) {
        cli_output_compress(rejects->output, old.codec);
        cli_put(rejects->output, "\n");
    }
}

static void put_separator(cli_rejects *rejects, ludex_text next)
{
    const char *separator =
        io_find_separator(rejects->parser, rejects->notation,
                          (ludex_text){rejects->last.data, rejects->last.length}, next, NULL);
    if (!separator)
        separator = rejects->notation ? ludex_notation_separator(rejects->notation, 0) : "";
    cli_put(rejects->output, separator);
}

void cli_rejects_begin_input(cli_rejects *rejects, const char *name, ludex_parser *parser,
                             const ludex_notation *notation)
{
    ludex_parser_free(rejects->parser);
    rejects->input_name = name;
    rejects->parser = parser;
    rejects->notation = notation;
}

/* Inputs of several notations may share a file of rejects, as long as only one of them has any. */
static bool admits_notation(cli_rejects *rejects)
{
    const ludex_notation *earlier = rejects->held;
    rejects->held = rejects->notation;
    return earlier ? cli_may_follow(rejects->input_name, rejects->notation, earlier)
                   : !rejects->notation || cli_name_suits(rejects->path, rejects->notation);
}

void cli_reject_part(void *context, ludex_text part)
{
    cli_rejects *rejects = context;
    if (!admits_notation(rejects))
        cli_output_give_up(rejects->output);
    if (rejects->is_added_to)
        remember_old_file(rejects);
    if (!rejects->within_record && rejects->last.length)
        put_separator(rejects, part);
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
    rejects->last.length = 0;
    if (io_append(NULL, &rejects->last, text.data, text.length))
        io_append(NULL, &rejects->last, line_ends, strlen(line_ends));
    rejects->within_record = false;
}
