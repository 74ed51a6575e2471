/* Feeding the records of each input to a command. */
#ifndef LUDEX_CLI_INPUTS_H
#define LUDEX_CLI_INPUTS_H

#include "cli/cli.h"

typedef struct cli_reading {
    bool ranged;
    uint64_t start, end;
    uint64_t piece_size;
} cli_reading;

/* Each returns 0, or 2 after saying why. A fault that would recur with the next input stops the run. */
int cli_read_text(cli_run *run, const char *text);
int cli_read_file(cli_run *run, const cli_reading *reading, const char *path);

#endif
