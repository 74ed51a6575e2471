/* The targets that read records: a notation's own text, and the JSON that is built into it. All output must
 * be UTF-8, and canonical text must read back as itself. */
#include "core/parser.h"
#include "fuzz.h"

static void check_canonical(ludex_record *record, void *rereader)
{
    ludex_text canonical, again = LX_TEXT("");
    if (ludex_write(record, LUDEX_FORM_CANONICAL, &canonical) != LUDEX_OK)
        return;
    require_utf8(canonical);
    ludex_record *reread;
    ludex_status status = ludex_parse(rereader, canonical.data, canonical.length, &reread);
    ludex_write(reread, status == LUDEX_OK ? LUDEX_FORM_CANONICAL : LUDEX_FORM_DIAGNOSTICS, &again);
    require(status == LUDEX_OK && lx_text_equal(canonical, again), "canonical text changes", canonical,
            again);
}

static void check_writers(ludex_record *record, ludex_parser *rereader)
{
    ludex_text text;
    check_canonical(record, rereader);
    for (ludex_form form = LUDEX_FORM_VALUE; form <= LUDEX_FORM_CONVERTED; form++)
        if (ludex_write(record, form, &text) == LUDEX_OK)
            require_utf8(text);
}

static void choose_conversion(const fuzz_case *input, ludex_parser *parser)
{
    const char *targets[32];
    size_t count = 0;
    const ludex_conversion *conversion;
    for (size_t i = 0; count < LX_COUNT(targets) && (conversion = ludex_conversion_at(i)); i++)
        if (strcmp(conversion->from, ludex_notation_name(input->notation)) == 0)
            targets[count++] = conversion->to;
    if (count && !parser->conversion)
        ludex_parser_set(parser, "to", targets[input->text.length % count]);
}

typedef struct whole_text {
    size_t length;
    ludex_parser *rereader;
} whole_text;

/* A record that is all of the text has been checked already. */
static void check_part(ludex_record *record, void *context)
{
    const whole_text *whole = context;
    if (ludex_record_text(record).length < whole->length)
        check_writers(record, whole->rereader);
}

void fuzz_notation(const fuzz_case *input)
{
    ludex_parser *portable = make_parser(input, ludex_parser_new, false);
    ludex_parser *vectors = make_parser(input, ludex_parser_new, true), *rereader = make_rereader(input);
    ludex_record *record;
    if (compare_readings(input, portable, vectors)) {
        choose_conversion(input, vectors);
        if (ludex_parse(vectors, input->text.data, input->text.length, &record) == LUDEX_OK)
            check_writers(record, rereader);
        check_each_record(input, vectors, check_part, &(whole_text){input->text.length, rereader});
    }
    if (input->notation->sniff)
        input->notation->sniff(input->text);
    ludex_parser_free(portable);
    ludex_parser_free(vectors);
    ludex_parser_free(rereader);
}

void fuzz_json(const fuzz_case *input)
{
    if (!input->notation->build)
        return;
    ludex_parser *portable = make_parser(input, ludex_parser_new_builder, false);
    ludex_parser *vectors = make_parser(input, ludex_parser_new_builder, true),
                 *rereader = make_rereader(input);
    if (compare_readings(input, portable, vectors))
        check_each_record(input, vectors, check_canonical, rereader);
    ludex_parser_free(portable);
    ludex_parser_free(vectors);
    ludex_parser_free(rereader);
}
