/* Building records from JSON through the C API. */
#include <stdlib.h>

#include "support.h"

typedef struct trial {
    const ludex_notation *notation;
    ludex_text json;
} trial;

/* GIB, which is only read, is left out. */
static const ludex_notation *written_notation_at(size_t index)
{
    const ludex_notation *notation;
    for (size_t i = 0; (notation = ludex_notation_at(i)); i++)
        if (notation != ludex_notation_find("gib") && index-- == 0)
            break;
    return notation;
}

/* A copy of the value of the notation's example; the caller frees it. */
static trial trial_of(const ludex_notation *notation)
{
    ludex_parser *parser;
    ludex_record *record;
    ludex_text value;
    const char *example = ludex_notation_example(notation);
    assert_int_equal(ludex_parser_new(&parser, notation, NULL), LUDEX_OK);
    assert_int_equal(ludex_parse(parser, example, strlen(example), &record), LUDEX_OK);
    assert_int_equal(ludex_write(record, LUDEX_FORM_VALUE, &value), LUDEX_OK);
    trial made = {notation, {strdup(value.data), value.length}};
    ludex_parser_free(parser);
    return made;
}

/* Whatever is built must be a valid record. */
static ludex_status build(const ludex_allocator *allocator, const void *context)
{
    const trial *plan = context;
    ludex_parser *builder;
    ludex_record *record = NULL;
    ludex_text text;
    ludex_status status = ludex_parser_new_builder(&builder, plan->notation, allocator);
    if (status == LUDEX_OK)
        status = ludex_parse(builder, plan->json.data, plan->json.length, &record);
    if (status == LUDEX_INVALID) {
        const ludex_diagnostic *error = ludex_record_error(record);
        assert_true(error->offset + error->length <= plan->json.length);
    }
    if (status == LUDEX_OK && (status = ludex_write(record, LUDEX_FORM_CANONICAL, &text)) == LUDEX_OK)
        assert_int_equal(ludex_check(plan->notation, text.data, text.length), LUDEX_OK);
    ludex_parser_free(builder);
    return status;
}

static void every_example_is_built_or_runs_out_of_memory(void **state)
{
    (void)state;
    for (size_t i = 0; written_notation_at(i); i++) {
        trial plan = trial_of(written_notation_at(i));
        assert_int_equal(build(NULL, &plan), LUDEX_OK);
        fail_each_allocation(build, &plan);
        free((char *)plan.json.data);
    }
}

static void a_changed_byte_gives_a_valid_record_or_an_error(void **state)
{
    (void)state;
    for (size_t i = 0; written_notation_at(i); i++) {
        trial plan = trial_of(written_notation_at(i));
        for (char *at = (char *)plan.json.data; *at; at++) {
            char original = *at;
            for (const char *other = "0 9x/]"; *other; other++) {
                *at = *other;
                ludex_status status = build(NULL, &plan);
                assert_true(status == LUDEX_OK || status == LUDEX_INVALID);
            }
            *at = original;
        }
        free((char *)plan.json.data);
    }
}

static void deep_json_takes_no_stack(void **state)
{
    (void)state;
    enum { DEPTH = 100000 };
    static char json[2 * DEPTH];
    memset(json, '[', DEPTH);
    memset(json + DEPTH, ']', DEPTH);
    for (size_t i = 0; written_notation_at(i); i++)
        assert_int_equal(build(NULL, &(trial){written_notation_at(i), {json, sizeof json}}), LUDEX_INVALID);
}

static void a_builder_needs_a_notation(void **state)
{
    (void)state;
    ludex_parser *builder;
    assert_int_equal(ludex_parser_new_builder(&builder, NULL, NULL), LUDEX_BAD_ARGUMENT);
    assert_null(builder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_is_built_or_runs_out_of_memory),
        cmocka_unit_test(a_changed_byte_gives_a_valid_record_or_an_error),
        cmocka_unit_test(deep_json_takes_no_stack),
        cmocka_unit_test(a_builder_needs_a_notation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
