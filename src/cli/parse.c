#include "cli/cli.h"

static int begin_parse(cli_run *run)
{
    run->form = cli_find(run->request, "tree") ? LUDEX_FORM_TREE : LUDEX_FORM_VALUE;
    return EXIT_VALID;
}

static ludex_status deliver_json(cli_run *run, ludex_record *record, ludex_text value)
{
    cli_output *out = run->output;
    bool valid = ludex_record_is_valid(record);
    if (run->form == LUDEX_FORM_TREE)
        return valid ? cli_deliver_line(run, record, value) : LUDEX_OK;
    cli_put(out, "{\"notation\":\"");
    cli_put(out, ludex_notation_name(run->notation));
    cli_put(out, "\",\"record\":");
    cli_put_number(out, ludex_record_number(record));
    cli_put(out, ",\"line\":");
    cli_put_number(out, ludex_record_line(record));
    cli_put(out, valid ? ",\"ok\":true,\"value\":" : ",\"ok\":false,\"value\":null");
    cli_put_bytes(out, value.data, value.length);

    ludex_text diagnostics;
    ludex_status status = ludex_write(record, LUDEX_FORM_DIAGNOSTICS, &diagnostics);
    cli_put(out, ",\"diagnostics\":");
    cli_put_bytes(out, diagnostics.data, diagnostics.length);
    cli_put(out, "}\n");
    return status;
}

const cli_command cli_parse = {
    .name = "parse",
    .summary = "write each record's value and diagnostics as a line of JSON",
    .examples = "  ludex parse games.pgn | jq .value.tags.White\n"
                "  ludex parse -n piles -e '1-2-3,4-5'\n"
                "  ludex parse --tree -n pnn -e \"+R'\"\n",
    .options = (const ludex_option[]){{"tree", NULL, "show the shared tree instead", false}, {0}},
    .reports_in_output = true,
    .begin = begin_parse,
    .work = cli_write_form,
    .deliver = deliver_json,
};
