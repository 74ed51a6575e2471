/* The C API of piles. */
#include <stdlib.h>

#include "support.h"

static void assert_group(const ludex_group *group, const uint32_t *pieces, size_t count)
{
    assert_int_equal(group->count, count);
    assert_memory_equal(group->pieces, pieces, count * sizeof *pieces);
}

static void groups_keep_the_order_of_first_mention(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("piles");
    ludex_record *record = parse_expecting(parser, "3-1(-7:5)-3@9,12", LUDEX_OK);
    const ludex_group *groups, *again;
    size_t count;
    assert_int_equal(ludex_piles_groups(record, &groups, &count), LUDEX_OK);
    assert_int_equal(count, 2);
    assert_group(&groups[0], (const uint32_t[]){3, 1, 7, 6, 5, 9}, 6);
    assert_group(&groups[1], (const uint32_t[]){12}, 1);
    assert_int_equal(ludex_piles_groups(record, &again, &count), LUDEX_OK);
    assert_ptr_equal(again, groups);
    assert_int_equal(ludex_record_diagnostic_count(record), 1);

    assert_int_equal(ludex_piles_groups(parse_expecting(parser, "", LUDEX_OK), &groups, &count), LUDEX_OK);
    assert_int_equal(count, 0);
    record = parse_expecting(parser, "1--2", LUDEX_INVALID);
    assert_int_equal(ludex_piles_groups(record, &groups, &count), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_piles_groups(NULL, &groups, &count), LUDEX_BAD_ARGUMENT);
    ludex_parser_free(parser);
}

static void keywords_need_a_puzzle(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("piles");
    const ludex_group *groups;
    size_t count;
    ludex_record *record = parse_expecting(parser, "C2", LUDEX_OK);
    assert_int_equal(ludex_piles_groups(record, &groups, &count), LUDEX_UNSUPPORTED);
    assert_null(groups);

    assert_int_equal(ludex_parser_set(parser, "puzzle", "rect:3x4"), LUDEX_OK);
    assert_int_equal(ludex_parser_set(parser, "puzzle", "hex:1"), LUDEX_INVALID);
    assert_non_null(strstr(ludex_parser_error(parser), "at least 2 rings"));
    record = parse_expecting(parser, "C2", LUDEX_OK);
    assert_int_equal(ludex_piles_groups(record, &groups, &count), LUDEX_OK);
    assert_group(groups, (const uint32_t[]){2, 6, 10}, 3);
    ludex_parser_free(parser);
}

static void lists_build_a_record(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("piles");
    ludex_record *record;
    const ludex_group lists[] = {{(const uint32_t[]){4, 5, 6, 5}, 4}, {(const uint32_t[]){6, 1}, 2}};
    assert_int_equal(ludex_piles_build(parser, lists, 2, &record), LUDEX_OK);
    assert_form(record, LUDEX_FORM_CANONICAL, "4:6,6-1");
    assert_string_equal(ludex_record_diagnostic(record, 0)->code, "overlapping_groups");

    const ludex_group *own;
    size_t count;
    assert_int_equal(ludex_piles_groups(record, &own, &count), LUDEX_OK);
    assert_int_equal(ludex_piles_build(parser, own + 1, 1, &record), LUDEX_OK);
    assert_form(record, LUDEX_FORM_CANONICAL, "6-1");

    assert_int_equal(ludex_parser_set(parser, "merge", NULL), LUDEX_OK);
    assert_int_equal(ludex_piles_build(parser, lists, 2, &record), LUDEX_OK);
    assert_form(record, LUDEX_FORM_CANONICAL, "1-4-5-6");
    assert_int_equal(ludex_piles_build(parser, NULL, 0, &record), LUDEX_OK);
    assert_form(record, LUDEX_FORM_EXPLANATION, "No groups.");
    ludex_parser_free(parser);
}

static void assert_refused(ludex_parser *parser, ludex_group list, const char *code)
{
    ludex_record *record;
    assert_int_equal(ludex_piles_build(parser, &list, 1, &record), LUDEX_INVALID);
    assert_string_equal(ludex_record_error(record)->code, code);
}

static void built_lists_are_checked(void **state)
{
    (void)state;
    enum { TOO_MANY = 1000005 };
    uint32_t *pieces = calloc(TOO_MANY, sizeof *pieces);
    assert_non_null(pieces);
    for (uint32_t i = 0; i < TOO_MANY; i++)
        pieces[i] = i + 1;
    ludex_parser *parser = new_parser("piles");
    assert_refused(parser, (ludex_group){NULL, 0}, "invalid_list");
    assert_refused(parser, (ludex_group){(const uint32_t[]){0}, 1}, "number_out_of_range");
    assert_refused(parser, (ludex_group){(const uint32_t[]){UINT32_MAX}, 1}, "number_out_of_range");
    assert_refused(parser, (ludex_group){pieces, TOO_MANY}, "too_many_pieces");

    ludex_record *record;
    assert_int_equal(ludex_piles_build(parser, &(ludex_group){NULL, 2}, 1, &record), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_piles_build(parser, NULL, 1, &record), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_piles_build(NULL, NULL, 0, &record), LUDEX_BAD_ARGUMENT);
    ludex_parser_free(parser);
    free(pieces);
}

/* Under a sanitizer this also shows that no rule reads past the end. */
static void every_prefix_is_read_or_refused(void **state)
{
    (void)state;
    static const char *const texts[] = {"10:12[E](-ring2 - 7)@10 , ALL-3-4.!5", "(1, 22),(333)",
                                        "[[1] ,[2,3]]"};
    ludex_parser *parser = new_parser("piles");
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        for (size_t length = 1; length <= strlen(texts[i]); length++) {
            char *exact = malloc(length);
            assert_non_null(exact);
            memcpy(exact, texts[i], length);
            ludex_record *record;
            if (ludex_parse(parser, exact, length, &record) != LUDEX_OK) {
                assert_true(length < strlen(texts[i]));
                assert_non_null(ludex_record_error(record)->hint);
            }
            free(exact);
        }
    }
    ludex_parser_free(parser);
}

typedef struct scenario {
    const char *text, *puzzle, *merge;
    bool valid;
} scenario;

static ludex_status use_everything(ludex_record *record, bool drawn)
{
    static const ludex_form forms[] = {LUDEX_FORM_CANONICAL, LUDEX_FORM_VALUE, LUDEX_FORM_EXPLANATION,
                                       LUDEX_FORM_SVG};
    const ludex_group *groups;
    size_t count;
    ludex_text text;
    ludex_status status = ludex_piles_groups(record, &groups, &count);
    status = status == LUDEX_UNSUPPORTED ? LUDEX_OK : status;
    for (size_t i = 0; status == LUDEX_OK && i < (drawn ? 4 : 3); i++)
        status = ludex_write(record, forms[i], &text);
    return status;
}

static ludex_status play_scenario(const ludex_allocator *allocator, const void *context)
{
    const scenario *played = context;
    ludex_parser *parser;
    ludex_record *record = NULL;
    ludex_status status = ludex_parser_new(&parser, ludex_notation_find("piles"), allocator);
    if (status == LUDEX_OK)
        status = ludex_parser_set(parser, "merge", played->merge);
    if (status == LUDEX_OK && played->puzzle)
        status = ludex_parser_set(parser, "puzzle", played->puzzle);
    if (status == LUDEX_OK)
        status = ludex_parse(parser, played->text, strlen(played->text), &record);
    if (status == LUDEX_OK && played->valid)
        status = use_everything(record, played->puzzle);
    else if (status == LUDEX_INVALID && !played->valid)
        status = LUDEX_OK;
    if (status == LUDEX_OK)
        status = ludex_piles_build(parser, &(ludex_group){(const uint32_t[]){1, 2}, 2}, 1, &record);
    ludex_parser_free(parser);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    static const scenario scenarios[] = {
        {"1-2-3-4-5-6-7-8-9-10,11:900(-901-902(-903))[E]-904,905:907-R2", NULL, "false", true},
        {"1[S]-2@12,2:9,ALL-3-6,C2-inner", "rect:30x4", "false", true},
        {"1-19,19-7,center,3,ring3", "hex:4", "true", true},
        {"(1,8),(2,9,10)", "concentric:3", "false", true},
        {"1-3,boundary", "4\n1 2\n2 3\n3 4\n1 0\n4 0\n1 4\n2 4\n", "false", true},
        {"1-13,14:20", "rect:3x4", "false", false},
        {"1-2,centre", NULL, "false", false},
    };
    for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++)
        fail_each_allocation(play_scenario, &scenarios[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(groups_keep_the_order_of_first_mention),
        cmocka_unit_test(keywords_need_a_puzzle),
        cmocka_unit_test(lists_build_a_record),
        cmocka_unit_test(built_lists_are_checked),
        cmocka_unit_test(every_prefix_is_read_or_refused),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
