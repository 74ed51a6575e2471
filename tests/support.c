#include "support.h"

#include <stdatomic.h>
#include <stdlib.h>

ludex_parser *new_parser(const char *notation)
{
    ludex_parser *parser;
    assert_int_equal(ludex_parser_new(&parser, ludex_notation_find(notation), NULL), LUDEX_OK);
    return parser;
}

ludex_record *parse_expecting(ludex_parser *parser, const char *text, ludex_status expected)
{
    ludex_record *record;
    assert_int_equal(ludex_parse(parser, text, strlen(text), &record), expected);
    return record;
}

void assert_text(ludex_text text, const char *expected)
{
    if (text.length != strlen(expected) || (text.length && memcmp(text.data, expected, text.length) != 0))
        fail_msg("got \"%.*s\", expected \"%s\"", (int)text.length, text.data, expected);
}

void assert_form(ludex_record *record, ludex_form form, const char *expected)
{
    ludex_text text;
    assert_int_equal(ludex_write(record, form, &text), LUDEX_OK);
    assert_text(text, expected);
}

typedef struct failing_heap {
    size_t failing;
    atomic_size_t calls, bytes_held;
} failing_heap;

static void *resize_or_fail(void *context, void *block, size_t old_size, size_t new_size)
{
    failing_heap *heap = context;
    if (new_size && heap->calls++ == heap->failing)
        return NULL;
    heap->bytes_held += new_size - old_size;
    if (new_size)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

void fail_each_allocation(ludex_status (*attempt)(const ludex_allocator *allocator, const void *context),
                          const void *context)
{
    for (size_t failing = 0;; failing++) {
        failing_heap heap = {.failing = failing};
        ludex_status status = attempt(&(ludex_allocator){resize_or_fail, &heap}, context);
        bool failed = heap.calls > failing;
        if (heap.bytes_held || status != (failed ? LUDEX_NO_MEMORY : LUDEX_OK))
            fail_msg("with allocation %zu failing: \"%s\", and %zu bytes still held", failing,
                     ludex_status_text(status), (size_t)heap.bytes_held);
        if (!failed) {
            assert_true(failing > 0);
            return;
        }
    }
}
