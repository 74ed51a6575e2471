#include <stdio.h>

#include "support.h"

enum { ACCOUNT_ROOM = 512 };

static ludex_status note_move(void *context, const ludex_move *move)
{
    char *account = context;
    size_t length = strlen(account);
    (void)snprintf(account + length, ACCOUNT_ROOM - length, "%u %s %.*s\n", (unsigned)move->depth,
                   move->san.data, (int)strcspn(move->fen.data, " "), move->fen.data);
    return LUDEX_OK;
}

static void assert_walk(const char *game, const char *expected)
{
    char account[ACCOUNT_ROOM] = "";
    ludex_parser *parser = new_parser("sgf");
    ludex_record *record = parse_expecting(parser, game, LUDEX_OK);
    assert_int_equal(
        ludex_game_walk(record, LUDEX_WALK_POSITIONS | LUDEX_WALK_VARIATIONS, note_move, account), LUDEX_OK);
    assert_string_equal(account, expected);
    ludex_parser_free(parser);
}

static void a_variation_follows_the_move_that_it_replaces(void **state)
{
    (void)state;
    assert_walk(
        "(;SZ[7:1];B[aa](;W[ca];B[ea])(;W[da](;B[fa])(;B[ga]))(;W[]))",
        "0 B[aa] S6\n0 W[ca] S1s4\n1 W[da] S2s3\n1 B[fa] S2s1S1\n2 B[ga] S2s2S\n1 W[] S6\n0 B[ea] S1s1S2\n");
}

static void a_variation_has_only_the_setup_stones_of_its_own_path(void **state)
{
    (void)state;
    assert_walk("(;SZ[7:1](;AB[aa](;W[ca];AB[ga])(;AE[aa];W[da]))(;AW[ga](;B[ca])(;B[da])))",
                "0 W[ca] S1s3S\n1 B[ca] 2S3s\n2 B[da] 3S2s\n1 W[da] 3s3\n");
}

static void legal_moves_leave_out_suicide_and_ko(void **state)
{
    (void)state;
    ludex_text moves;
    ludex_parser *parser = new_parser("sgf");
    ludex_record *record = parse_expecting(parser, "(;SZ[7:1]AB[ba]AW[ca][ea];B[da])", LUDEX_OK);
    assert_int_equal(ludex_legal_moves(record, &moves), LUDEX_OK);
    assert_text(moves, "W[fa]\tF1\nW[ga]\tG1\nW[]\tpass\n");
    record = parse_expecting(parser, "(;SZ[3:1];B[ba])", LUDEX_OK);
    assert_int_equal(ludex_legal_moves(record, &moves), LUDEX_OK);
    assert_text(moves, "W[]\tpass\n");
    ludex_parser_free(parser);
}

static void without_the_hook_a_declared_encoding_is_in_doubt(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("sgf");
    ludex_record *record = parse_expecting(parser, "(;CA[GBK]PB[\xB9\xC5\xC1\xA6];B[pd])", LUDEX_OK);
    assert_int_equal(ludex_record_diagnostic_count(record), 1);
    assert_string_equal(ludex_record_diagnostic(record, 0)->code, "doubtful_encoding");
    ludex_parser_free(parser);
}

static void a_named_encoding_may_have_its_second_bytes_escaped(void **state)
{
    (void)state;
    ludex_text name;
    ludex_parser *parser = new_parser("sgf");
    assert_int_equal(ludex_parser_use_encodings(parser, ludex_iconv()), LUDEX_OK);
    assert_int_equal(ludex_parser_set(parser, "encoding", "Shift_JIS"), LUDEX_OK);
    ludex_record *record = parse_expecting(parser, "(;CA[GBK]PB[\x83\\]\x83\\\\];B[pd])", LUDEX_OK);
    assert_int_equal(ludex_record_diagnostic_count(record), 0);
    assert_int_equal(ludex_game_tag(record, "Black", &name), LUDEX_OK);
    assert_text(name, "ゾソ");
    ludex_parser_free(parser);
}

static ludex_status read_an_odd_game(const ludex_allocator *allocator, const void *context)
{
    const char *game = context;
    ludex_parser *parser;
    ludex_record *record = NULL;
    ludex_text text;
    ludex_status status = ludex_parser_new(&parser, ludex_notation_find("sgf"), allocator);
    if (status == LUDEX_OK)
        status = ludex_parser_use_encodings(parser, ludex_iconv());
    if (status == LUDEX_OK)
        status = ludex_parse(parser, game, strlen(game), &record);
    for (ludex_form form = LUDEX_FORM_CANONICAL; status == LUDEX_OK && form <= LUDEX_FORM_SVG; form++)
        status = ludex_write(record, form, &text);
    if (status == LUDEX_OK && (status = ludex_game_tag(record, "Black", &text)) == LUDEX_OK)
        assert_text(text, "申眞ソ");
    ludex_parser_free(parser);
    return status;
}

static void a_game_is_decoded_or_memory_runs_out(void **state)
{
    (void)state;
    fail_each_allocation(read_an_odd_game,
                         "Prose (CA[SJIS]PB[\x90\x5C\xE1\xC1\x83\x5C]RU[AGA]GameName[a\\]b];B[aa]"
                         "(;W[bb]LB[aa:x\\]])(;W[aa](;B[cc])(;B[dd])))");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_variation_follows_the_move_that_it_replaces),
        cmocka_unit_test(a_variation_has_only_the_setup_stones_of_its_own_path),
        cmocka_unit_test(legal_moves_leave_out_suicide_and_ko),
        cmocka_unit_test(without_the_hook_a_declared_encoding_is_in_doubt),
        cmocka_unit_test(a_named_encoding_may_have_its_second_bytes_escaped),
        cmocka_unit_test(a_game_is_decoded_or_memory_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
