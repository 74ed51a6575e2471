/* Reading an input, making its parsers, and failing. */
#include <stdio.h>
#include <stdlib.h>

#include "core/parser.h"
#include "fuzz.h"

enum { WARM_UP_SIZE = 4096 };

void require(bool holds, const char *what, ludex_text one, ludex_text other)
{
    if (holds)
        return;
    (void)fprintf(stderr, "%s\n--- one\n%.*s\n--- other\n%.*s\n", what, (int)one.length, one.data,
                  (int)other.length, other.data);
    abort();
}

void require_utf8(ludex_text text)
{
    for (const uint8_t *at = (const uint8_t *)text.data, *end = at + text.length; at < end;) {
        uint32_t character = *at;
        size_t length = character < 0x80 ? 1 : lx_decode(at, end, &character);
        require(length > 1 || *at < 0x80, "output is not UTF-8", text, LX_TEXT(""));
        at += length;
    }
}

void require_reason(ludex_status status, const char *error)
{
    ludex_text reason = lx_text_of(error);
    require(status == LUDEX_OK || reason.length, "a refusal gives no reason", reason, reason);
    require(!strchr(error, '\n'), "a reason has two lines", reason, reason);
    require_utf8(reason);
}

void read_case(fuzz_case *input, const char *data, size_t size)
{
    const char *end;
    while (input->option_count < MOST_OPTIONS && size > 2 && memcmp(data, "--", 2) == 0 &&
           (end = memchr(data, '\n', LX_MIN(size, LONGEST_OPTION)))) {
        fuzz_option *option = &input->options[input->option_count++];
        char *blank = strchr(memcpy(option->name, data + 2, (size_t)(end - data - 2)), ' ');
        if (blank) {
            *blank = '\0';
            option->value = blank + 1;
        }
        if (!input->notation && strcmp(option->name, "notation") == 0)
            input->notation = ludex_notation_find(option->value);
        size -= (size_t)(end + 1 - data);
        data = end + 1;
    }
    input->text = (ludex_text){data, size};
}

ludex_parser *make_parser(const fuzz_case *input, parser_maker *create, bool vectors)
{
    ludex_parser *parser;
    require(create(&parser, input->notation, NULL) == LUDEX_OK, "no parser", input->text, input->text);
    for (size_t i = 0; i < input->option_count; i++)
        if (ludex_parser_set(parser, input->options[i].name, input->options[i].value) != LUDEX_OK)
            require_utf8(lx_text_of(ludex_parser_error(parser)));
    parser->record.vectors &= vectors;
    if (vectors) {
        /* A long input is what switches the fast paths on. */
        static const char nothing[WARM_UP_SIZE] = "{";
        ludex_record *record;
        ludex_parse(parser, nothing, sizeof nothing, &record);
    }
    return parser;
}

ludex_parser *make_rereader(const fuzz_case *input)
{
    ludex_parser *parser = make_parser(input, ludex_parser_new, false);
    ludex_parser_set(parser, "max-record-size", "64M");
    ludex_parser_set(parser, "strict", "false");
    return parser;
}

void check_each_record(const fuzz_case *input, ludex_parser *parser,
                       void (*check)(ludex_record *record, void *context), void *context)
{
    ludex_reader *reader;
    ludex_record *record;
    ludex_reader_open(&reader, input->text.data, input->text.length, NULL);
    while (ludex_reader_next(reader, parser, &record) == LUDEX_OK)
        if (ludex_record_is_valid(record))
            check(record, context);
    ludex_reader_close(reader);
}
