/* What ludex.h promises for calls that are wrong. */
#include "support.h"

static void a_null_notation_gives_nothing(void **state)
{
    (void)state;
    assert_null(ludex_notation_at(SIZE_MAX));
    assert_null(ludex_notation_find(NULL));
    assert_null(ludex_notation_for_path(NULL));
    assert_null(ludex_notation_name(NULL));
    assert_null(ludex_notation_summary(NULL));
    assert_null(ludex_notation_example(NULL));
    assert_null(ludex_notation_option(NULL, 0));
    assert_null(ludex_conversion_at(SIZE_MAX));
    assert_null(ludex_conversion_option(NULL, 0));
    assert_int_equal(ludex_check(NULL, "K", 1), LUDEX_BAD_ARGUMENT);
    assert_string_equal(ludex_status_text((ludex_status)99), "unknown status");

    size_t count;
    assert_int_equal(ludex_notation_detect(NULL, 0, NULL, 0, &count, NULL), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_notation_detect("3P2B/p", 6, NULL, 0, &count, NULL), LUDEX_OK);
    assert_int_equal(count, 0);
}

static void a_null_parser_is_refused(void **state)
{
    ludex_parser *parser = (ludex_parser *)state;
    assert_int_equal(ludex_parser_new(&parser, NULL, NULL), LUDEX_BAD_ARGUMENT);
    assert_null(parser);
    ludex_record *record = (ludex_record *)state;
    assert_int_equal(ludex_parse(NULL, "K", 1, &record), LUDEX_BAD_ARGUMENT);
    assert_null(record);
    assert_int_equal(ludex_parser_set(NULL, "strict", NULL), LUDEX_BAD_ARGUMENT);
    assert_string_equal(ludex_parser_error(NULL), "");
    assert_int_equal(ludex_pmn_build(NULL, NULL, 0, &record), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_piles_build(NULL, NULL, 0, &record), LUDEX_BAD_ARGUMENT);
    ludex_parser_free(NULL);
}

static void a_refused_option_changes_nothing(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("hand");
    assert_int_equal(ludex_parser_set(parser, "max-record-size", "3"), LUDEX_OK);
    assert_int_equal(ludex_parser_set(parser, NULL, "3"), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_parser_set(parser, "colour", "red"), LUDEX_UNSUPPORTED);
    const char *const bad[][2] = {{"max-record-size", NULL}, {"max-record-size", "3G"}, {"strict", "perhaps"},
                                  {"dialect", NULL},         {"dialect", "1999"},       {"to", "pgn"}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_int_equal(ludex_parser_set(parser, bad[i][0], bad[i][1]), LUDEX_INVALID);
        assert_non_null(strstr(ludex_parser_error(parser), bad[i][0]));
    }
    parse_expecting(parser, "P/p", LUDEX_OK);
    parse_expecting(parser, "2P/p", LUDEX_INVALID);
    ludex_parser_free(parser);
}

static void assert_no_tree(const ludex_record *record, ludex_node node)
{
    assert_int_equal(ludex_node_child(record, node), 0);
    assert_int_equal(ludex_node_next(record, node), 0);
    assert_null(ludex_node_kind(record, node));
    assert_text(ludex_node_text(record, node), "");
}

static ludex_status never_visited(void *context, const ludex_move *move)
{
    (void)context;
    (void)move;
    return LUDEX_DAMAGED;
}

static void assert_no_position(ludex_record *record)
{
    ludex_piece piece;
    ludex_side side;
    ludex_text text;
    assert_int_equal(ludex_pnn_piece(record, &piece), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_hand_items(record, NULL, 0), 0);
    assert_int_equal(ludex_hand_pieces(record, NULL, 0), 0);
    assert_int_equal(ludex_feen_dimensions(record), 0);
    assert_int_equal(ludex_feen_extent(record, NULL, 0), 0);
    assert_int_equal(ludex_feen_cells(record, NULL, 0), 0);
    assert_int_equal(ludex_feen_cell(record, LUDEX_SQUARES_INDEX, "0", 1, &piece), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_feen_turn(record, &side), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_feen_style(record, LUDEX_FIRST, &text), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_pmn_apply(record, record, LUDEX_SQUARES_CELL, &text), LUDEX_BAD_ARGUMENT);
}

static void assert_no_value(ludex_record *record)
{
    const ludex_action *actions;
    const ludex_group *groups;
    size_t count;
    ludex_counts counts;
    ludex_text name, value;
    assert_no_position(record);
    assert_int_equal(ludex_pmn_actions(record, &actions, &count), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_piles_groups(record, &groups, &count), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_game_counts(record, &counts), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_game_tag(record, "White", &value), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_game_tag_at(record, 0, &name, &value), LUDEX_BAD_ARGUMENT);
    assert_null(ludex_game_result(record));
    assert_int_equal(ludex_game_walk(record, 0, never_visited, NULL), LUDEX_BAD_ARGUMENT);
}

static void a_null_record_gives_nothing(void **state)
{
    (void)state;
    ludex_text text;
    assert_null(ludex_record_notation(NULL));
    assert_false(ludex_record_is_valid(NULL));
    assert_text(ludex_record_text(NULL), "");
    assert_int_equal(ludex_record_number(NULL) | ludex_record_line(NULL) | ludex_record_offset(NULL), 0);
    assert_int_equal(ludex_record_diagnostic_count(NULL), 0);
    assert_null(ludex_record_diagnostic(NULL, 0));
    assert_null(ludex_record_error(NULL));
    assert_int_equal(ludex_write(NULL, LUDEX_FORM_VALUE, &text), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_node_root(NULL), 0);
    assert_no_tree(NULL, 1);
    assert_no_value(NULL);
}

static void an_invalid_record_has_only_diagnostics(void **state)
{
    (void)state;
    const ludex_notation *notation;
    for (size_t i = 0; (notation = ludex_notation_at(i)); i++) {
        ludex_parser *parser = new_parser(ludex_notation_name(notation));
        parse_expecting(parser, ludex_notation_example(notation), LUDEX_OK);
        ludex_record *record;
        ludex_text text;
        assert_int_equal(ludex_parse(parser, NULL, 5, &record), LUDEX_INVALID);
        assert_string_equal(ludex_record_error(record)->code, "invalid_type");
        assert_int_equal(ludex_write(record, LUDEX_FORM_DIAGNOSTICS, &text), LUDEX_OK);
        assert_int_equal(ludex_write(record, LUDEX_FORM_CANONICAL, &text), LUDEX_INVALID);
        assert_text(text, "");
        assert_int_equal(ludex_node_root(record), 0);
        assert_no_tree(record, 1);
        assert_no_value(record);
        ludex_parser_free(parser);
    }
}

static void a_valid_record_refuses_what_it_lacks(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("sfen");
    ludex_record *record = parse_expecting(parser, "4k4/9/9/9/9/9/9/9/4K4 b P", LUDEX_OK);
    ludex_text text;
    assert_no_value(record);
    assert_no_tree(record, 0);
    assert_no_tree(record, UINT32_MAX);
    assert_null(ludex_record_diagnostic(record, 0));
    assert_int_equal(ludex_write(record, LUDEX_FORM_CONVERTED, &text), LUDEX_UNSUPPORTED);
    assert_int_equal(ludex_write(record, (ludex_form)99, &text), LUDEX_UNSUPPORTED);
    assert_true(ludex_record_is_valid(record));
    assert_int_equal(ludex_pmn_build(parser, NULL, 0, &record), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_piles_build(parser, NULL, 0, &record), LUDEX_BAD_ARGUMENT);
    ludex_parser_free(parser);
}

static void a_null_reader_is_refused(void **state)
{
    ludex_reader *reader = (ludex_reader *)state;
    assert_int_equal(ludex_reader_open(&reader, NULL, 1, NULL), LUDEX_BAD_ARGUMENT);
    assert_null(reader);
    ludex_parser *parser = new_parser("pgn");
    ludex_record *record;
    ludex_text text;
    assert_int_equal(ludex_reader_next(NULL, parser, &record), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_reader_peek(NULL, 1, &text), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_reader_set_range(NULL, ludex_notation_find("pgn"), 0, 1), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_reader_run(NULL, parser, &(ludex_job){.size = sizeof(ludex_job)}),
                     LUDEX_BAD_ARGUMENT);
    assert_string_equal(ludex_reader_error(NULL), "");
    ludex_reader_keep_oversized(NULL, NULL, NULL);
    ludex_reader_close(NULL);
    ludex_parser_free(parser);
}

static void a_reader_outlives_wrong_calls(void **state)
{
    (void)state;
    const ludex_notation *pnn = ludex_notation_find("pnn");
    ludex_parser *parser = new_parser("pnn");
    ludex_reader *reader;
    ludex_record *record;
    assert_int_equal(ludex_reader_open(&reader, "K\nq\n", 4, NULL), LUDEX_OK);
    assert_int_equal(ludex_reader_next(reader, NULL, &record), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_reader_run(reader, parser, NULL), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_reader_run(reader, parser, &(ludex_job){.threads = 2}), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_reader_set_range(reader, NULL, 0, 1), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_reader_set_range(reader, pnn, 2, 1), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_reader_next(reader, parser, &record), LUDEX_OK);
    assert_text(ludex_record_text(record), "K");
    assert_int_equal(ludex_reader_set_range(reader, pnn, 0, 1), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_reader_next(reader, parser, &record), LUDEX_OK);
    for (int again = 0; again < 2; again++) {
        assert_int_equal(ludex_reader_next(reader, parser, &record), LUDEX_END);
        assert_null(record);
    }
    ludex_reader_close(reader);
    ludex_parser_free(parser);
}

static void count_call(void *calls)
{
    ++*(int *)calls;
}

static void a_refused_source_is_closed_unless_its_size_is_wrong(void **state)
{
    (void)state;
    int closes = 0;
    ludex_reader *reader;
    ludex_source source = {.context = &closes, .close = count_call};
    assert_int_equal(ludex_reader_open_source(&reader, NULL, NULL), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_reader_open_source(&reader, &source, NULL), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_source_open_file(&source, "examples/games.pgn", NULL), LUDEX_BAD_ARGUMENT);
    assert_int_equal(closes, 0);
    source.size = sizeof source;
    assert_int_equal(ludex_reader_open_source(&reader, &source, NULL), LUDEX_BAD_ARGUMENT);
    assert_int_equal(closes, 1);

    uint64_t taken = 1, size = 1;
    ludex_source_file_progress(&source, &taken, &size);
    assert_int_equal(taken | size, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_null_notation_gives_nothing),
        cmocka_unit_test(a_null_parser_is_refused),
        cmocka_unit_test(a_refused_option_changes_nothing),
        cmocka_unit_test(a_null_record_gives_nothing),
        cmocka_unit_test(an_invalid_record_has_only_diagnostics),
        cmocka_unit_test(a_valid_record_refuses_what_it_lacks),
        cmocka_unit_test(a_null_reader_is_refused),
        cmocka_unit_test(a_reader_outlives_wrong_calls),
        cmocka_unit_test(a_refused_source_is_closed_unless_its_size_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
