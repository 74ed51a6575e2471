#include "cli/cli.h"

static int list_notations(const cli_request *request)
{
    (void)request;
    cli_output *out = cli_output_open(NULL);
    const ludex_notation *notation;
    for (size_t i = 0; out && (notation = ludex_notation_at(i)); i++)
        cli_put_format(out, "%-9s %s, such as %s\n", ludex_notation_name(notation),
                       ludex_notation_summary(notation), ludex_notation_example(notation));
    return out && cli_output_close(out, true) ? EXIT_VALID : EXIT_TROUBLE;
}

const cli_command cli_notations = {
    .name = "notations",
    .summary = "list the notations built in",
    .examples = "  ludex notations\n",
    .run_instead = list_notations,
};
