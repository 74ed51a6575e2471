/* The commands that write one form of each record: fmt, explain, convert and draw. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/cli.h"

ludex_status cli_write_form(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output)
{
    (void)thread;
    return ludex_write(record, run->form, output);
}

ludex_status cli_deliver_line(cli_run *run, ludex_record *record, ludex_text output)
{
    (void)record;
    if (run->written && run->separator)
        cli_put(run->output, run->separator);
    cli_put_bytes(run->output, output.data, output.length);
    cli_put_bytes(run->output, "\n", 1);
    run->written++;
    return LUDEX_OK;
}

int cli_configure_canonical(cli_run *run, ludex_parser *parser)
{
    (void)parser;
    run->writes = run->notation;
    run->separator = ludex_notation_separator(run->notation, 0);
    return EXIT_VALID;
}

const cli_command cli_fmt = {
    .name = "fmt",
    .summary = "write each record's canonical text",
    .examples = "  ludex fmt -n hand -e 'P2BP/'\n"
                "  ludex fmt games.pgn -o clean.pgn.zst --rejects bad.pgn\n",
    .rewrites = true,
    .keeps_everything = true,
    .configure = cli_configure_canonical,
    .work = cli_write_form,
    .deliver = cli_deliver_line,
};

static int begin_explain(cli_run *run)
{
    run->form = LUDEX_FORM_EXPLANATION;
    run->extension = "txt";
    return EXIT_VALID;
}

static ludex_status deliver_explanation(cli_run *run, ludex_record *record, ludex_text output)
{
    if (run->written && memchr(output.data, '\n', output.length))
        cli_put(run->output, "\n");
    return cli_deliver_line(run, record, output);
}

const cli_command cli_explain = {
    .name = "explain",
    .summary = "say what each record means, in plain English",
    .examples = "  ludex explain -n piles -e '1-2-3,4-5'\n"
                "  ludex explain -n feen -e 'k2/1p1/2K P/ A/a'\n",
    .begin = begin_explain,
    .work = cli_write_form,
    .deliver = deliver_explanation,
};

/* Whether the conversion in hand wants an empty line between records. */
static bool in_paragraphs;

static int begin_convert(cli_run *run)
{
    return (run->extension = cli_value(run->request, "to"))
               ? EXIT_VALID
               : cli_complain("convert needs --to NAME; ludex convert --help lists them");
}

/* A form such as "uci" is no notation, but is one's extension. */
static const ludex_notation *notation_of_form(const char *form)
{
    char path[64];
    (void)snprintf(path, sizeof path, ".%s", form);
    return ludex_notation_for_path(path);
}

static int configure_convert(cli_run *run, ludex_parser *parser)
{
    const char *from = ludex_notation_name(run->notation), *to = cli_value(run->request, "to");
    const ludex_conversion *conversion;
    in_paragraphs = false;
    for (size_t i = 0; (conversion = ludex_conversion_at(i)); i++)
        if (strcmp(conversion->from, from) == 0 && strcasecmp(conversion->to, to) == 0)
            in_paragraphs = conversion->paragraphs;
    run->writes = notation_of_form(to);
    run->separator = ludex_notation_separator(ludex_notation_find(to), 0);
    run->form = strcasecmp(from, to) == 0 ? LUDEX_FORM_CANONICAL : LUDEX_FORM_CONVERTED;
    return run->form == LUDEX_FORM_CANONICAL ? EXIT_VALID : cli_set_option(parser, "to", to);
}

static ludex_status deliver_converted(cli_run *run, ludex_record *record, ludex_text output)
{
    if (in_paragraphs && run->written)
        cli_put(run->output, "\n");
    if (!in_paragraphs || output.length)
        return cli_deliver_line(run, record, output);
    run->written++;
    return LUDEX_OK;
}

const cli_command cli_convert = {
    .name = "convert",
    .summary = "write each record in another notation",
    .examples = "  ludex convert --to uci games.pgn\n"
                "  ludex convert --to fen --every -e '1. e4 e5 2. Nf3'\n"
                "  ludex convert --to feen --dialect 2026 positions.fen\n",
    .options = (const ludex_option[]){{"to", "NAME", "the notation to write", false}, {0}},
    .rewrites = true,
    .begin = begin_convert,
    .configure = configure_convert,
    .work = cli_write_form,
    .deliver = deliver_converted,
};

static int begin_draw(cli_run *run)
{
    run->form = LUDEX_FORM_SVG;
    run->extension = "svg";
    return EXIT_VALID;
}

/* The picture is held until the end, because a file with two pictures would not be valid SVG. */
static ludex_status keep_picture(cli_run *run, ludex_record *record, ludex_text output)
{
    (void)record;
    if (run->state) {
        run->stopped = true;
        cli_complain("draw makes one picture, but there are more records; pick one, as with %s or -e",
                     ludex_notation_has_games(run->notation) ? "ludex filter --limit 1" : "head -n 1");
        return LUDEX_BAD_ARGUMENT;
    }
    run->state = cli_copy_text(output);
    return run->state ? LUDEX_OK : LUDEX_NO_MEMORY;
}

static void write_picture(cli_run *run, bool complete)
{
    if (complete && run->state)
        cli_deliver_line(run, NULL, (ludex_text){run->state, strlen(run->state)});
    free(run->state);
    run->state = NULL;
}

const cli_command cli_draw = {
    .name = "draw",
    .summary = "draw one position, or a puzzle with its groups, as SVG",
    .examples = "  ludex draw -n feen -e 'k2/1p1/2K P/ A/a' -o position.svg\n"
                "  ludex draw -n piles --puzzle hex:3 -e 'center-ring1,8-9' -o puzzle.svg\n",
    .in_sequence = true,
    .draws = true,
    .begin = begin_draw,
    .work = cli_write_form,
    .deliver = keep_picture,
    .end_file = write_picture,
    .end = write_picture,
};
