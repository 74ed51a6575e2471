#include <stdio.h>

#include "support.h"

static void reads_the_parts_of_a_piece(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("pnn");
    ludex_piece piece;
    assert_int_equal(ludex_pnn_piece(parse_expecting(parser, "+R'", LUDEX_OK), &piece), LUDEX_OK);
    assert_int_equal(piece.letter, 'R');
    assert_int_equal(piece.side, LUDEX_FIRST);
    assert_int_equal(piece.state, LUDEX_ENHANCED);
    assert_false(piece.native);
    assert_false(piece.terminal);

    assert_int_equal(ludex_parser_set(parser, "dialect", "2026"), LUDEX_OK);
    assert_int_equal(ludex_pnn_piece(parse_expecting(parser, "-z^", LUDEX_OK), &piece), LUDEX_OK);
    assert_int_equal(piece.letter, 'z');
    assert_int_equal(piece.side, LUDEX_SECOND);
    assert_int_equal(piece.state, LUDEX_DIMINISHED);
    assert_true(piece.native);
    assert_true(piece.terminal);
    ludex_parser_free(parser);
}

static void every_piece_keeps_its_token(void **state)
{
    (void)state;
    static const char *const signs[] = {"", "+", "-"}, *const marks[] = {"", "^", "'", "^'"};
    ludex_parser *parser = new_parser("pnn");
    assert_int_equal(ludex_parser_set(parser, "dialect", "2026"), LUDEX_OK);
    for (int i = 0; i < 3 * 52 * 4; i++) {
        char token[8];
        int letter = i / 12;
        (void)snprintf(token, sizeof token, "%s%c%s", signs[i % 3],
                       letter < 26 ? 'A' + letter : 'a' + letter - 26, marks[i / 3 % 4]);
        ludex_piece piece;
        assert_int_equal(ludex_pnn_piece(parse_expecting(parser, token, LUDEX_OK), &piece), LUDEX_OK);
        assert_string_equal(piece.token, token);
    }
    ludex_parser_free(parser);
}

static void refuses_other_records(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("pnn");
    ludex_piece piece;
    assert_int_equal(ludex_pnn_piece(parse_expecting(parser, "K''", LUDEX_INVALID), &piece),
                     LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_pnn_piece(NULL, &piece), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_check(ludex_notation_find("pnn"), "K\0", 2), LUDEX_INVALID);
    assert_int_equal(ludex_check(ludex_notation_find("pnn"), "K''", 2), LUDEX_OK);
    ludex_parser_free(parser);
}

static ludex_status hint_at_the_other_dialect(const ludex_allocator *allocator, const void *context)
{
    (void)context;
    ludex_parser *parser;
    ludex_record *record = NULL;
    ludex_status status = ludex_parser_new(&parser, ludex_notation_find("pnn"), allocator);
    if (status == LUDEX_OK && (status = ludex_parse(parser, "K^", 2, &record)) == LUDEX_INVALID) {
        assert_non_null(strstr(ludex_record_error(record)->hint, "the option `dialect=2026`"));
        status = LUDEX_OK;
    }
    ludex_parser_free(parser);
    return status;
}

static void survives_failed_allocations(void **state)
{
    (void)state;
    fail_each_allocation(hint_at_the_other_dialect, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_parts_of_a_piece),
        cmocka_unit_test(every_piece_keeps_its_token),
        cmocka_unit_test(refuses_other_records),
        cmocka_unit_test(survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
