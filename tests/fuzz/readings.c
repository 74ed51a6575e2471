/* An account of every record, which must not depend on how the text was read. */
#include "core/memory.h"
#include "fuzz.h"

enum { LARGE_OUTPUT = 1 << 16 };

static ludex_status describe_tree(void *context, unsigned thread, ludex_record *record, ludex_text *output)
{
    (void)context;
    (void)thread;
    ludex_write(record, ludex_record_text(record).length % 2 ? LUDEX_FORM_TREE : LUDEX_FORM_VALUE, output);
    return LUDEX_OK;
}

static ludex_status add_to_account(void *context, ludex_record *record, ludex_text output)
{
    lx_buffer *account = context;
    ludex_text diagnostics;
    lx_put_format(account, "\n#%zu line %zu offset %zu ", (size_t)ludex_record_number(record),
                  (size_t)ludex_record_line(record), (size_t)ludex_record_offset(record));
    lx_put_json(account, ludex_record_text(record));
    lx_put_text(account, output);
    ludex_write(record, LUDEX_FORM_DIAGNOSTICS, &diagnostics);
    lx_put_text(account, diagnostics);
    const ludex_diagnostic *found;
    for (size_t i = 0; (found = ludex_record_diagnostic(record, i)); i++) {
        lx_put_format(account, "%s^%zu", found->excerpt, found->caret);
        require(found->offset + found->length <= ludex_record_text(record).length, "a span leaves its record",
                diagnostics, ludex_record_text(record));
        require_utf8(lx_text_of(found->message));
        for (const char *at = found->message; *at; at++)
            require((uint8_t)*at >= ' ', "a message holds a control", diagnostics, ludex_record_text(record));
    }
    return LUDEX_OK;
}

static ludex_status trickle(void *context, char *buffer, size_t capacity, size_t *length)
{
    ludex_text *rest = context;
    size_t some = rest->length ? 1U + (uint8_t)*rest->data % 5 : 0;
    *length = LX_MIN(LX_MIN(capacity, rest->length), some);
    memcpy(buffer, rest->data, *length);
    *rest = (ludex_text){rest->data + *length, rest->length - *length};
    return LUDEX_OK;
}

typedef enum reading { PORTABLE, VECTORS, CHUNKED, THREADED } reading;

static ludex_text give_account(const fuzz_case *input, ludex_parser *parser, reading how, lx_buffer *account)
{
    ludex_text rest = input->text, text;
    ludex_source source = {.size = sizeof source, .context = &rest, .read = trickle};
    ludex_reader *reader;
    ludex_status status = how == CHUNKED ? ludex_reader_open_source(&reader, &source, NULL)
                                         : ludex_reader_open(&reader, rest.data, rest.length, NULL);
    ludex_job job = {sizeof job,     account, how == THREADED ? 2 : 1, 1 + rest.length % 16, describe_tree,
                     add_to_account, NULL};
    lx_buffer_clear(account);
    if (status == LUDEX_OK)
        status = ludex_reader_run(reader, parser, &job);
    lx_buffer_finish(account, &text);
    require(status == LUDEX_OK, ludex_status_text(status), text, input->text);
    ludex_reader_close(reader);
    return text;
}

bool compare_readings(const fuzz_case *input, ludex_parser *portable, ludex_parser *vectors)
{
    static const char *const complaints[] = {"", "vectors differ", "chunks differ", "threads differ"};
    ludex_allocator allocator = lx_allocator_or_default(NULL);
    lx_buffer first = {.allocator = &allocator}, other = first;
    ludex_text expected = give_account(input, portable, PORTABLE, &first);
    bool small = expected.length < LARGE_OUTPUT, several = strstr(expected.data, "\n#2 ");
    require_utf8(expected);
    for (reading how = VECTORS; small && how <= (several ? THREADED : CHUNKED); how++) {
        ludex_text found = give_account(input, vectors, how, &other);
        require(lx_text_equal(expected, found), complaints[how], expected, found);
    }
    lx_buffer_free(&first);
    lx_buffer_free(&other);
    return small;
}
