/* Splitting games into files, through the public API. Each test runs in an empty folder. */
#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support.h"

static int enter_folder(void **state)
{
    char folder[] = "ludex-split-XXXXXX";
    const char *temporary = getenv("TMPDIR");
    if (chdir(temporary ? temporary : "/tmp") != 0 || !mkdtemp(folder) || !(*state = strdup(folder)))
        return -1;
    return chdir(folder);
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about;
    (void)kind;
    (void)place;
    return remove(path);
}

static int leave_folder(void **state)
{
    int failed = chdir("..") || nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

/* Hidden ones too. */
static size_t count_files(void)
{
    DIR *folder = opendir(".");
    size_t count = 0;
    assert_non_null(folder);
    while (readdir(folder))
        count++;
    closedir(folder);
    return count - 2;
}

static void assert_file(const char *path, const char *expected)
{
    ludex_reader *reader;
    ludex_text text;
    assert_int_equal(ludex_reader_open_file(&reader, path, NULL), LUDEX_OK);
    assert_int_equal(ludex_reader_peek(reader, SIZE_MAX, &text), LUDEX_OK);
    assert_text(text, expected);
    ludex_reader_close(reader);
}

static ludex_splitter *new_splitter(const char *path_template, uint64_t size)
{
    ludex_splitter *splitter;
    assert_int_equal(ludex_splitter_new(&splitter, NULL), LUDEX_OK);
    assert_int_equal(ludex_splitter_begin(splitter, path_template, size), LUDEX_OK);
    return splitter;
}

static ludex_status add(ludex_splitter *splitter, const char *notation, const char *game)
{
    ludex_parser *parser = new_parser(notation);
    ludex_status status = ludex_splitter_add(splitter, parse_expecting(parser, game, LUDEX_OK), NULL, NULL);
    ludex_parser_free(parser);
    return status;
}

static void files_take_their_places_at_the_end(void **state)
{
    ludex_splitter *splitter = new_splitter("{White}-{n}.pgn", 2);
    uint64_t games;
    (void)state;
    assert_true(ludex_splitter_needs_rules(splitter));
    assert_int_equal(add(splitter, "pgn", "[White \"Ash\"] e4 *"), LUDEX_OK);
    assert_int_equal(add(splitter, "pgn", "[White \"Elm\"] d4 *"), LUDEX_OK);
    assert_int_equal(add(splitter, "pgn", "[White \"Ash\"] c4 *"), LUDEX_OK);
    assert_int_equal(add(splitter, "pgn", "[White \"Ash\"] b4 *"), LUDEX_OK);
    assert_int_equal(add(splitter, "sgf", "(;PW[Ash])"), LUDEX_UNSUPPORTED);
    assert_non_null(strstr(ludex_splitter_error(splitter), "one file cannot hold both"));
    assert_int_not_equal(access("Ash-1.pgn", F_OK), 0);
    assert_int_equal(ludex_splitter_finish(splitter), LUDEX_OK);
    assert_int_equal(add(splitter, "pgn", "e4 *"), LUDEX_BAD_ARGUMENT);

    assert_string_equal(ludex_splitter_file(splitter, 0, &games), "Ash-1.pgn");
    assert_int_equal(games, 2);
    assert_string_equal(ludex_splitter_file(splitter, 2, &games), "Ash-2.pgn");
    assert_null(ludex_splitter_file(splitter, 3, &games));
    ludex_splitter_free(splitter);
    assert_int_equal(count_files(), 3);
    assert_file("Ash-1.pgn", "[White \"Ash\"] e4 *\n\n[White \"Ash\"] c4 *\n\n");
}

static void an_unfinished_splitter_leaves_nothing(void **state)
{
    ludex_splitter *freed = new_splitter("{n}.pgn", 1), *abandoned = new_splitter("{n}.pgn", 1);
    (void)state;
    assert_false(ludex_splitter_needs_rules(freed));
    assert_int_equal(add(freed, "pgn", "e4 *"), LUDEX_OK);
    assert_int_equal(add(abandoned, "pgn", "e4 *"), LUDEX_OK);
    assert_int_equal(count_files(), 2);
    ludex_splitter_free(freed);
    ludex_splitter_abandon(abandoned);
    assert_int_equal(count_files(), 0);
    assert_int_equal(ludex_splitter_finish(abandoned), LUDEX_IO_ERROR);
    ludex_splitter_free(abandoned);
    assert_int_equal(count_files(), 0);
}

static void a_protected_file_fails_the_whole_split(void **state)
{
    ludex_splitter *splitter = new_splitter("{n}.pgn", 1);
    (void)state;
    assert_int_equal(ludex_splitter_protect(splitter, "./2.pgn"), LUDEX_OK);
    assert_int_equal(add(splitter, "pgn", "e4 *"), LUDEX_OK);
    assert_int_equal(add(splitter, "pgn", "d4 *"), LUDEX_IO_ERROR);
    assert_int_equal(ludex_splitter_finish(splitter), LUDEX_IO_ERROR);
    assert_non_null(strstr(ludex_splitter_error(splitter), "2.pgn"));
    ludex_splitter_free(splitter);
    assert_int_equal(count_files(), 0);
}

static void a_refused_template_can_be_replaced(void **state)
{
    ludex_splitter *splitter;
    (void)state;
    assert_int_equal(ludex_splitter_new(&splitter, NULL), LUDEX_OK);
    assert_int_equal(add(splitter, "pgn", "e4 *"), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_splitter_begin(splitter, "{White}/{Wight}", 0), LUDEX_INVALID);
    assert_non_null(strstr(ludex_splitter_error(splitter), "at character 10"));
    assert_int_equal(ludex_splitter_begin(splitter, "{White}", 5), LUDEX_INVALID);
    assert_int_equal(ludex_splitter_begin(splitter, "{White}", 0), LUDEX_OK);
    assert_string_equal(ludex_splitter_error(splitter), "");
    assert_int_equal(ludex_splitter_begin(splitter, "{Black}", 0), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_splitter_add(splitter, NULL, NULL, NULL), LUDEX_BAD_ARGUMENT);
    ludex_splitter_free(splitter);
    assert_int_equal(ludex_splitter_finish(NULL), LUDEX_BAD_ARGUMENT);
    ludex_splitter_free(NULL);
}

static ludex_status split_edited_games(const ludex_allocator *allocator, const void *editor)
{
    ludex_splitter *splitter;
    ludex_parser *parser = new_parser("movetext");
    ludex_status status = ludex_splitter_new(&splitter, allocator);
    if (status == LUDEX_OK)
        status = ludex_splitter_begin(splitter, "{result}.san", 0);
    if (status == LUDEX_OK)
        status = ludex_splitter_protect(splitter, "other.san");
    for (int i = 0; status == LUDEX_OK && i < 2; i++)
        status =
            ludex_splitter_add(splitter, parse_expecting(parser, "e4 {Best} 1-0", LUDEX_OK), NULL, editor);
    if (status == LUDEX_OK)
        status = ludex_splitter_finish(splitter);
    ludex_splitter_free(splitter);
    ludex_parser_free(parser);
    assert_int_equal(count_files(), status == LUDEX_OK);
    return status;
}

static void a_refused_allocation_leaves_no_file(void **state)
{
    ludex_editor *editor;
    (void)state;
    assert_int_equal(ludex_editor_new(&editor, NULL), LUDEX_OK);
    assert_int_equal(ludex_editor_set(editor, "strip", "comments"), LUDEX_OK);
    fail_each_allocation(split_edited_games, editor);
    assert_file("1-0.san", "1. e4 1-0\n1. e4 1-0\n");
    ludex_editor_free(editor);
}

static void a_table_gives_bare_values(void **state)
{
    static const char expected[] = "=\"A\", B\0\0"
                                   "0.5";
    ludex_parser *parser = new_parser("pgn");
    ludex_table *table;
    ludex_text values;
    (void)state;
    assert_int_equal(ludex_table_new(&table, NULL), LUDEX_OK);
    assert_int_equal(ludex_table_set(table, "columns", "White,Black,moves"), LUDEX_OK);
    ludex_record *game = parse_expecting(parser, "[White \"=\\\"A\\\", B\"] e4 *", LUDEX_OK);
    assert_int_equal(ludex_table_values(table, game, NULL, &values), LUDEX_OK);
    assert_int_equal(values.length, sizeof expected);
    assert_memory_equal(values.data, expected, sizeof expected);
    ludex_table_free(table);
    ludex_parser_free(parser);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(files_take_their_places_at_the_end),     IN_FOLDER(an_unfinished_splitter_leaves_nothing),
        IN_FOLDER(a_protected_file_fails_the_whole_split), IN_FOLDER(a_refused_template_can_be_replaced),
        IN_FOLDER(a_refused_allocation_leaves_no_file),    cmocka_unit_test(a_table_gives_bare_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
