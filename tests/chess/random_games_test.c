/* Seeded random games, in which the inline path, the general path and the move list must agree. */
#include "fixture.h"

enum { LONGEST_GAME = 200 };

static uint32_t next_random(uint32_t *seed, size_t bound)
{
    *seed = *seed * 1664525 + 1013904223;
    return (uint32_t)((uint64_t)*seed * bound >> 32);
}

static void expect_identical(const chess_position *a, const chess_position *b)
{
    assert_true(chess_same_position(a, b));
    assert_memory_equal(a->roles, b->roles, sizeof a->roles);
    assert_memory_equal(a->by_color, b->by_color, sizeof a->by_color);
    assert_int_equal(chess_en_passant(a), chess_en_passant(b));
    assert_int_equal(a->halfmove_clock, b->halfmove_clock);
    assert_int_equal(a->move_number, b->move_number);
}

static void expect_san_to_read_back(const chess_position *position, chess_move move)
{
    char san[CHESS_MOVE_TEXT_SIZE + 1];
    chess_position applied = *position, played = *position;
    san[chess_write_san(position, move, san)] = '\0';
    assert_int_equal(chess_apply(&applied, written_of(san)), move);
    assert_false(chess_capture_mark_is_wrong(written_of(san), move));
    chess_play_general(&played, move);
    expect_identical(&applied, &played);
}

static chess_written random_written(uint32_t *seed)
{
    chess_written written = CHESS_ROLE(1 + next_random(seed, 6)) | next_random(seed, 64);
    if (next_random(seed, 3) == 0)
        written |= CHESS_CAPTURE;
    if (next_random(seed, 6) == 0)
        written |= CHESS_FROM_FILE(next_random(seed, 8));
    if (next_random(seed, 12) == 0)
        written |= CHESS_FROM_RANK(next_random(seed, 8));
    return written;
}

/* Most of these guesses are illegal; any that is played must be on the list. */
static void expect_guess_to_be_judged(const chess_position *position, chess_written written,
                                      const chess_move *moves, size_t count)
{
    chess_position after = *position;
    chess_move move = chess_apply(&after, written);
    assert_int_equal(move, chess_resolve(position, written));
    if (!move) {
        expect_identical(&after, position);
        return;
    }
    size_t listed = 0;
    for (size_t i = 0; i < count; i++)
        listed += moves[i] == move;
    assert_int_equal(listed, 1);
}

static void play_random_game(chess_position position, uint32_t *seed)
{
    for (unsigned ply = 0; ply < LONGEST_GAME; ply++) {
        chess_move moves[CHESS_MAX_MOVES];
        size_t count = chess_legal_moves(&position, moves);
        assert_int_equal(chess_has_legal_move(&position), count > 0);
        for (unsigned guess = 0; guess < 20; guess++)
            expect_guess_to_be_judged(&position, random_written(seed), moves, count);
        expect_guess_to_be_judged(&position, CHESS_SHORT_CASTLE, moves, count);
        expect_guess_to_be_judged(&position, CHESS_LONG_CASTLE, moves, count);
        for (size_t i = 0; i < count; i++)
            expect_san_to_read_back(&position, moves[i]);
        if (count == 0)
            return;
        chess_play(&position, moves[next_random(seed, count)]);
        assert_null(chess_setup_fault(&position));
    }
}

static void all_paths_agree_in_every_variant(void **state)
{
    uint32_t seed = 1;
    (void)state;
    for (unsigned variant = 0; variant < CHESS_VARIANT_COUNT; variant++) {
        chess_position start;
        chess_start(&start, (chess_rules){.variant = (uint8_t)variant});
        for (unsigned game = 0; game < (variant == CHESS_STANDARD ? 60 : 6); game++)
            play_random_game(start, &seed);
    }
}

static void all_paths_agree_on_chess960_castling(void **state)
{
    uint32_t seed = 1;
    (void)state;
    for (unsigned game = 0; game < 10; game++)
        play_random_game(position_of("Chess960", "1r3kr1/ppp2ppp/8/8/8/8/PPP2PPP/1R3KR1 w KQkq -"), &seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_paths_agree_in_every_variant),
        cmocka_unit_test(all_paths_agree_on_chess960_castling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
