/* What the commands on games share: a filter made from the options, with its steps in `work` and `deliver`,
 * and writing the games that it admits. */
#ifndef LUDEX_CLI_PICKING_H
#define LUDEX_CLI_PICKING_H

#include "cli/cli.h"

int cli_begin_picking(const cli_run *run);
/* For `configure`: refuses a condition that means nothing for the input's notation. `writes_games` is false
 * if the output holds something else. */
int cli_configure_picking(cli_run *run, bool writes_games);
/* Marks the run as failed if a file of --split or --duplicates cannot be finished. */
void cli_end_picking(cli_run *run, bool complete);

/* The options that `own` gives, and then the filter's, by index from 0. */
const ludex_option *cli_own_or_filter_option(const ludex_option *(*own)(size_t index), size_t index);
/* The name of a condition that plays the moves, or NULL. */
const char *cli_condition_needing_rules(void);
/* Has the parser read for syntax only, if its notation offers that. */
int cli_skip_rules(ludex_parser *parser);

#define CLI_DUPLICATES_OPTION                                                    \
    {                                                                            \
        "duplicates", "FILE", "keep the repeats that are dropped in FILE", false \
    }
#define CLI_SPLIT_OPTIONS                                                                                    \
    {"split", "TEMPLATE", "write a file per value of a column or per part: out/{ECO}.pgn, part-{n}.pgn.zst", \
     false},                                                                                                 \
    {                                                                                                        \
        "split-size", "N", "start a new part, with the next {n}, after N games", false                       \
    }

/* For `work`: tests a game, and passes on the text that `describe` makes of a match, unless that is NULL. */
ludex_status cli_pick(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output,
                      ludex_status (*describe)(cli_run *run, ludex_record *record, ludex_text *text));
/* For `deliver`: unless the game is a repeat or past the limit, it calls `write` with that text. If `write`
 * is NULL, it writes the text as a game, or for want of one the game's original bytes. */
ludex_status cli_admit(cli_run *run, ludex_record *record, ludex_text output,
                       ludex_status (*write)(cli_run *run, ludex_record *record, ludex_text text));

#endif
