/* Counts of the legal move sequences from well-known positions. */
#include "fixture.h"

enum { DEEPEST = 16 };

typedef struct {
    chess_position position;
    chess_move moves[CHESS_MAX_MOVES];
    size_t left;
} perft_level;

static uint64_t perft(const chess_position *root, unsigned depth)
{
    static perft_level levels[DEEPEST];
    uint64_t total = 0;
    unsigned at = 0;
    assert_in_range(depth, 1, DEEPEST);
    levels[0].position = *root;
    levels[0].left = chess_legal_moves(root, levels[0].moves);
    for (;;) {
        perft_level *level = &levels[at];
        if (at + 1 == depth || level->left == 0) {
            total += level->left;
            if (at-- == 0)
                return total;
            continue;
        }
        perft_level *next = &levels[++at];
        next->position = level->position;
        chess_play(&next->position, level->moves[--level->left]);
        next->left = chess_legal_moves(&next->position, next->moves);
    }
}

static void expect_perft(const char *variant, const char *fen, unsigned depth, uint64_t count)
{
    chess_position position = position_of(variant, fen);
    uint64_t found = perft(&position, depth);
    if (found != count)
        fail_msg("%s, %s, depth %u: %llu, not %llu", variant, fen ? fen : "start", depth,
                 (unsigned long long)found, (unsigned long long)count);
}

static void counts_match_in_every_variant(void **state)
{
    static const char kiwipete[] = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1";
    static const struct {
        const char *variant, *fen;
        unsigned depth;
        uint64_t count;
    } cases[] = {
        {"Standard", NULL, 4, 197281},
        {"Standard", kiwipete, 3, 97862},
        {"Standard", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 4, 43238},
        {"Standard", "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ -", 3, 9467},
        {"Standard", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 3, 62379},
        {"Chess960", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 4, 326672},
        {"Chess960", "2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe -", 3, 18002},
        {"Crazyhouse", "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -", 2, 75353},
        {"Crazyhouse", "r1bqk2r/pppp1ppp/2n1p3/4P3/1b1Pn3/2NB1N2/PPP2PPP/R1BQK2R[] b KQkq -", 3, 58057},
        {"Three-check", kiwipete, 3, 97848},
        /* Two of the king's eight moves reach the hill; Black has three replies to each of the rest. */
        {"King of the Hill", "7k/8/8/8/8/3K4/8/8 w - -", 2, 18},
        {"Atomic", NULL, 4, 197326},
        {"Atomic", "8/8/8/8/8/8/2k5/rR4KR w KQ -", 4, 61401},
        {"Atomic", "r3k1rR/5K2/8/8/8/8/8/8 b kq -", 4, 98729},
        {"Antichess", NULL, 4, 153299},
        {"Antichess", "8/2p5/8/8/8/8/P7/8 w - -", 12, 2557},
        {"Horde", NULL, 4, 23310},
        {"Horde", "k7/5p2/4p2P/3p2P1/2p2P2/1p2P2P/p2P2P1/2P2P2 w - -", 4, 33781},
        {"Racing Kings", NULL, 3, 11264},
        {"Racing Kings", "4brn1/2K2k2/8/8/8/8/8/8 w - -", 5, 12981},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_perft(cases[i].variant, cases[i].fen, cases[i].depth, cases[i].count);
}

/* A suite has lines `epd POSITION`, each followed by lines `perft DEPTH COUNT`. */
static void run_suite(const char *folder, const char *name, const char *variant, uint64_t largest)
{
    char path[1024], line[256], fen[256] = "";
    size_t checked = 0;
    snprintf(path, sizeof path, "%s/corpus/perft/%s.perft", folder, name);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    while (fgets(line, sizeof line, file)) {
        if (strncmp(line, "epd ", 4) == 0)
            snprintf(fen, sizeof fen, "%s", line + 4);
        if (strncmp(line, "perft ", 6) != 0)
            continue;
        char *rest = NULL;
        unsigned depth = (unsigned)strtoul(line + 6, &rest, 10);
        uint64_t count = strtoull(rest, NULL, 10);
        if (count <= largest) {
            expect_perft(variant, fen, depth, count);
            checked++;
        }
    }
    fclose(file);
    assert_true(checked > 0);
}

static void counts_match_the_published_suites(void **state)
{
    const char *folder = getenv("LUDEX_SHARED");
    (void)state;
    if (!folder)
        skip();
    run_suite(folder, "tricky", "Chess960", 500000);
    run_suite(folder, "chess960", "Chess960", 15000);
    run_suite(folder, "crazyhouse", "Crazyhouse", 500000);
    run_suite(folder, "3check", "Three-check", 500000);
    run_suite(folder, "atomic", "Atomic", 500000);
    run_suite(folder, "giveaway", "Antichess", 500000);
    run_suite(folder, "horde", "Horde", 500000);
    run_suite(folder, "racingkings", "Racing Kings", 500000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_match_in_every_variant),
        cmocka_unit_test(counts_match_the_published_suites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
