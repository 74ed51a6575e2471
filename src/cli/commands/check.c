#include <inttypes.h>

#include "cli/cli.h"

static void write_summary(cli_run *run, bool complete)
{
    uint64_t valid = run->records - run->invalid;
    if (!complete && !run->records)
        return;
    if (cli_find(run->request, "json"))
        cli_put_format(run->output,
                       "{\"records\":%" PRIu64 ",\"valid\":%" PRIu64 ",\"invalid\":%" PRIu64
                       ",\"warnings\":%" PRIu64 "}\n",
                       run->records, valid, run->invalid, run->warnings);
    else
        cli_put_format(run->output,
                       "%" PRIu64 " record%s: %" PRIu64 " valid, %" PRIu64 " invalid, %" PRIu64
                       " warning%s\n",
                       run->records, cli_plural(run->records), valid, run->invalid, run->warnings,
                       cli_plural(run->warnings));
}

const cli_command cli_check = {
    .name = "check",
    .summary = "say whether each record is valid, and where it is not",
    .examples = "  ludex check games.pgn.zst\n"
                "  ludex check -n hand -e '3P2B/p'\n"
                "  ludex check --json --strict --rejects bad.pgn games.pgn\n",
    .options = (const ludex_option[]){{"json", NULL, "write the summary as JSON", false}, {0}},
    .end = write_summary,
    .sums_up = true,
};
