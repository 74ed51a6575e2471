/* --split: a file of games for each value of some columns, or for each part of some size. */
#ifndef LUDEX_CLI_SPLIT_H
#define LUDEX_CLI_SPLIT_H

#include "cli/cli.h"

/* Returns an exit status, after saying what is wrong. Without --split it does nothing. */
int cli_begin_split(const cli_request *request);
/* NULL without --split. */
const ludex_splitter *cli_splitter(void);

/* These return false after saying why. */
bool cli_split_notation(const ludex_notation *notation);
bool cli_split_game(ludex_text key, ludex_text game, const ludex_edges *edges);
/* Puts the files in their places, if `keep`; otherwise they are not made. */
bool cli_end_split(bool keep);

#endif
