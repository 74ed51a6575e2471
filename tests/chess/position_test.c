/* Setting positions up, the state that moves keep, and comparing positions. */
#include "fixture.h"

static void variants_are_found_by_name(void **state)
{
    static const char *const names[][2] = {
        {"from position", "Standard"},    {"FischerRandom", "Chess960"},
        {"Chess 960", "Chess960"},        {"threecheck", "Three-check"},
        {"racing-kings", "Racing Kings"}, {"KingOfTheHill", "King of the Hill"},
    };
    chess_rules rules = {0};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(fen_rules_named(lx_text_of(names[i][0]), &rules));
        assert_string_equal(chess_rules_name(rules), names[i][1]);
    }
    assert_false(fen_rules_named((ludex_text){"Atomic", 4}, &rules));
    assert_false(fen_rules_named(LX_TEXT("Hordes"), &rules));
    assert_false(fen_rules_named(LX_TEXT("Horde\0"), &rules));
    assert_false(fen_rules_named(LX_TEXT(""), &rules));
}

static void every_start_is_sound(void **state)
{
    (void)state;
    for (unsigned variant = 0; variant < CHESS_VARIANT_COUNT; variant++) {
        chess_position position;
        chess_start(&position, (chess_rules){.variant = (uint8_t)variant});
        assert_null(chess_setup_fault(&position));
        assert_null(chess_variant_ending(&position));
    }
}

static void faults_depend_on_the_variant(void **state)
{
    static const char *const cases[][3] = {
        {"Standard", "8/8/8/8/8/8/8/4K3 w - -", "Black has no king"},
        {"Standard", "4k3/8/8/8/8/8/8/K3K3 w - -", "White has more than one king"},
        {"Standard", "P3k3/8/8/8/8/8/8/4K3 w - -", "a pawn stands on the eighth rank"},
        {"Standard", "4k3/8/8/8/8/8/8/P3K3 w - -", "a pawn stands on the first rank"},
        {"Standard", "4k3/8/8/8/8/8/4R3/4K3 w - -", "Black is in check, but it is White's move"},
        {"Standard", "8/8/8/8/8/8/8/3kK3 b - -", "White is in check, but it is Black's move"},
        {"Atomic", "8/8/8/8/8/8/8/3kK3 b - -", ""},
        {"Atomic", "8/8/8/8/8/8/8/4K3 b - -", ""},
        {"Atomic", "8/8/8/8/8/8/8/4K3 w - -", "Black has no king"},
        {"Antichess", "8/p7/8/8/8/8/8/K3K3 w - -", ""},
        {"Horde", "4k3/8/8/8/8/8/8/P7 w - -", ""},
        {"Horde", "4k3/8/8/8/8/8/8/P3K3 w - -", "the horde has a king"},
        {"Racing Kings", "8/8/8/8/8/8/k3P2K/8 w - -", "Racing Kings has no pawns"},
        {"Racing Kings", "8/8/8/8/8/8/k3r2K/8 w - -", "no king may be in check in Racing Kings"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        chess_position position = position_of(cases[i][0], cases[i][1]);
        const char *fault = chess_setup_fault(&position);
        assert_string_equal(fault ? fault : "", cases[i][2]);
    }
}

static void impossible_rights_are_not_granted(void **state)
{
    chess_position position = position_of("Standard", "r2k4/8/8/3pP3/8/8/8/RR2K3 w - -");
    (void)state;
    assert_false(chess_grant_castling(&position, CHESS_BLACK, 0));
    assert_false(chess_grant_castling(&position, CHESS_WHITE, 7));
    assert_false(chess_grant_castling(&position, CHESS_WHITE, 1));
    position.rules.chess960 = true;
    assert_true(chess_grant_castling(&position, CHESS_WHITE, 1));
    assert_false(chess_grant_castling(&position, CHESS_WHITE, 0));
    assert_int_equal(chess_castling_rooks(&position, CHESS_WHITE), CHESS_BIT(square_of("b1")));

    assert_false(chess_grant_en_passant(&position, square_of("c6")));
    assert_false(chess_grant_en_passant(&position, square_of("e4")));
    assert_false(chess_can_take_en_passant(&position));
    assert_true(chess_grant_en_passant(&position, square_of("d6")));
    assert_true(chess_can_take_en_passant(&position));
}

static void moves_keep_the_counters(void **state)
{
    chess_position position = position_of("Standard", NULL);
    (void)state;
    play_all(&position, "e4");
    assert_int_equal(chess_en_passant(&position), square_of("e3"));
    assert_false(chess_can_take_en_passant(&position));
    play_all(&position, "Nf6 Nc3 --");
    assert_int_equal(chess_en_passant(&position), CHESS_NO_EN_PASSANT);
    assert_int_equal(position.halfmove_clock, 3);
    assert_int_equal(position.move_number, 3);
    play_all(&position, "Nf3 Nxe4");
    assert_int_equal(position.halfmove_clock, 0);
}

static void a_promoted_piece_is_pocketed_as_a_pawn(void **state)
{
    chess_position position = position_of("Crazyhouse", "3r2k1/2n1P3/8/8/8/8/8/K7 w - -");
    (void)state;
    play_all(&position, "exd8=Q Kg7 Qe8 Nxe8");
    assert_int_equal(position.pockets[CHESS_WHITE][CHESS_ROOK], 1);
    assert_int_equal(position.pockets[CHESS_BLACK][CHESS_PAWN], 1);
    assert_int_equal(position.pockets[CHESS_BLACK][CHESS_QUEEN], 0);
    assert_int_equal(position.promoted, 0);
}

static bool lead_to_the_same(const char *first, const char *second)
{
    chess_position a = position_of("Standard", NULL), b = a;
    play_all(&a, first);
    play_all(&b, second);
    return chess_same_position(&a, &b);
}

static void positions_compare_as_for_repetition(void **state)
{
    (void)state;
    assert_true(lead_to_the_same("", "Nf3 Nf6 Ng1 Ng8"));
    assert_true(lead_to_the_same("Nf3 Nf6 d4", "d4 Nf6 Nf3"));
    assert_true(
        lead_to_the_same("e4 e5 Ke2 Nf6 Ke1 Ng8 Nf3 Nf6", "e4 e5 Nf3 Nf6 Ke2 Ng8 Rg1 Nf6 Rh1 Ng8 Ke1 Nf6"));
    assert_false(lead_to_the_same("e4 e5", "e4 e5 Ke2 Ke7 Ke1 Ke8"));
    assert_false(lead_to_the_same("e4 a6 e5 d5", "e4 d5 e5 a6"));
    assert_false(lead_to_the_same("", "--"));
}

static void paths_hold_the_squares_between_their_ends(void **state)
{
    (void)state;
    for (int from = 0; from < 64; from++) {
        for (int to = 0; to < 64; to++) {
            int files = to % 8 - from % 8, ranks = to / 8 - from / 8;
            int steps = abs(files) > abs(ranks) ? abs(files) : abs(ranks);
            bool in_line = !files || !ranks || abs(files) == abs(ranks);
            chess_squares walked = 0;
            for (int step = 1; in_line && step < steps; step++)
                walked |= CHESS_BIT(from + (to - from) / steps * step);
            assert_int_equal(chess_between((size_t)from, (size_t)to), walked);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variants_are_found_by_name),
        cmocka_unit_test(every_start_is_sound),
        cmocka_unit_test(faults_depend_on_the_variant),
        cmocka_unit_test(impossible_rights_are_not_granted),
        cmocka_unit_test(moves_keep_the_counters),
        cmocka_unit_test(a_promoted_piece_is_pocketed_as_a_pawn),
        cmocka_unit_test(positions_compare_as_for_repetition),
        cmocka_unit_test(paths_hold_the_squares_between_their_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
