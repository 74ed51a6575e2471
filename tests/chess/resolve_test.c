/* What each written form means, and what is said of one that means nothing. */
#include "fixture.h"

typedef struct {
    const char *variant, *fen, *before, *written, *expected;
} move_case;

#define STANDARD "Standard"
#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"
#define PROMOTES "3r2k1/4P3/8/8/8/8/8/K7 w - -"

static chess_position position_before(const move_case *test)
{
    chess_position position = position_of(test->variant, test->fen);
    play_all(&position, test->before);
    return position;
}

static void forms_resolve_to_canonical_san_and_uci(void **state)
{
    static const move_case cases[] = {
        {STANDARD, NULL, "", "e4", "e4 e2e4"},
        {STANDARD, NULL, "", "Pe4", "e4 e2e4"},
        {STANDARD, NULL, "", "e2e4", "e4 e2e4"},
        {STANDARD, NULL, "", "g1f3", "Nf3 g1f3"},
        {STANDARD, NULL, "", "Ngf3", "Nf3 g1f3"},
        {STANDARD, NULL, "", "Nxf3", "Nf3 g1f3"},
        {STANDARD, NULL, "", "--", "-- 0000"},
        {STANDARD, NULL, "e4 d5", "ed5", "exd5 e4d5"},
        {STANDARD, NULL, "e4 d5", "ed", "exd5 e4d5"},
        {STANDARD, NULL, "e4 d5", "xd5", "exd5 e4d5"},
        {STANDARD, NULL, "e4 a6 e5 d5", "exd6", "exd6 e5d6"},
        {STANDARD, NULL, "e4 d5", "bb5", "Bb5+ f1b5"},
        {STANDARD, NULL, "e4 e5 b4 a6", "bb5", "b5 b4b5"},
        {STANDARD, NULL, "e3 d5 c4 dxc4", "bxc4", "Bxc4 f1c4"},
        {STANDARD, NULL, "f3 e5 g4", "Qh4", "Qh4# d8h4"},
        {STANDARD, NULL, "d4 d5 Nf3 Nf6", "Nbd2", "Nbd2 b1d2"},
        {STANDARD, "4k3/8/8/8/1b6/2N5/8/4K1N1 w - -", "", "Ne2", "Ne2 g1e2"},
        {STANDARD, "7k/8/8/R7/8/8/8/R3K3 w - -", "", "Ra1a3", "R1a3 a1a3"},
        {STANDARD, "8/7k/8/8/8/Q7/8/Q1Q1K3 w - -", "", "a1b2", "Qa1b2 a1b2"},
        {STANDARD, "7k/8/8/8/8/8/8/R3K2R b - -", "Kg8", "Rd1", "Rd1 a1d1"},
        {STANDARD, PROMOTES, "", "exd8=Q", "exd8=Q+ e7d8q"},
        {STANDARD, PROMOTES, "", "e7e8=n", "e8=N e7e8n"},
        {STANDARD, CASTLES, "", "O-O", "O-O e1g1"},
        {STANDARD, CASTLES, "", "e1g1", "O-O e1g1"},
        {STANDARD, CASTLES, "", "e1h1", "O-O e1g1"},
        {STANDARD, CASTLES, "Rb1", "e8c8", "O-O-O e8c8"},
        {"Chess960", "4k3/8/8/8/8/8/8/5KR1 w G -", "", "f1g1", "O-O f1g1"},
        {"Chess960", "4k3/8/8/8/8/8/8/5K1R w H -", "", "f1g1", "Kg1 f1g1"},
        {"Chess960", "4k3/8/8/8/8/8/8/1RK5 w B -", "", "O-O-O", "O-O-O c1b1"},
        {"Crazyhouse", NULL, "e4 d5 exd5 Qxd5", "@e4", "P@e4 P@e4"},
        {"Crazyhouse", "6k1/5ppp/8/8/8/8/8/R3K3[n] w - -", "", "Ra8", "Ra8+ a1a8"},
        {"Three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3", "", "Ra8", "Ra8# a1a8"},
        {"Atomic", NULL, "Nf3 a6 Ne5 a5", "Nxf7", "Nxf7# e5f7"},
        {"Antichess", PROMOTES, "", "exd8=K", "exd8=K e7d8k"},
        {"Horde", "4k3/8/8/8/8/8/8/P7 w - -", "", "a3", "a3 a1a3"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        chess_position before = position_before(&cases[i]), after = before;
        chess_move move = chess_apply(&after, written_of(cases[i].written));
        char text[2 * CHESS_MOVE_TEXT_SIZE + 2];
        if (!move)
            fail_msg("%s was refused", cases[i].written);
        size_t length = chess_write_san(&before, move, text);
        text[length++] = ' ';
        length += chess_write_uci(before.rules, move, text + length);
        text[length] = '\0';
        assert_string_equal(text, cases[i].expected);
    }
}

static void refusals_give_their_reason(void **state)
{
    static const move_case cases[] = {
        {STANDARD, NULL, "", "Nf5", "no knight can reach f5"},
        {STANDARD, NULL, "", "Nbf3", "no knight on the b-file can reach f3"},
        {STANDARD, NULL, "", "N3f3", "White has no knight on rank 3"},
        {STANDARD, NULL, "", "e4e5", "White has no piece on e4"},
        {STANDARD, NULL, "", "f1c4", "the bishop on f1 cannot reach c4"},
        {STANDARD, NULL, "", "Nd2", "no knight can reach d2, where White's own pawn stands"},
        {STANDARD, NULL, "", "ed", "no pawn on the e-file can reach the d-file"},
        {STANDARD, NULL, "e4 d5", "d5", "no pawn can reach d5"},
        {STANDARD, NULL, "Nf3 a6", "f4", "no pawn can reach f4"},
        {STANDARD, NULL, "e4 d5 e5 a6", "exd6", "no pawn on the e-file can reach d6"},
        {STANDARD, NULL, "d4 d5 Nf3 Nf6", "Nd2", "Nd2 is ambiguous: Nbd2 or Nfd2"},
        {STANDARD, NULL, "e4 d5 c4 a6", "xd5", "xd5 is ambiguous: cxd5 or exd5"},
        {STANDARD, "8/7k/8/8/8/Q7/8/Q1Q1K3 w - -", "", "Qb2", "Qb2 is ambiguous: Qa1b2, Qcb2 or Q3b2"},
        {STANDARD, NULL, "e4 e5 Qh5", "f6", "the king would be in check"},
        {STANDARD, "8/8/8/K1pP3r/8/8/8/4k3 w - c6", "", "dxc6", "the king would be in check"},
        {STANDARD, NULL, "e4 d5 Bb5", "a6", "the king would still be in check"},
        {STANDARD, NULL, "e4 d5 Bb5", "--", "Black is in check and cannot pass"},
        {STANDARD, NULL, "f3 e5 g4 Qh4", "a3", "the game is over: White is checkmated"},
        {STANDARD, "k7/2Q5/8/8/8/8/8/K7 b - -", "", "Kb8", "the game is over: Black is stalemated"},
        {STANDARD, PROMOTES, "", "e8", "the promotion names no piece, as in e8=Q"},
        {STANDARD, PROMOTES, "", "e8=K", "a pawn cannot become a king"},
        {STANDARD, NULL, "", "e4=Q", "only a pawn that reaches the last rank is promoted"},
        {STANDARD, NULL, "", "O-O", "the bishop on f1 is in the way of castling"},
        {STANDARD, CASTLES, "", "Kg1", "the king on e1 cannot reach g1"},
        {STANDARD, CASTLES, "Rg1 Rb8 Rh1 Ra8", "O-O", "White has lost the right to castle kingside"},
        {STANDARD, CASTLES, "Kd1 Kd8 Ke1 Ke8", "e1c1", "White has lost the right to castle queenside"},
        {STANDARD, CASTLES, "Rf1", "O-O", "the king would castle through check on f8"},
        {STANDARD, CASTLES, "Rg1", "O-O", "the king would castle into check"},
        {STANDARD, CASTLES, "Rh2 Rb8 Re2", "O-O", "the king cannot castle out of check"},
        {"Chess960", "4k3/8/8/8/8/8/8/qRK5 w B -", "", "O-O-O", "the king would castle into check"},
        {STANDARD, NULL, "", "N@f3", "pieces can be dropped only in Crazyhouse"},
        {"Crazyhouse", NULL, "", "N@f3", "White has no knight in the pocket"},
        {"Crazyhouse", NULL, "e4 d5 exd5 Qxd5", "@d5", "d5 is not empty"},
        {"Crazyhouse", NULL, "e4 d5 exd5 Qxd5", "@d8",
         "a pawn cannot be dropped on the first or eighth rank"},
        {"Antichess", NULL, "e4 d5", "a3", "a capture is possible, and so forced"},
        {"Antichess", NULL, "", "O-O", "there is no castling in Antichess"},
        {"Atomic", "4k3/8/8/8/8/8/R2n4/4K3 w - -", "", "Rxd2", "the capture would blow up its own king"},
        {"Atomic", NULL, "Nf3 a6 Ne5 a5 Nxf7", "a4", "the game is over: a king has exploded"},
        {"Racing Kings", NULL, "", "Nc3", "no move may give check in Racing Kings"},
        {"King of the Hill", "7k/8/8/8/8/3K4/8/8 w - -", "Kd4", "--",
         "the game is over: a king has reached the hill"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        chess_position before = position_before(&cases[i]), after = before;
        chess_written written = written_of(cases[i].written);
        char reason[CHESS_REASON_SIZE];
        assert_int_equal(chess_apply(&after, written), 0);
        assert_true(chess_same_position(&before, &after));
        chess_refusal refusal = chess_explain_refusal(&before, written, reason);
        assert_string_equal(reason, cases[i].expected);
        assert_int_equal(refusal, strstr(reason, "ambiguous") ? CHESS_AMBIGUOUS : CHESS_ILLEGAL);
    }
}

static bool mark_is_wrong(const char *text)
{
    chess_position position = position_of(STANDARD, NULL);
    play_all(&position, "e4 d5");
    chess_move move = chess_apply(&position, written_of(text));
    assert_int_not_equal(move, 0);
    return chess_capture_mark_is_wrong(written_of(text), move);
}

static void capture_marks_are_judged(void **state)
{
    (void)state;
    assert_false(mark_is_wrong("exd5"));
    assert_false(mark_is_wrong("e4d5"));
    assert_false(mark_is_wrong("Nf3"));
    assert_true(mark_is_wrong("ed5"));
    assert_true(mark_is_wrong("Nxf3"));
    assert_true(mark_is_wrong("e4xe5"));
}

static void the_callers_bits_are_ignored(void **state)
{
    chess_position position = position_of(STANDARD, CASTLES);
    (void)state;
    for (const char *const *text = (const char *const[]){"Rb1", "O-O", "--", NULL}; *text; text++) {
        chess_move plain = chess_resolve(&position, written_of(*text));
        assert_int_not_equal(plain, 0);
        assert_int_equal(chess_apply(&position, written_of(*text) | ~CHESS_WRITTEN_BITS), plain);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forms_resolve_to_canonical_san_and_uci),
        cmocka_unit_test(refusals_give_their_reason),
        cmocka_unit_test(capture_marks_are_judged),
        cmocka_unit_test(the_callers_bits_are_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
