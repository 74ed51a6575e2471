/* Counts, tags and walks of pgn and movetext. */
#include <stdio.h>

#include "support.h"

static const char annotated[] = "[White \"A \\\"B\\\" \xE9\"][Round \"1\"][Round \"2\"][Result \"1-0\"]\n"
                                "1. e2e4!? {[%clk 0:01:02.5] bold [%eval -0.25]} {too} (1. d4 (1. c4) d5)\n"
                                "1... f5 $2 {[%eval #-3]} 2. Qh5 1-0";

typedef struct diary {
    char text[1024];
    uint64_t last_ply;
} diary;

static ludex_status note_move(void *context, const ludex_move *move)
{
    diary *notes = context;
    size_t used = strlen(notes->text);
    (void)snprintf(notes->text + used, sizeof notes->text - used, "%u:%u %s %s%s|", move->depth,
                   (unsigned)move->ply, move->san.data, move->uci.data, move->fen.data);
    return move->ply == notes->last_ply ? LUDEX_END : LUDEX_OK;
}

static void assert_walk(ludex_record *record, unsigned flags, uint64_t last_ply, const char *expected)
{
    diary notes = {.last_ply = last_ply};
    assert_int_equal(ludex_game_walk(record, flags, note_move, &notes), LUDEX_OK);
    assert_string_equal(notes.text, expected);
}

static void one_call_counts_movetext(void **state)
{
    (void)state;
    const char *text = "1. e4 {a} e5 (1... c5) 2. g1f3 $1 1-0";
    ludex_counts counts;
    assert_int_equal(ludex_movetext_count(text, strlen(text), &counts), LUDEX_OK);
    assert_true(counts.moves == 1.5 && counts.ply == 3 && counts.positions == 4);
    assert_int_equal(ludex_movetext_count("", 0, &counts), LUDEX_OK);
    assert_true(counts.ply == 0 && counts.positions == 1);
    assert_int_equal(ludex_movetext_count("e4 what", 7, &counts), LUDEX_INVALID);
    assert_int_equal(counts.positions, 0);
}

static void tags_are_decoded_and_the_last_of_a_name_counts(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("pgn");
    ludex_record *record = parse_expecting(parser, annotated, LUDEX_OK);
    ludex_text name, value;
    assert_int_equal(ludex_game_tag(record, "White", &value), LUDEX_OK);
    assert_text(value, "A \"B\" \xC3\xA9");
    assert_int_equal(ludex_game_tag(record, "Black", &value), LUDEX_END);
    assert_int_equal(ludex_game_tag_at(record, 1, &name, &value), LUDEX_OK);
    assert_text(name, "Round");
    assert_text(value, "2");
    assert_int_equal(ludex_game_tag_at(record, 3, &name, &value), LUDEX_END);
    assert_string_equal(ludex_game_result(record), "1-0");
    ludex_parser_free(parser);
}

static void a_walk_gives_canonical_moves_and_positions(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("pgn");
    ludex_record *record = parse_expecting(parser, annotated, LUDEX_OK);
    assert_walk(record, 0, 0, "0:1 e4 e2e4|0:2 f5 f7f5|0:3 Qh5+ d1h5|");
    assert_walk(record, LUDEX_WALK_VARIATIONS, 2, "0:1 e4 e2e4|1:1 d4 d2d4|2:1 c4 c2c4|1:2 d5 d7d5|");
    assert_walk(record, LUDEX_WALK_POSITIONS, 1,
                "0:1 e4 e2e4rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1|");

    assert_int_equal(ludex_parser_set(parser, "syntax-only", NULL), LUDEX_OK);
    record = parse_expecting(parser, annotated, LUDEX_OK);
    assert_walk(record, LUDEX_WALK_POSITIONS, 0, "0:1 e2e4 |0:2 f5 |0:3 Qh5 |");
    ludex_parser_free(parser);
}

static ludex_status check_notes(void *context, const ludex_move *move)
{
    (void)context;
    assert_int_equal(move->side, move->ply % 2 ? LUDEX_FIRST : LUDEX_SECOND);
    assert_int_equal(move->has_clock, move->ply == 1);
    assert_int_equal(move->has_eval, move->ply == 1);
    assert_int_equal(move->has_mate, move->ply == 2);
    assert_text(move->comment, move->ply == 1 ? "bold too" : "");
    assert_int_equal(move->nag_count, move->ply < 3);
    if (move->ply == 1)
        assert_true(move->clock == 62.5 && move->eval == -0.25 && move->nags[0] == 5);
    if (move->ply == 2)
        assert_true(move->mate == -3 && move->nags[0] == 2);
    return move->ply == 3 ? LUDEX_DAMAGED : LUDEX_OK;
}

static void a_walk_gives_notes_and_the_visitors_status(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("pgn");
    ludex_record *record = parse_expecting(parser, annotated, LUDEX_OK);
    assert_int_equal(ludex_game_walk(record, 0, check_notes, NULL), LUDEX_DAMAGED);
    ludex_parser_free(parser);
}

static void only_a_valid_game_is_a_game(void **state)
{
    (void)state;
    const char *const notations[] = {"pgn", "pnn"};
    for (size_t i = 0; i < 2; i++) {
        ludex_parser *parser = new_parser(notations[i]);
        ludex_record *record = parse_expecting(parser, i ? "K" : "1. e5 *", i ? LUDEX_OK : LUDEX_INVALID);
        ludex_counts counts;
        ludex_text text;
        assert_int_equal(ludex_game_counts(record, &counts), LUDEX_BAD_ARGUMENT);
        assert_int_equal(ludex_game_tag(record, "White", &text), LUDEX_BAD_ARGUMENT);
        assert_int_equal(ludex_game_tag_at(record, 0, &text, &text), LUDEX_BAD_ARGUMENT);
        assert_int_equal(ludex_game_walk(record, 0, check_notes, NULL), LUDEX_BAD_ARGUMENT);
        assert_null(ludex_game_result(record));
        ludex_parser_free(parser);
    }
}

static ludex_status use_a_game(const ludex_allocator *allocator, const void *context)
{
    (void)context;
    ludex_parser *parser;
    ludex_record *record;
    ludex_text name, value;
    diary notes = {.last_ply = 0};
    ludex_status status = ludex_parser_new(&parser, ludex_notation_find("pgn"), allocator);
    if (status == LUDEX_OK)
        status = ludex_parse(parser, annotated, strlen(annotated), &record);
    if (status == LUDEX_OK)
        status = ludex_game_tag_at(record, 0, &name, &value);
    if (status == LUDEX_OK)
        status = ludex_game_walk(record, LUDEX_WALK_POSITIONS | LUDEX_WALK_VARIATIONS, note_move, &notes);
    ludex_parser_free(parser);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    fail_each_allocation(use_a_game, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_call_counts_movetext),
        cmocka_unit_test(tags_are_decoded_and_the_last_of_a_name_counts),
        cmocka_unit_test(a_walk_gives_canonical_moves_and_positions),
        cmocka_unit_test(a_walk_gives_notes_and_the_visitors_status),
        cmocka_unit_test(only_a_valid_game_is_a_game),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
