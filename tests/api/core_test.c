/* Parsers, options, records and the tree, for whatever notations are built in. */
#include <stdlib.h>

#include "support.h"

static void every_example_is_valid_and_has_every_general_form(void **state)
{
    (void)state;
    const ludex_notation *notation;
    size_t index = 0;
    for (; (notation = ludex_notation_at(index)); index++) {
        assert_ptr_equal(ludex_notation_find(ludex_notation_name(notation)), notation);
        assert_true(*ludex_notation_summary(notation));
        ludex_parser *parser = new_parser(ludex_notation_name(notation));
        ludex_record *record = parse_expecting(parser, ludex_notation_example(notation), LUDEX_OK);
        assert_ptr_equal(ludex_record_notation(record), notation);
        for (ludex_form form = LUDEX_FORM_CANONICAL; form <= LUDEX_FORM_EXPLANATION; form++) {
            ludex_text text;
            if (form == LUDEX_FORM_CANONICAL && notation == ludex_notation_find("gib"))
                continue;
            assert_int_equal(ludex_write(record, form, &text), LUDEX_OK);
            assert_true(text.length > 0);
            assert_int_equal(strlen(text.data), text.length);
        }
        assert_form(record, LUDEX_FORM_DIAGNOSTICS, "[]");
        ludex_parser_free(parser);
    }
    assert_true(index > 1);
}

static void a_null_text_is_invalid_in_every_notation(void **state)
{
    (void)state;
    const ludex_notation *notation;
    for (size_t i = 0; (notation = ludex_notation_at(i)); i++) {
        ludex_parser *parser = new_parser(ludex_notation_name(notation));
        ludex_record *record;
        assert_int_equal(ludex_parse(parser, NULL, 3, &record), LUDEX_INVALID);
        assert_string_equal(ludex_record_error(record)->code, "invalid_type");
        ludex_parser_free(parser);
    }
}

static void missing_objects_are_refused(void **state)
{
    (void)state;
    ludex_parser *parser;
    ludex_record *record;
    ludex_text text;
    assert_null(ludex_notation_find("chess"));
    assert_int_equal(ludex_parser_new(&parser, NULL, NULL), LUDEX_BAD_ARGUMENT);
    assert_null(parser);
    assert_int_equal(ludex_check(NULL, "K", 1), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_parse(NULL, "K", 1, &record), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_parser_set(NULL, "strict", NULL), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_write(NULL, LUDEX_FORM_VALUE, &text), LUDEX_BAD_ARGUMENT);
    assert_false(ludex_record_is_valid(NULL));
    assert_null(ludex_record_error(NULL));
    assert_int_equal(ludex_node_root(NULL), 0);
}

static void each_status_has_words_of_its_own(void **state)
{
    (void)state;
    assert_string_equal(ludex_version(), LUDEX_VERSION);
    for (int one = LUDEX_OK; one <= LUDEX_AGAIN; one++)
        for (int other = one + 1; other <= LUDEX_AGAIN + 1; other++)
            assert_string_not_equal(ludex_status_text((ludex_status)one),
                                    ludex_status_text((ludex_status)other));
}

static void an_extension_tells_the_notation(void **state)
{
    (void)state;
    assert_ptr_equal(ludex_notation_for_path("a.b/GAMES.PGN.ZST"), ludex_notation_find("pgn"));
    assert_ptr_equal(ludex_notation_for_path("line.uci"), ludex_notation_find("movetext"));
    assert_null(ludex_notation_for_path("games.pgn/notes"));
    assert_null(ludex_notation_for_path("games.gz"));
}

static void content_tells_the_notation_or_the_candidates(void **state)
{
    (void)state;
    const ludex_notation *candidates[8];
    size_t count;
    assert_int_equal(ludex_notation_detect("3P/p\n/\n", 7, candidates, 8, &count, NULL), LUDEX_OK);
    assert_int_equal(count, 1);
    assert_string_equal(ludex_notation_name(candidates[0]), "hand");
    assert_int_equal(ludex_notation_detect("-", 1, candidates, 2, &count, NULL), LUDEX_INVALID);
    assert_int_equal(count, 2);
    /* No byte before or after the text is looked at, which a sanitizer would see. */
    char *lone = calloc(1, 1);
    assert_int_equal(ludex_notation_detect(lone, 0, candidates, 8, &count, NULL), LUDEX_INVALID);
    free(lone);
}

static void a_refused_option_is_explained_and_changes_nothing(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("pnn");
    assert_int_equal(ludex_parser_set(parser, "dialect", "2026"), LUDEX_OK);
    assert_string_equal(ludex_parser_error(parser), "");
    assert_int_equal(ludex_parser_set(parser, "dialect", "1999"), LUDEX_INVALID);
    assert_string_equal(ludex_parser_error(parser), "dialect takes 2025|2026, not \"1999\"");
    assert_int_equal(ludex_parser_set(parser, "dialect", NULL), LUDEX_INVALID);
    assert_int_equal(ludex_parser_set(parser, "merge", NULL), LUDEX_UNSUPPORTED);
    assert_int_equal(ludex_parser_set(parser, "to", "pgn"), LUDEX_INVALID);
    assert_int_equal(ludex_parser_set(parser, "strict", "maybe"), LUDEX_INVALID);
    assert_int_equal(ludex_parser_set(parser, "max-record-size", "3G"), LUDEX_INVALID);
    assert_int_equal(ludex_parser_set(parser, "max-record-size", "0"), LUDEX_INVALID);
    parse_expecting(parser, "K^", LUDEX_OK);
    ludex_parser_free(parser);
}

static void strict_and_the_size_limit_make_records_invalid(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("movetext");
    assert_int_equal(ludex_record_diagnostic_count(parse_expecting(parser, "e2-e4", LUDEX_OK)), 1);
    assert_int_equal(ludex_parser_set(parser, "strict", NULL), LUDEX_OK);
    assert_null(ludex_record_error(parse_expecting(parser, "e2-e4", LUDEX_INVALID)));
    assert_int_equal(ludex_parser_set(parser, "strict", "false"), LUDEX_OK);
    assert_int_equal(ludex_parser_set(parser, "max-record-size", "5"), LUDEX_OK);
    parse_expecting(parser, "e2-e4", LUDEX_OK);
    assert_string_equal(ludex_record_error(parse_expecting(parser, "e4 Nf6", LUDEX_INVALID))->code,
                        "record_too_large");
    ludex_parser_free(parser);
}

static void a_diagnostic_counts_characters_and_shows_no_controls(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("movetext");
    ludex_record *record = parse_expecting(parser, "e4\r\n{\xC3\xA9\x1B} Ke3", LUDEX_INVALID);
    const ludex_diagnostic *error = ludex_record_error(record);
    assert_int_equal(error->severity, LUDEX_ERROR);
    assert_int_equal(error->offset, 10);
    assert_int_equal(error->length, 3);
    assert_int_equal(error->line, 2);
    assert_int_equal(error->column, 6);
    assert_int_equal(error->width, 3);
    assert_null(strchr(error->excerpt, 0x1B));
    assert_null(ludex_record_diagnostic(record, 1));

    ludex_text text;
    assert_int_equal(ludex_write(record, LUDEX_FORM_VALUE, &text), LUDEX_INVALID);
    assert_int_equal(ludex_node_root(record), 0);
    ludex_parser_free(parser);
}

static void warnings_past_a_thousand_are_counted(void **state)
{
    (void)state;
    enum { GLYPHS = 1500 };
    char text[2 * GLYPHS + 3] = "e4";
    for (size_t i = 1; i <= GLYPHS; i++) {
        text[2 * i] = ' ';
        text[2 * i + 1] = '=';
    }
    ludex_parser *parser = new_parser("movetext");
    ludex_record *record = parse_expecting(parser, text, LUDEX_OK);
    uint64_t warnings = 0, repeats;
    assert_int_equal(ludex_record_diagnostic_count(record), 1000);
    for (size_t i = 0; i < 1000; i++) {
        assert_string_equal(ludex_record_code(record, i, &repeats), "glyph_symbol");
        assert_int_equal(ludex_record_diagnostic(record, i)->repeats, repeats);
        warnings += 1 + repeats;
    }
    assert_null(ludex_record_code(record, 1000, &repeats));
    assert_int_equal(warnings, GLYPHS);
    ludex_parser_free(parser);
}

static void the_tree_can_be_walked(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("hand");
    ludex_record *record = parse_expecting(parser, "3P2B/p", LUDEX_OK);
    ludex_node root = ludex_node_root(record), half = ludex_node_child(record, root);
    ludex_node second_item = ludex_node_next(record, ludex_node_child(record, half));
    assert_string_equal(ludex_node_kind(record, root), "hand");
    assert_text(ludex_node_text(record, half), "3P2B");
    assert_text(ludex_node_text(record, second_item), "2B");
    assert_int_equal(ludex_node_next(record, second_item), 0);
    assert_int_equal(ludex_node_child(record, 1000), 0);

    ludex_text text;
    assert_int_equal(ludex_write(record, LUDEX_FORM_CONVERTED, &text), LUDEX_UNSUPPORTED);
    assert_int_equal(ludex_write(record, LUDEX_FORM_SVG, &text), LUDEX_UNSUPPORTED);
    ludex_parser_free(parser);
}

static void *resize_counting(void *held, void *block, size_t old_size, size_t new_size)
{
    *(size_t *)held += new_size - old_size;
    if (new_size)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static void setting_an_option_again_takes_no_more_memory(void **state)
{
    (void)state;
    size_t held = 0, after_ten = 0;
    ludex_parser *parser;
    assert_int_equal(
        ludex_parser_new(&parser, ludex_notation_find("pgn"), &(ludex_allocator){resize_counting, &held}),
        LUDEX_OK);
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(ludex_parser_set(parser, "position", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"), LUDEX_OK);
        assert_int_equal(ludex_parser_set(parser, "position", "none"), LUDEX_INVALID);
        after_ten = i == 10 ? held : after_ten;
    }
    assert_int_equal(held, after_ten);
    parse_expecting(parser, "1. O-O *", LUDEX_OK);
    ludex_parser_free(parser);
    assert_int_equal(held, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_is_valid_and_has_every_general_form),
        cmocka_unit_test(a_null_text_is_invalid_in_every_notation),
        cmocka_unit_test(missing_objects_are_refused),
        cmocka_unit_test(each_status_has_words_of_its_own),
        cmocka_unit_test(an_extension_tells_the_notation),
        cmocka_unit_test(content_tells_the_notation_or_the_candidates),
        cmocka_unit_test(a_refused_option_is_explained_and_changes_nothing),
        cmocka_unit_test(strict_and_the_size_limit_make_records_invalid),
        cmocka_unit_test(a_diagnostic_counts_characters_and_shows_no_controls),
        cmocka_unit_test(warnings_past_a_thousand_are_counted),
        cmocka_unit_test(the_tree_can_be_walked),
        cmocka_unit_test(setting_an_option_again_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
