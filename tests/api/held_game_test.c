/* A game that a program holds, and a merger: what only C sees of them. */
#include "support.h"

static const struct sample {
    const char *notation, *text, *move;
} samples[] = {
    {"pgn", "[White \"Ash\"] {First} 1. e4! {Best [%clk 0:01:00]} (1. d4 d5) e5 1-0", "c4"},
    {"pgn", "", "c4"},
    {"kif", "先手：Ann\n1 ７六歩(77)\n*note\n2 投了\n変化：1手\n1 ２六歩(27)\n", "１六歩(17)"},
    {"kif", "", "1g1f"},
    {"sgf", "(;SZ[9]RU[Chinese]C[First];B[aa]C[Best](;W[bb])(;AB[cc];W[dd]))", "E5"},
    {"sgf", "", "pd"},
    {"gib", "\\HS \\[GAMEBLACKNAME=Ash\\] \\HE \\GS STO 0 2 1 16 2 \\GE", "dd"},
};

static ludex_status play(ludex_game *game, ludex_game_node node, const char *move, ludex_game_node *child)
{
    return ludex_game_play(game, node, move, strlen(move), child);
}

static ludex_game *read_game(const char *notation, const char *text)
{
    ludex_game *game;
    assert_int_equal(ludex_game_new(&game, ludex_notation_find(notation), NULL), LUDEX_OK);
    assert_int_equal(ludex_game_read(game, text, strlen(text)), LUDEX_OK);
    return game;
}

static ludex_status use_every_call(ludex_game *game, const char *move)
{
    ludex_game_node node;
    ludex_move told;
    ludex_text text;
    const char *word;
    ludex_status status = play(game, ludex_game_root(game), move, &node);
    status = status ? status : ludex_game_promote(game, node);
    status = status ? status : ludex_game_set_comment(game, node, "New", 3);
    status = status ? status : ludex_game_set_comment(game, ludex_game_root(game), "Start", 5);
    status = status ? status : ludex_game_set_tag(game, "Event", "Club", 4);
    status = status ? status : ludex_game_set_result(game, "0-1");
    status = status ? status : ludex_game_describe(game, node, LUDEX_WALK_POSITIONS, &told);
    status = status ? status : ludex_game_ending(game, node, &word);
    status = status ? status : ludex_game_legal_moves(game, node, &text);
    status = status ? status : ludex_game_draw(game, node, &text);
    status = status ? status : ludex_game_at(game, move, strlen(move), &node);
    status = status ? status : ludex_game_write(game, NULL, &text);
    if (status == LUDEX_OK)
        assert_true(strstr(text.data, "New") && strstr(text.data, "Start") && strstr(text.data, "Club"));
    if (status == LUDEX_OK && (status = play(game, node, "x", &node)) == LUDEX_INVALID)
        return LUDEX_OK;
    return status;
}

static ludex_status hold_and_change(const ludex_allocator *allocator, const void *context)
{
    const struct sample *sample = context;
    ludex_game *game;
    ludex_status status = ludex_game_new(&game, ludex_notation_find(sample->notation), allocator);
    status = status ? status : ludex_game_read(game, sample->text, strlen(sample->text));
    /* After a refusal the game can be used again. */
    if (status == LUDEX_OK && (status = use_every_call(game, sample->move)) == LUDEX_NO_MEMORY)
        assert_true(ludex_game_has(game, ludex_game_end(game)));
    ludex_game_free(game);
    return status;
}

static ludex_status merge_and_split(const ludex_allocator *allocator, const void *context)
{
    const struct sample *sample = context;
    ludex_parser *parser;
    ludex_merger *merger = NULL;
    ludex_editor *editor = NULL;
    ludex_game *game = NULL;
    ludex_record *record;
    ludex_text text;
    ludex_status status = ludex_parser_new(&parser, ludex_notation_find(sample->notation), allocator);
    status = status ? status : ludex_parse(parser, sample->text, strlen(sample->text), &record);
    status = status ? status : ludex_game_open(&game, record);
    status = status ? status : ludex_editor_new(&editor, allocator);
    status = status ? status : ludex_editor_set(editor, "lines", NULL);
    status = status ? status : ludex_editor_write(editor, record, &text);
    status = status ? status : ludex_merger_new(&merger, allocator);
    status = status ? status : ludex_merger_set(merger, "counts", NULL);
    status = status ? status : ludex_merger_add(merger, record);
    status = status ? status : ludex_merger_add(merger, record);
    status = status ? status : ludex_merger_next(merger, NULL, &text);
    if (status == LUDEX_OK) {
        assert_non_null(strstr(text.data, "2 games"));
        assert_int_equal(ludex_merger_next(merger, NULL, &text), LUDEX_END);
    }
    ludex_game_free(game);
    ludex_merger_free(merger);
    ludex_editor_free(editor);
    ludex_parser_free(parser);
    return status;
}

static void a_refused_allocation_is_a_status(void **state)
{
    (void)state;
    for (const struct sample *each = samples; each < samples + sizeof samples / sizeof *samples; each++) {
        fail_each_allocation(hold_and_change, each);
        if (*each->text && strcmp(each->notation, "gib") != 0)
            fail_each_allocation(merge_and_split, each);
    }
}

static void a_removed_node_stays_invalid_when_its_place_is_taken(void **state)
{
    (void)state;
    ludex_game *game = read_game("pgn", "1. e4 e5 *");
    ludex_game_node root = ludex_game_root(game), first = ludex_game_child(game, root),
                    end = ludex_game_end(game), other;
    assert_int_equal(ludex_game_remove(game, first), LUDEX_OK);
    assert_int_equal(play(game, root, "d4", &other), LUDEX_OK);
    assert_int_equal(play(game, other, "d5", &other), LUDEX_OK);
    assert_false(ludex_game_has(game, first) || ludex_game_has(game, end) || ludex_game_has(game, 0));
    assert_int_equal(play(game, first, "e5", &other), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_game_parent(game, end), 0);
    assert_int_equal(ludex_game_remove(game, root), LUDEX_INVALID);
    ludex_game_free(game);
}

static void a_game_outlives_its_record_and_keeps_its_options(void **state)
{
    (void)state;
    ludex_parser *parser = new_parser("pgn");
    ludex_game *game;
    ludex_game_node node;
    ludex_text text;
    assert_int_equal(ludex_parser_set(parser, "letters", "de"), LUDEX_OK);
    assert_int_equal(ludex_game_open(&game, parse_expecting(parser, "1. Sf3 *", LUDEX_OK)), LUDEX_OK);
    ludex_parser_free(parser);
    assert_int_equal(play(game, ludex_game_end(game), "Sc6", &node), LUDEX_OK);
    assert_int_equal(ludex_game_set_comment(game, node, "So", 2), LUDEX_OK);
    assert_int_equal(ludex_game_write(game, "movetext", &text), LUDEX_OK);
    assert_text(text, "1. Nf3 Nc6 {So} *");
    ludex_game_free(game);
}

static void an_error_lasts_until_the_next_call(void **state)
{
    (void)state;
    ludex_game *game;
    ludex_game_node node;
    assert_int_equal(ludex_game_new(&game, ludex_notation_find("pgn"), NULL), LUDEX_OK);
    assert_int_equal(ludex_game_root(game), 0);
    assert_int_equal(ludex_game_set(game, "size", "9"), LUDEX_UNSUPPORTED);
    assert_int_equal(ludex_game_read(game, "1. e4\nKe2", 9), LUDEX_INVALID);
    assert_int_equal(ludex_game_error(game)->line, 2);
    assert_int_equal(ludex_game_read(game, "1. e4", 5), LUDEX_OK);
    assert_int_equal(ludex_game_read(game, "1. d4", 5), LUDEX_BAD_ARGUMENT);
    assert_int_equal(ludex_game_at(game, "1. e4 c5", 8, &node), LUDEX_INVALID);
    assert_string_equal(ludex_game_error(game)->code, "no_such_line");
    assert_int_equal(ludex_game_error(game)->offset, 6);
    assert_int_equal(ludex_game_at(game, "1.e4", 4, &node), LUDEX_OK);
    assert_null(ludex_game_error(game));
    ludex_game_free(game);
}

static void *resize_and_count(void *context, void *block, size_t old_size, size_t new_size)
{
    *(size_t *)context += new_size - old_size;
    return new_size ? test_realloc(block, new_size) : (test_free(block), NULL);
}

static void a_million_nodes_fit_in_100_megabytes_and_are_written(void **state)
{
    (void)state;
    static const char *const cycle[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    size_t held = 0;
    ludex_game *game;
    ludex_text text;
    assert_int_equal(
        ludex_game_new(&game, ludex_notation_find("pgn"), &(ludex_allocator){resize_and_count, &held}),
        LUDEX_OK);
    assert_int_equal(ludex_game_read(game, NULL, 0), LUDEX_OK);
    ludex_game_node node = ludex_game_root(game);
    for (size_t i = 0; i < 1000000; i++)
        assert_int_equal(play(game, node, cycle[i % 4], &node), LUDEX_OK);
    assert_in_range(held, 1, 100000000);
    assert_int_equal(ludex_game_write(game, NULL, &text), LUDEX_OK);
    assert_non_null(strstr(text.data, "500000. Ng1"));
    ludex_game_free(game);
    assert_int_equal(held, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_allocation_is_a_status),
        cmocka_unit_test(a_removed_node_stays_invalid_when_its_place_is_taken),
        cmocka_unit_test(a_game_outlives_its_record_and_keeps_its_options),
        cmocka_unit_test(an_error_lasts_until_the_next_call),
        cmocka_unit_test(a_million_nodes_fit_in_100_megabytes_and_are_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
