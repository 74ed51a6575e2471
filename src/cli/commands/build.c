#include "cli/cli.h"

static int begin_build(cli_run *run)
{
    if (!cli_find(run->request, "notation"))
        return cli_complain("build needs -n NAME, the notation to write; ludex notations lists them");
    return cli_find(run->request, "range") ? cli_complain("build cannot read a range") : EXIT_VALID;
}

const cli_command cli_build = {
    .name = "build",
    .summary = "the reverse of parse: write each JSON value as canonical text",
    .examples = "  ludex build -n piles -e '{\"groups\":[[1,2],[3,4]]}'\n"
                "  ludex parse games.pgn | jq -c '.value.tags.Site = \"Oslo\"' | ludex build -n pgn\n",
    .builds = true,
    .rewrites = true,
    .begin = begin_build,
    .configure = cli_configure_canonical,
    .work = cli_write_form,
    .deliver = cli_deliver_line,
};
