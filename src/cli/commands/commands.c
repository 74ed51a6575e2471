/* The list of commands, in the order of --help. */
#include "cli/cli.h"
#include "notations.h"

extern const cli_command cli_check, cli_parse, cli_build, cli_count, cli_fmt, cli_explain, cli_convert,
    cli_apply, cli_draw, cli_filter, cli_edit, cli_table, cli_merge, cli_grammar, cli_notations;

const cli_command *const cli_commands[] = {
    &cli_check,   &cli_parse,     &cli_build,
#if LUDEX_WITH_GAMES
    &cli_count,
#endif
    &cli_fmt,     &cli_explain,   &cli_convert,
#if LUDEX_WITH_PMN && LUDEX_WITH_FEEN
    &cli_apply,
#endif
    &cli_draw,
#if LUDEX_WITH_GAMES
    &cli_filter,  &cli_edit,      &cli_table,   &cli_merge,
#endif
    &cli_grammar, &cli_notations, NULL,
};
