/* Readers over memory, a caller's source and files. */
#include <errno.h>

#include "support.h"

typedef struct fixture {
    ludex_parser *parser;
    ludex_reader *reader;
} fixture;

static fixture open_text(const char *notation, const char *text, size_t length)
{
    fixture opened = {.parser = new_parser(notation)};
    assert_int_equal(ludex_reader_open(&opened.reader, text, length, NULL), LUDEX_OK);
    return opened;
}

static ludex_record *expect_record(fixture *input, const char *text, uint64_t line, uint64_t offset)
{
    ludex_record *record;
    assert_int_equal(ludex_reader_next(input->reader, input->parser, &record), LUDEX_OK);
    assert_text(ludex_record_text(record), text);
    assert_int_equal(ludex_record_line(record), line);
    assert_int_equal(ludex_record_offset(record), offset);
    return record;
}

static void expect_end(fixture *input, ludex_status status, const char *words)
{
    ludex_record *record;
    assert_int_equal(ludex_reader_next(input->reader, input->parser, &record), status);
    assert_null(record);
    assert_string_equal(ludex_reader_error(input->reader), words);
    ludex_reader_close(input->reader);
    ludex_parser_free(input->parser);
}

static void records_know_their_place_whatever_ends_the_lines(void **state)
{
    (void)state;
    const char *text = "\xEF\xBB\xBF K \r\n\r\n++\r+r\n\nQ";
    fixture input = open_text("pnn", text, strlen(text));
    assert_true(ludex_record_is_valid(expect_record(&input, "K", 1, 4)));
    assert_false(ludex_record_is_valid(expect_record(&input, "++", 3, 10)));
    assert_int_equal(ludex_record_number(expect_record(&input, "+r", 4, 13)), 3);
    expect_record(&input, "Q", 6, 17);
    expect_end(&input, LUDEX_END, "");
}

static void utf16_is_decoded_and_its_damage_replaced(void **state)
{
    (void)state;
    /* A pair of surrogates, a lone one, and half a unit. */
    static const char text[] = "\xFE\xFF\xD8\x3D\xDE\x00\0\n\xDC\x00\0\n\0K\0";
    fixture input = open_text("pnn", text, sizeof text - 1);
    expect_record(&input, "\xF0\x9F\x98\x80", 1, 3);
    expect_record(&input, "\xEF\xBF\xBD", 2, 8);
    expect_record(&input, "K\xEF\xBF\xBD", 3, 12);
    expect_end(&input, LUDEX_END, "");
}

static void peeking_consumes_nothing(void **state)
{
    (void)state;
    fixture input = open_text("pnn", "K\nq\n", 4);
    ludex_text head;
    assert_int_equal(ludex_reader_peek(input.reader, 1000, &head), LUDEX_OK);
    assert_text(head, "K\nq\n");
    expect_record(&input, "K", 1, 0);
    expect_record(&input, "q", 2, 2);
    expect_end(&input, LUDEX_END, "");
}

static void a_range_starts_and_ends_at_cuts(void **state)
{
    (void)state;
    const ludex_notation *hand = ludex_notation_find("hand");
    fixture input = open_text("hand", "2P/\n3P/\n4P/\n5P/\n", 16);
    assert_int_equal(ludex_reader_set_range(input.reader, hand, 1, 9), LUDEX_OK);
    expect_record(&input, "3P/", 1, 4);
    assert_int_equal(ludex_reader_set_range(input.reader, hand, 0, 4), LUDEX_BAD_ARGUMENT);
    expect_record(&input, "4P/", 2, 8);
    ludex_record *record;
    assert_int_equal(ludex_reader_next(input.reader, input.parser, &record), LUDEX_END);
    ludex_reader_close(input.reader);
    ludex_parser_free(input.parser);
}

static void add_length(void *context, ludex_text part)
{
    *(size_t *)context += part.length;
}

static void an_oversized_record_is_handed_over_in_parts(void **state)
{
    (void)state;
    size_t kept = 0;
    fixture input = open_text("hand", "P/\nPPPPPPPP/\n/p", 15);
    assert_int_equal(ludex_parser_set(input.parser, "max-record-size", "4"), LUDEX_OK);
    ludex_reader_keep_oversized(input.reader, add_length, &kept);
    expect_record(&input, "P/", 1, 0);
    assert_string_equal(ludex_record_error(expect_record(&input, "", 2, 3))->code, "record_too_large");
    assert_int_equal(kept, 9);
    expect_record(&input, "/p", 3, 13);
    expect_end(&input, LUDEX_END, "");
}

typedef struct failing_stream {
    const char *rest;
    int closings;
} failing_stream;

static ludex_status read_a_byte_or_fail(void *context, char *buffer, size_t capacity, size_t *length)
{
    failing_stream *stream = context;
    assert_true(capacity > 0);
    if (!*stream->rest)
        return LUDEX_IO_ERROR;
    *buffer = *stream->rest++;
    *length = 1;
    return LUDEX_OK;
}

static const char *blame_the_cable(void *context)
{
    (void)context;
    return "the cable is loose";
}

static void count_closing(void *context)
{
    ((failing_stream *)context)->closings++;
}

static void a_failing_source_gives_its_whole_records_first(void **state)
{
    (void)state;
    failing_stream stream = {"P/\n/p\n2P/", 0};
    ludex_source source = {
        sizeof source, &stream, read_a_byte_or_fail, NULL, blame_the_cable, count_closing, NULL, NULL,
        NULL,          NULL};
    fixture input = {.parser = new_parser("hand")};
    assert_int_equal(ludex_reader_open_source(&input.reader, &source, NULL), LUDEX_OK);
    expect_record(&input, "P/", 1, 0);
    expect_record(&input, "/p", 2, 3);
    expect_end(&input, LUDEX_IO_ERROR, "the cable is loose");
    assert_int_equal(stream.closings, 1);

    source.read = NULL;
    assert_int_equal(ludex_reader_open_source(&input.reader, &source, NULL), LUDEX_BAD_ARGUMENT);
    assert_int_equal(stream.closings, 2);
}

typedef struct dry_stream {
    ludex_text text;
    bool has_a_byte;
} dry_stream;

static ludex_status read_a_byte_if_any(void *context, char *buffer, size_t capacity, size_t *length)
{
    dry_stream *stream = context;
    (void)capacity;
    if (!stream->has_a_byte)
        return LUDEX_AGAIN;
    stream->has_a_byte = false;
    *length = stream->text.length > 0;
    *buffer = *stream->text.data;
    stream->text = (ludex_text){stream->text.data + *length, stream->text.length - *length};
    return LUDEX_OK;
}

static void a_source_that_runs_dry_is_asked_again(void **state)
{
    (void)state;
    static const char utf16[] = "\xFF\xFE+\0K\0\n\0r\0";
    dry_stream stream = {{utf16, sizeof utf16 - 1}, false};
    ludex_source source = {.size = sizeof source, .context = &stream, .read = read_a_byte_if_any};
    fixture input = {.parser = new_parser("pnn")};
    assert_int_equal(ludex_reader_open_source(&input.reader, &source, NULL), LUDEX_OK);
    const char *expected[] = {"+K", "r"};
    const size_t bytes_left[] = {2, 0};
    for (int i = 0; i < 2; i++) {
        ludex_record *record;
        while (ludex_reader_next(input.reader, input.parser, &record) == LUDEX_AGAIN)
            stream.has_a_byte = true;
        assert_text(ludex_record_text(record), expected[i]);
        assert_int_equal(stream.text.length, bytes_left[i]);
    }
    expect_end(&input, LUDEX_END, "");
}

static void a_file_is_read_or_says_why_not(void **state)
{
    (void)state;
    fixture input = {.parser = new_parser("pgn")};
    assert_int_equal(ludex_reader_open_file(&input.reader, "examples/none.pgn", NULL), LUDEX_IO_ERROR);
    assert_int_equal(errno, ENOENT);
    assert_null(input.reader);

    assert_int_equal(ludex_reader_open_file(&input.reader, "examples/games.pgn", NULL), LUDEX_OK);
    for (int i = 0; i < 3; i++) {
        ludex_record *record;
        assert_int_equal(ludex_reader_next(input.reader, input.parser, &record), LUDEX_OK);
        assert_true(ludex_record_is_valid(record));
    }
    expect_end(&input, LUDEX_END, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(records_know_their_place_whatever_ends_the_lines),
        cmocka_unit_test(utf16_is_decoded_and_its_damage_replaced),
        cmocka_unit_test(peeking_consumes_nothing),
        cmocka_unit_test(a_range_starts_and_ends_at_cuts),
        cmocka_unit_test(an_oversized_record_is_handed_over_in_parts),
        cmocka_unit_test(a_failing_source_gives_its_whole_records_first),
        cmocka_unit_test(a_source_that_runs_dry_is_asked_again),
        cmocka_unit_test(a_file_is_read_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
