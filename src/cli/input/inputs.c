/* Feeds the records of each input to a command. */
#include "cli/input/inputs.h"

#include <ctype.h>
#include <string.h>

const char *cli_file_of(const cli_run *run, const ludex_record *record)
{
    const char *name = ludex_record_file(record);
    return name ? name : run->input_name;
}

static ludex_status work_on_record(void *context, unsigned thread, ludex_record *record, ludex_text *output)
{
    cli_run *run = context;
    if (!ludex_record_is_valid(record))
        return LUDEX_OK;
    ludex_status status = run->output_encoding || run->reads_output ? cli_aim_record(run, record) : LUDEX_OK;
    if (status == LUDEX_OK)
        status = run->request->command->work(run, thread, record, output);
    return status == LUDEX_INVALID ? LUDEX_OK : status;
}

static bool has_code(const ludex_record *record, const char *wanted)
{
    uint64_t repeats;
    const char *code;
    for (size_t i = 0; (code = ludex_record_code(record, i, &repeats)); i++)
        if (strcmp(code, wanted) == 0)
            return true;
    return false;
}

void cli_report_record(cli_run *run, ludex_record *record)
{
    run->warnings += cli_show_diagnostics(run->input_name, record, cli_output_flush_standard);
}

static void account_for_diagnostics(cli_run *run, ludex_record *record)
{
    if (run->request->command->hides_warnings && ludex_record_is_valid(record))
        return;
    if (!run->request->command->reports_in_output || run->form == LUDEX_FORM_TREE)
        cli_report_record(run, record);
    if (ludex_record_is_valid(record))
        return;
    if (has_code(record, "cannot_rewrite")) {
        run->doubt = "would lose or change that text; mend it, or write another file";
        run->stopped = true;
        return;
    }
    run->invalid++;
    run->stopped |= run->request->command->in_sequence;
    if (run->rejects)
        cli_reject(run->rejects, record);
}

static void tell_of_assumed_encoding(cli_run *run, const ludex_record *record)
{
    const char *encoding = ludex_record_encoding(record, &run->has_assumed);
    if (!run->has_assumed || run->request->command->builds)
        return;
    cli_output_flush_standard();
    cli_complain("%s: text that is not valid UTF-8 is read as %s%s; if that is wrong, name its encoding with "
                 "--encoding",
                 run->input_name, strcmp(encoding, "UTF-8") == 0 ? "damaged " : "", encoding);
}

static void advise_once(cli_run *run, const char *advice)
{
    const char **shown = run->advice;
    while (shown < run->advice + CLI_MOST_ADVICE - 1 && *shown && *shown != advice)
        shown++;
    if (*shown == advice)
        return;
    cli_output_flush_standard();
    cli_complain("%s", *shown = advice);
}

static ludex_status deliver_record(void *context, ludex_record *record, ludex_text output)
{
    cli_run *run = context;
    const cli_command *command = run->request->command;
    ludex_status status = LUDEX_OK;
    run->records++;
    if (!run->has_assumed)
        tell_of_assumed_encoding(run, record);
    if (ludex_record_diagnostic_count(record))
        account_for_diagnostics(run, record);
    if (command->deliver && (command->reports_in_output || ludex_record_is_valid(record)))
        status = command->deliver(run, record, output);
    if (ludex_record_advice(record))
        advise_once(run, ludex_record_advice(record));
    cli_progress_update(run->records, ludex_record_offset(record));
    run->stopped |= status == LUDEX_END || cli_output_failed(run->output) ||
                    (run->rejects && cli_output_failed(cli_rejects_output(run->rejects)));
    return status == LUDEX_OK && run->stopped ? LUDEX_END : status;
}

static void flush_outputs(void *context)
{
    cli_run *run = context;
    cli_output_flush(run->output);
    cli_output_flush(cli_rejects_output(run->rejects));
}

static ludex_parser *new_parser(cli_run *run)
{
    const cli_command *command = run->request->command;
    ludex_parser *parser = NULL;
    ludex_status status =
        (command->builds ? ludex_parser_new_builder : ludex_parser_new)(&parser, run->notation, NULL);
    if (status == LUDEX_UNSUPPORTED)
        cli_complain("%s cannot write %s", command->name, ludex_notation_name(run->notation));
    else if (status != LUDEX_OK || ludex_parser_use_encodings(parser, ludex_iconv()) != LUDEX_OK)
        cli_complain("out of memory");
    else if ((!command->configure || command->configure(run, parser) == EXIT_VALID) &&
             cli_set_options(run->request, parser) == EXIT_VALID)
        return parser;
    run->stopped = true;
    ludex_parser_free(parser);
    return NULL;
}

ludex_parser *cli_prepare_parser(cli_run *run, const char *path)
{
    ludex_parser *parser = new_parser(run);
    if (parser && !cli_prepare_destination(run, path, parser)) {
        run->stopped = true;
        ludex_parser_free(parser);
        return NULL;
    }
    if (parser && run->rejects)
        cli_rejects_begin_input(run->rejects, run->input_name, new_parser(run),
                                run->request->command->builds ? NULL : run->notation);
    return parser;
}

static ludex_parser *choose_parser(cli_run *run, const char *path, ludex_text head)
{
    run->notation = cli_choose_notation(run->request, run->input_name, path, head);
    return run->notation ? cli_prepare_parser(run, path) : NULL;
}

ludex_job cli_job_of(cli_run *run)
{
    return (ludex_job){
        .size = sizeof(ludex_job),
        .context = run,
        .threads = run->threads,
        .piece_size = (size_t)run->chunk_size,
        .work = run->request->command->work ? work_on_record : NULL,
        .deliver = deliver_record,
        .idle = flush_outputs,
    };
}

int cli_conclude(const cli_run *run, ludex_status status, const char *words)
{
    cli_output_flush_standard();
    if (status == LUDEX_OK || status == LUDEX_END)
        return EXIT_VALID;
    /* A command that returns LUDEX_BAD_ARGUMENT has said why. */
    if (status == LUDEX_BAD_ARGUMENT)
        return EXIT_TROUBLE;
    if (status == LUDEX_UNSUPPORTED && !*words)
        return cli_complain(run->form == LUDEX_FORM_SVG && ludex_notation_has_games(run->notation)
                                ? "%s cannot write %s, which has no rules"
                                : "%s cannot write %s",
                            run->request->command->name, ludex_notation_name(run->notation));
    return cli_complain("%s: %s", run->input_name, *words ? words : ludex_status_text(status));
}

int cli_read_text(cli_run *run, const char *text)
{
    run->input_name = "<text>";
    ludex_parser *parser = choose_parser(run, NULL, (ludex_text){text, strlen(text)});
    if (!parser)
        return EXIT_TROUBLE;
    cli_progress_begin(NULL);
    ludex_record *record;
    ludex_text output = {"", 0};
    ludex_status status = ludex_parse(parser, text, strlen(text), &record);
    if (record)
        status = run->request->command->work ? work_on_record(run, 0, record, &output) : LUDEX_OK;
    if (status == LUDEX_OK)
        status = deliver_record(run, record, output);
    ludex_parser_free(parser);
    return cli_conclude(run, status, "");
}

/* A blank input has no records, so it needs no notation. */
static bool is_blank(ludex_text head)
{
    size_t start = head.length >= 3 && memcmp(head.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (size_t i = start; i < head.length; i++)
        if (!isspace((unsigned char)head.data[i]))
            return false;
    return head.length < CLI_HEAD_SIZE;
}

/* A slow pipe is not waited for once its first lines have told the notation. */
static ludex_status read_head(const cli_run *run, const char *path, ludex_reader *reader, ludex_text *head)
{
    for (size_t least = 1;; least = head->length + 1) {
        ludex_status status = ludex_reader_peek_some(reader, least, CLI_HEAD_SIZE, head);
        if (status != LUDEX_OK || head->length < least || head->length == CLI_HEAD_SIZE ||
            cli_can_choose_notation(run->request, path, *head))
            return status;
    }
}

static int warn_of_source(cli_run *run, const ludex_source *source)
{
    const char *warning = ludex_source_file_warning(source);
    if (!*warning)
        return EXIT_VALID;
    cli_output_flush_standard();
    cli_complain("%s: warning: %s", run->input_name, warning);
    run->warnings++;
    run->doubt = "would lose the bytes that were ignored; write another file";
    return cli_find(run->request, "strict") ? EXIT_TROUBLE : EXIT_VALID;
}

void cli_warn_of_omission(cli_run *run, const ludex_reader *reader)
{
    const char *omission = ludex_reader_omission(reader);
    if (!*omission || !run->request->command->keeps_everything)
        return;
    cli_output_flush_standard();
    cli_complain("%s: warning: %s, and are left out", run->input_name, omission);
    run->doubt = "would lose that text; move it, or write another file";
}

static ludex_status confine_to_range(const cli_run *run, const char *path, ludex_reader *reader)
{
    uint64_t before = 0;
    ludex_status status = ludex_reader_set_range(reader, run->notation, run->start, run->end);
    if (status == LUDEX_OK && path && run->shows_offsets)
        status = ludex_file_measure(path, 0, run->start, &before, NULL);
    ludex_reader_add_offset(reader, before);
    return status;
}

static int read_records(cli_run *run, const ludex_file *file, ludex_reader *reader,
                        const ludex_source *source)
{
    const char *path = strcmp(file->name, "<stdin>") == 0 ? NULL : file->name;
    ludex_text head;
    ludex_status status = read_head(run, path, reader, &head);
    if (status != LUDEX_OK)
        return cli_conclude(run, status, ludex_reader_error(reader));
    if (is_blank(head) && !cli_find(run->request, "notation") && !ludex_notation_for_path(path))
        return EXIT_VALID;
    ludex_parser *parser = choose_parser(run, path, head);
    if (!parser || !cli_begin_file(run, file)) {
        ludex_parser_free(parser);
        return parser ? EXIT_VALID : EXIT_TROUBLE;
    }
    if (run->rejects)
        ludex_reader_keep_oversized(reader, cli_reject_part, run->rejects);
    if (run->ranged)
        status = confine_to_range(run, path, reader);
    ludex_job job = cli_job_of(run);
    cli_progress_begin(source);
    if (status == LUDEX_OK)
        status = ludex_reader_run(reader, parser, &job);
    cli_progress_begin(NULL);
    cli_progress_clear();
    ludex_parser_free(parser);
    cli_warn_of_omission(run, reader);
    int result = warn_of_source(run, source) | cli_conclude(run, status, ludex_reader_error(reader));
    cli_end_file(run, result == EXIT_VALID);
    return result;
}

int cli_read_source(cli_run *run, const ludex_file *file, const ludex_source *source)
{
    ludex_reader *reader;
    run->input_name = file->name;
    ludex_status status = ludex_reader_open_source(&reader, source, NULL);
    if (status != LUDEX_OK)
        return cli_conclude(run, status, "");
    ludex_source_file_threads(source, run->threads);
    int result = read_records(run, file, reader, source);
    ludex_reader_close(reader);
    return result;
}
