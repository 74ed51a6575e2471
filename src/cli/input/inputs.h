/* What the parts that read inputs know of each other. Those that return an exit status have said why if it is
 * not 0. */
#ifndef LUDEX_CLI_INPUTS_H
#define LUDEX_CLI_INPUTS_H

#include "cli/cli.h"

/* The bytes that a notation is told from. */
enum { CLI_HEAD_SIZE = 1 << 16 };

/* inputs.c */
/* Reads one file to its end, and closes the source. */
int cli_read_source(cli_run *run, const ludex_file *file, const ludex_source *source);
/* A parser for run->notation, with the command and the outputs made ready for it; or NULL, having stopped the
 * run. A path of NULL is standard input. */
ludex_parser *cli_prepare_parser(cli_run *run, const char *path);
ludex_job cli_job_of(cli_run *run);
void cli_warn_of_omission(cli_run *run, const ludex_reader *reader);
/* The exit status for what a job returned. */
int cli_conclude(const cli_run *run, ludex_status status, const char *words);

/* folder.c: these come before and after the records of each file, and do nothing unless -o names a folder. */
/* False if the file is not to be read; if that is a failure, it has said why and noted it in the run. */
bool cli_begin_file(cli_run *run, const ludex_file *file);
void cli_end_file(cli_run *run, bool complete);

#endif
