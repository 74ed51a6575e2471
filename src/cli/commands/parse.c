#include "cli/cli.h"

static const ludex_option parse_options[] = {
    {"tree", NULL, "show the shared tree instead", false},
    {"tokens", NULL, "show each token instead, with its name and span", false},
    {"trace", NULL, "show each shift and reduction of the grammar instead", false},
    {0},
};

static int begin_parse(cli_run *run)
{
    static const ludex_form forms[] = {LUDEX_FORM_TREE, LUDEX_FORM_TOKENS, LUDEX_FORM_TRACE};
    run->form = LUDEX_FORM_VALUE;
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if (!cli_find(run->request, parse_options[i].name))
            continue;
        if (run->form != LUDEX_FORM_VALUE)
            return cli_complain("choose one of --tree, --tokens and --trace");
        run->form = forms[i];
    }
    run->extension = run->form == LUDEX_FORM_VALUE ? "jsonl" : "txt";
    return EXIT_VALID;
}

/* An invalid record gets no work done on it, but has tokens up to its error. */
static ludex_status deliver_view(cli_run *run, ludex_record *record, ludex_text view)
{
    ludex_status status = ludex_record_is_valid(record) ? LUDEX_OK : ludex_write(record, run->form, &view);
    if (status == LUDEX_OK && view.length)
        cli_deliver_line(run, record, view);
    if (run->form != LUDEX_FORM_TREE)
        cli_report_record(run, record);
    return status == LUDEX_INVALID ? LUDEX_OK : status;
}

static ludex_status deliver_json(cli_run *run, ludex_record *record, ludex_text value)
{
    cli_output *out = run->output;
    bool valid = ludex_record_is_valid(record);
    if (run->form != LUDEX_FORM_VALUE)
        return deliver_view(run, record, value);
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
    run->written++;
    return status;
}

const cli_command cli_parse = {
    .name = "parse",
    .summary = "write each record's value and diagnostics as a line of JSON",
    .examples = "  ludex parse games.pgn | jq .value.tags.White\n"
                "  ludex parse -n piles -e '1-2-3,4-5'\n"
                "  ludex parse --tree -n pnn -e \"+R'\"\n",
    .options = parse_options,
    .reports_in_output = true,
    .begin = begin_parse,
    .work = cli_write_form,
    .deliver = deliver_json,
};
