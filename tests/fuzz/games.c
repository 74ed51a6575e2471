/* The targets for the small languages of the jobs on games: conditions, edits and tables of openings. */
#include <stdlib.h>

#include "fuzz.h"

/* ---- The options are a filter's, and the text is games ---- */

static ludex_filter *make_filter(const fuzz_case *input, const char *inverted)
{
    ludex_filter *filter;
    require(ludex_filter_new(&filter, NULL) == LUDEX_OK, "no filter", input->text, input->text);
    for (size_t i = 0; i < input->option_count; i++) {
        ludex_status status = ludex_filter_set(filter, input->options[i].name, input->options[i].value);
        require_reason(status, ludex_filter_error(filter));
    }
    ludex_filter_set(filter, "invert", inverted);
    ludex_status status = ludex_filter_check(filter, input->notation);
    require_reason(status, ludex_filter_error(filter));
    return filter;
}

static void check_verdicts(ludex_record *record, void *context)
{
    ludex_filter **filters = context;
    ludex_verdict plain = {0}, inverted = {0};
    bool admitted;
    ludex_text game = ludex_record_text(record);
    require(ludex_filter_test(filters[0], record, &plain) == LUDEX_OK &&
                ludex_filter_test(filters[1], record, &inverted) == LUDEX_OK,
            "a valid game cannot be tested", game, game);
    require(plain.matches != inverted.matches, "a filter and its inverse agree", game, game);
    ludex_filter_admit(filters[0], &plain, &admitted);
    require(plain.matches || !admitted, "a game is admitted that does not match", game, game);
}

void fuzz_conditions(const fuzz_case *input)
{
    ludex_filter *filters[] = {make_filter(input, "false"), make_filter(input, "true")};
    ludex_parser *parser = make_parser(input, ludex_parser_new, false);
    check_each_record(input, parser, check_verdicts, (void *)filters);
    ludex_parser_free(parser);
    ludex_filter_free(filters[0]);
    ludex_filter_free(filters[1]);
}

/* ---- Whatever is edited must read back as a valid game ---- */

typedef struct editing {
    ludex_editor *editor;
    ludex_parser *rereader;
} editing;

static void check_edited(ludex_record *record, void *context)
{
    const editing *job = context;
    ludex_text edited, diagnostics;
    ludex_record *reread;
    if (ludex_editor_write(job->editor, record, &edited) != LUDEX_OK)
        return;
    require_utf8(edited);
    ludex_status status = ludex_parse(job->rereader, edited.data, edited.length, &reread);
    ludex_write(reread, LUDEX_FORM_DIAGNOSTICS, &diagnostics);
    require(status == LUDEX_OK, "an edited game is invalid", edited, diagnostics);
}

/* Edits the input's games. The editor's options are the input's, and `openings` unless that is NULL. */
static void edit_games(const fuzz_case *input, const char *openings)
{
    editing job = {NULL, make_rereader(input)};
    ludex_parser *parser = make_parser(input, ludex_parser_new, false);
    require(ludex_editor_new(&job.editor, NULL) == LUDEX_OK, "no editor", input->text, input->text);
    for (size_t i = 0; i < input->option_count; i++) {
        ludex_status status = ludex_editor_set(job.editor, input->options[i].name, input->options[i].value);
        require_reason(status, ludex_editor_error(job.editor));
    }
    ludex_status status = openings ? ludex_editor_set(job.editor, "openings", openings) : LUDEX_OK;
    if (status == LUDEX_OK)
        status = ludex_editor_check(job.editor, input->notation);
    require_reason(status, ludex_editor_error(job.editor));
    if (status == LUDEX_OK)
        check_each_record(input, parser, check_edited, &job);
    ludex_editor_free(job.editor);
    ludex_parser_free(job.rereader);
    ludex_parser_free(parser);
}

/* The options are an editor's, and the text is games. */
void fuzz_edits(const fuzz_case *input)
{
    edit_games(input, NULL);
}

/* The text is a table of openings, and the games are these. */
void fuzz_openings(const fuzz_case *input)
{
    fuzz_case games = {.notation = ludex_notation_for_games(false),
                       .text = LX_TEXT("1. e4 e5 2. Nf3 Nc6 *\n\n[ECO \"A00\"] 1. d4 d5 2. c4 *\n")};
    char *table = calloc(input->text.length + 1, 1);
    require(table, "no memory", input->text, input->text);
    edit_games(&games, memcpy(table, input->text.data, input->text.length));
    free(table);
}
