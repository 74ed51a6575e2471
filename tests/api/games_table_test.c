/* Filters, tables and Arrow streams through the public API. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "games/table/arrow.h"
#include "support.h"

static const char three_games[] = "[White \"Ash\"] [WhiteElo \"2100\"] 1. e4 {[%clk 0:01:00.5] fine} e5 1-0\n"
                                  "[White \"Birch\"] 1. d4 0-1\n"
                                  "[White \"Ash\"] 1. e2e4 e7e5 *\n";
static const char after_e4[] = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -";

static ludex_filter *new_filter(const char *name, const char *value)
{
    ludex_filter *filter;
    assert_int_equal(ludex_filter_new(&filter, NULL), LUDEX_OK);
    assert_int_equal(ludex_filter_set(filter, name, value), LUDEX_OK);
    return filter;
}

static ludex_table *new_table(const char *per, const char *columns)
{
    ludex_table *table;
    assert_int_equal(ludex_table_new(&table, NULL), LUDEX_OK);
    assert_int_equal(ludex_table_set(table, "per", per), LUDEX_OK);
    assert_int_equal(ludex_table_set(table, "columns", columns), LUDEX_OK);
    return table;
}

static ludex_status pick(ludex_filter *filter, ludex_record *game, bool *admitted)
{
    ludex_verdict verdict;
    *admitted = false;
    ludex_status status = ludex_filter_test(filter, game, &verdict);
    return status == LUDEX_OK ? ludex_filter_admit(filter, &verdict, admitted) : status;
}

static void assert_picked(ludex_filter *filter, ludex_parser *parser, const char *text, ludex_status status,
                          bool expected)
{
    bool admitted;
    assert_int_equal(pick(filter, parse_expecting(parser, text, LUDEX_OK), &admitted), status);
    assert_int_equal(admitted, expected);
}

/* ---- Filters ---- */

static void a_filter_admits_new_matches_up_to_its_limit(void **state)
{
    ludex_parser *parser = new_parser("movetext");
    ludex_filter *filter = new_filter("ply", "2..");
    (void)state;
    assert_int_equal(ludex_filter_set(filter, "unique", NULL), LUDEX_OK);
    assert_int_equal(ludex_filter_set(filter, "limit", "2"), LUDEX_OK);
    assert_picked(filter, parser, "e4", LUDEX_OK, false);
    assert_picked(filter, parser, "e4 e5", LUDEX_OK, true);
    assert_picked(filter, parser, "e2e4 e7e5", LUDEX_OK, false);
    assert_picked(filter, parser, "e4 c5", LUDEX_END, true);
    assert_picked(filter, parser, "e4 c6", LUDEX_END, false);
    ludex_filter_free(filter);
    ludex_parser_free(parser);
}

static void an_unplayed_game_is_followed_as_far_as_it_is_legal(void **state)
{
    ludex_parser *parser = new_parser("movetext");
    ludex_filter *filter = new_filter("reaches", after_e4);
    (void)state;
    assert_int_equal(ludex_parser_set(parser, "syntax-only", NULL), LUDEX_OK);
    assert_picked(filter, parser, "e4 Ke3", LUDEX_OK, true);
    assert_picked(filter, parser, "Ke3 e4", LUDEX_OK, false);
    ludex_filter_free(filter);
    ludex_parser_free(parser);
}

static void a_refused_option_says_why_and_changes_nothing(void **state)
{
    ludex_parser *parser = new_parser("movetext");
    ludex_filter *filter = new_filter("ply", "1");
    ludex_table *table = new_table("ply", "san,clock");
    (void)state;
    assert_int_equal(ludex_filter_set(filter, "colour", "red"), LUDEX_UNSUPPORTED);
    assert_non_null(strstr(ludex_filter_error(filter), "there are: player, white"));
    assert_int_equal(ludex_filter_set(filter, "rating", NULL), LUDEX_INVALID);
    assert_int_equal(ludex_filter_set(filter, "result", "0-1,won"), LUDEX_INVALID);
    assert_picked(filter, parser, "e4 1-0", LUDEX_OK, true);
    assert_int_equal(ludex_filter_set(filter, "unique", "false"), LUDEX_OK);
    assert_string_equal(ludex_filter_error(filter), "");

    assert_int_equal(ludex_table_set(table, "per", "game"), LUDEX_INVALID);
    assert_non_null(strstr(ludex_table_error(table), "no column \"clock\""));
    assert_int_equal(ludex_table_set(table, "columns", "ply,nothing"), LUDEX_INVALID);
    assert_text(ludex_table_header(table), "san,clock\n");
    ludex_table_free(table);
    ludex_filter_free(filter);
    ludex_parser_free(parser);
}

static void only_valid_games_are_taken(void **state)
{
    ludex_parser *games = new_parser("movetext"), *positions = new_parser("fen");
    ludex_filter *filter = new_filter("ply", "0..");
    ludex_table *table = new_table("game", "ply");
    ludex_record *others[] = {NULL, parse_expecting(games, "e5", LUDEX_INVALID),
                              parse_expecting(positions, after_e4, LUDEX_OK)};
    ludex_verdict verdict;
    ludex_text rows;
    (void)state;
    for (size_t i = 0; i < sizeof others / sizeof(void *); i++) {
        assert_int_equal(ludex_filter_test(filter, others[i], &verdict), LUDEX_BAD_ARGUMENT);
        assert_int_equal(ludex_table_write(table, others[i], NULL, &rows), LUDEX_BAD_ARGUMENT);
    }
    assert_int_equal(ludex_parser_set(games, "syntax-only", NULL), LUDEX_OK);
    assert_int_equal(ludex_table_write(table, parse_expecting(games, "e4", LUDEX_OK), NULL, &rows),
                     LUDEX_BAD_ARGUMENT);
    ludex_table_free(table);
    ludex_filter_free(filter);
    ludex_parser_free(positions);
    ludex_parser_free(games);
}

typedef struct heap_meter {
    size_t held, most;
} heap_meter;

static void *resize_metered(void *context, void *block, size_t old_size, size_t new_size)
{
    heap_meter *meter = context;
    meter->held += new_size - old_size;
    meter->most = meter->held > meter->most ? meter->held : meter->most;
    if (new_size)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static void unique_takes_32_bytes_a_game_at_most(void **state)
{
    enum { GAMES = 100000, AT_FIRST = 32 << 10 };
    heap_meter meter = {0};
    ludex_parser *parser = new_parser("pgn");
    ludex_filter *filter;
    (void)state;
    assert_int_equal(ludex_filter_new(&filter, &(ludex_allocator){resize_metered, &meter}), LUDEX_OK);
    assert_int_equal(ludex_filter_set(filter, "unique", NULL), LUDEX_OK);
    for (unsigned i = 0; i < 2 * GAMES; i++) {
        char text[64];
        (void)snprintf(text, sizeof text, "[White \"%u\"] e4 *", i % GAMES);
        assert_picked(filter, parser, text, LUDEX_OK, i < GAMES);
        assert_true(meter.most <= AT_FIRST + 32 * (i < GAMES ? i : GAMES));
    }
    ludex_filter_free(filter);
    ludex_parser_free(parser);
}

/* ---- Tables ---- */

static void rows_are_written_in_each_format(void **state)
{
    static const char *const expected[][3] = {{"csv", "file,san,clock\n", "\"a,b\",e4,1.5\n\"a,b\",e5,\n"},
                                              {"tsv", "file\tsan\tclock\n", "a,b\te4\t1.5\na,b\te5\t\n"},
                                              {"jsonl", "",
                                               "{\"file\":\"a,b\",\"san\":\"e4\",\"clock\":1.5}\n{\"file\":"
                                               "\"a,b\",\"san\":\"e5\",\"clock\":null}\n"}};
    ludex_parser *parser = new_parser("movetext");
    ludex_table *table = new_table("ply", "file, san, clock");
    ludex_record *game = parse_expecting(parser, "e4 {[%clk 0:00:01.5]} e5", LUDEX_OK);
    (void)state;
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        ludex_text rows;
        assert_int_equal(ludex_table_set(table, "format", expected[i][0]), LUDEX_OK);
        assert_text(ludex_table_header(table), expected[i][1]);
        assert_int_equal(ludex_table_write(table, game, "a,b", &rows), LUDEX_OK);
        assert_text(rows, expected[i][2]);
    }
    ludex_table_free(table);
    ludex_parser_free(parser);
}

/* Gives one game again and again, and then `ending`. */
typedef struct repeating_feed {
    ludex_record *game;
    unsigned left, closed;
    ludex_status ending;
} repeating_feed;

static ludex_status feed_next(void *context, ludex_record **record, const char **file)
{
    repeating_feed *feed = context;
    *record = feed->game;
    *file = "games.pgn";
    return feed->left-- ? LUDEX_OK : feed->ending;
}

static const char *feed_error(void *context)
{
    (void)context;
    return "the disk is gone";
}

static void feed_close(void *context)
{
    ((repeating_feed *)context)->closed++;
}

static ludex_status open_stream(struct ArrowArrayStream *stream, const ludex_table *table,
                                repeating_feed *feed)
{
    return ludex_table_open_stream(
        stream, table, &(ludex_feed){sizeof(ludex_feed), feed, feed_next, feed_error, feed_close, NULL});
}

static void a_stream_has_typed_columns_that_outlive_it(void **state)
{
    ludex_parser *parser = new_parser("movetext");
    ludex_table *table = new_table("ply", "ply,san,clock");
    repeating_feed feed = {parse_expecting(parser, "e4 {[%clk 0:00:01.5]} Nf6", LUDEX_OK), 1, 0, LUDEX_END};
    struct ArrowArrayStream stream;
    struct ArrowSchema schema;
    struct ArrowArray batch, end;
    (void)state;
    assert_int_equal(open_stream(&stream, table, &feed), LUDEX_OK);
    assert_int_equal(stream.get_schema(&stream, &schema), 0);
    assert_int_equal(stream.get_next(&stream, &batch), 0);
    assert_int_equal(stream.get_next(&stream, &end), 0);
    assert_null(end.release);
    stream.release(&stream);
    assert_int_equal(feed.closed, 1);
    ludex_table_free(table);
    ludex_parser_free(parser);

    assert_string_equal(schema.format, "+s");
    assert_int_equal(schema.n_children, 3);
    assert_string_equal(schema.children[1]->name, "san");
    for (size_t i = 0; i < 3; i++)
        assert_int_equal(*schema.children[i]->format, "lug"[i]);
    assert_int_equal(batch.length, 2);
    assert_memory_equal(batch.children[0]->buffers[1], ((int64_t[]){1, 2}), 2 * sizeof(int64_t));
    assert_int_equal(batch.children[2]->null_count, 1);
    assert_int_equal(*(const uint8_t *)batch.children[2]->buffers[0], 1);
    assert_true(*(const double *)batch.children[2]->buffers[1] == 1.5);

    /* A consumer may move one column out, and release the rest. */
    struct ArrowArray moves = *batch.children[1];
    batch.children[1]->release = NULL;
    batch.release(&batch);
    assert_memory_equal(moves.buffers[1], ((int32_t[]){0, 2, 5}), 3 * sizeof(int32_t));
    assert_memory_equal(moves.buffers[2], "e4Nf6", 5);
    moves.release(&moves);
    schema.release(&schema);
}

static void a_batch_may_end_within_a_game_and_a_failure_comes_after_the_rows(void **state)
{
    ludex_parser *parser = new_parser("movetext");
    ludex_table *table = new_table("ply", "ply");
    repeating_feed feed = {parse_expecting(parser, "e4 e5 d4", LUDEX_OK), 30000, 0, LUDEX_IO_ERROR};
    struct ArrowArrayStream stream;
    struct ArrowArray batch;
    int64_t rows = 0;
    (void)state;
    assert_int_equal(open_stream(&stream, table, &feed), LUDEX_OK);
    while (stream.get_next(&stream, &batch) == 0) {
        assert_in_range(batch.length, 1, 65536);
        for (int64_t i = 0; i < batch.length; i++)
            assert_int_equal(((const int64_t *)batch.children[0]->buffers[1])[i], rows++ % 3 + 1);
        batch.release(&batch);
    }
    assert_int_equal(rows, 90000);
    assert_int_equal(stream.get_next(&stream, &batch), EIO);
    assert_string_equal(stream.get_last_error(&stream), "the disk is gone");
    stream.release(&stream);
    ludex_table_free(table);
    ludex_parser_free(parser);
}

static void a_stream_that_cannot_open_closes_its_feed(void **state)
{
    repeating_feed feed = {0};
    struct ArrowArrayStream stream;
    (void)state;
    assert_int_equal(open_stream(&stream, NULL, &feed), LUDEX_BAD_ARGUMENT);
    assert_null(stream.release);
    assert_int_equal(feed.closed, 1);
}

/* ---- Without memory ---- */

static ludex_status set_conditions(ludex_filter *filter)
{
    const char *const settings[][2] = {
        {"tag", "White~a"}, {"reaches", after_e4}, {"reaches", "1. e4"}, {"unique", NULL}};
    ludex_status status = ludex_filter_set(filter, "reaches", "8/8");
    status = status == LUDEX_INVALID ? LUDEX_OK : status;
    for (size_t i = 0; i < sizeof settings / sizeof *settings && status == LUDEX_OK; i++)
        status = ludex_filter_set(filter, settings[i][0], settings[i][1]);
    return status;
}

static ludex_status make_table(ludex_table **table, const ludex_allocator *allocator, const char *per)
{
    ludex_status status = ludex_table_new(table, allocator);
    if (status == LUDEX_OK && (status = ludex_table_set(*table, "columns", "nothing")) == LUDEX_INVALID)
        status = ludex_table_set(*table, "per", per);
    if (status == LUDEX_OK)
        status = ludex_table_set(*table, "columns",
                                 strcmp(per, "ply") == 0 ? "default,White" : "default,san,uci,last_fen");
    return status;
}

static ludex_status write_picked_rows(const ludex_allocator *allocator, const void *per)
{
    ludex_parser *parser = NULL;
    ludex_reader *reader = NULL;
    ludex_filter *filter = NULL;
    ludex_table *table;
    ludex_record *game;
    unsigned written = 0;
    ludex_status status = make_table(&table, allocator, per);
    if (status == LUDEX_OK && (status = ludex_filter_new(&filter, allocator)) == LUDEX_OK)
        status = set_conditions(filter);
    if (status == LUDEX_OK)
        status = ludex_parser_new(&parser, ludex_notation_find("pgn"), allocator);
    if (status == LUDEX_OK)
        status = ludex_reader_open(&reader, three_games, strlen(three_games), allocator);
    while (status == LUDEX_OK && (status = ludex_reader_next(reader, parser, &game)) == LUDEX_OK) {
        bool admitted;
        ludex_text rows;
        if ((status = pick(filter, game, &admitted)) == LUDEX_OK && admitted)
            status = ludex_table_write(table, game, "games.pgn", &rows);
        written += admitted;
    }
    ludex_reader_close(reader);
    ludex_parser_free(parser);
    ludex_filter_free(filter);
    ludex_table_free(table);
    return status == LUDEX_END && written == 1 ? LUDEX_OK : status;
}

static ludex_status drain(struct ArrowArrayStream *stream)
{
    struct ArrowSchema schema;
    struct ArrowArray batch;
    int error = stream->get_schema(stream, &schema);
    if (!error)
        schema.release(&schema);
    while (!error && !(error = stream->get_next(stream, &batch)) && batch.release)
        batch.release(&batch);
    assert_true(!error || (error == ENOMEM && *stream->get_last_error(stream)));
    stream->release(stream);
    return error ? LUDEX_NO_MEMORY : LUDEX_OK;
}

static ludex_status stream_rows(const ludex_allocator *allocator, const void *per)
{
    ludex_parser *parser = NULL;
    ludex_table *table;
    repeating_feed feed = {.left = 40, .ending = LUDEX_END};
    struct ArrowArrayStream stream;
    ludex_status status = make_table(&table, allocator, per);
    if (status == LUDEX_OK)
        status = ludex_parser_new(&parser, ludex_notation_find("pgn"), allocator);
    if (status == LUDEX_OK)
        status = ludex_parse(parser, three_games, strcspn(three_games, "\n"), &feed.game);
    if (status == LUDEX_OK) {
        if ((status = open_stream(&stream, table, &feed)) == LUDEX_OK)
            status = drain(&stream);
        assert_int_equal(feed.closed, 1);
    }
    ludex_parser_free(parser);
    ludex_table_free(table);
    return status;
}

static ludex_status edit_game(const ludex_allocator *allocator, const void *openings)
{
    const char *const settings[][2] = {
        {"strip", "clocks"}, {"set-tag", "Event=Open"}, {"fix-results", NULL}, {"openings", openings}};
    ludex_editor *editor;
    ludex_parser *parser = NULL;
    ludex_record *game;
    ludex_text text;
    ludex_status status = ludex_editor_new(&editor, allocator);
    for (size_t i = 0; i < sizeof settings / sizeof *settings && status == LUDEX_OK; i++)
        status = ludex_editor_set(editor, settings[i][0], settings[i][1]);
    if (status == LUDEX_OK &&
        (status = ludex_parser_new(&parser, ludex_notation_find("pgn"), allocator)) == LUDEX_OK)
        status = ludex_parse(parser, three_games, strcspn(three_games, "\n"), &game);
    if (status == LUDEX_OK && (status = ludex_editor_write(editor, game, &text)) == LUDEX_OK) {
        assert_non_null(strstr(text.data, "[ECO \"B00\"]"));
        assert_non_null(strstr(text.data, "1. e4 {fine} 1... e5 1-0"));
        /* The record stays as it was read. */
        assert_int_equal(ludex_game_tag(game, "Event", &text), LUDEX_END);
        status = ludex_legal_moves(game, &text);
    }
    ludex_parser_free(parser);
    ludex_editor_free(editor);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    fail_each_allocation(write_picked_rows, "game");
    fail_each_allocation(write_picked_rows, "ply");
    fail_each_allocation(stream_rows, "game");
    fail_each_allocation(stream_rows, "ply");
    fail_each_allocation(edit_game, "B00\tKing's Pawn\t1. e4");
    fail_each_allocation(edit_game, "[ECO \"B00\"] 1. e4 *");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_filter_admits_new_matches_up_to_its_limit),
        cmocka_unit_test(an_unplayed_game_is_followed_as_far_as_it_is_legal),
        cmocka_unit_test(a_refused_option_says_why_and_changes_nothing),
        cmocka_unit_test(only_valid_games_are_taken),
        cmocka_unit_test(unique_takes_32_bytes_a_game_at_most),
        cmocka_unit_test(rows_are_written_in_each_format),
        cmocka_unit_test(a_stream_has_typed_columns_that_outlive_it),
        cmocka_unit_test(a_batch_may_end_within_a_game_and_a_failure_comes_after_the_rows),
        cmocka_unit_test(a_stream_that_cannot_open_closes_its_feed),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
