/* Real games have few of the densities of edges that a block can have. */
#include "support.h"

#include "notations/pgn/vector/split.h"

#if LX_MASKS
enum { BLOCKS = 3, PLACES = BLOCKS * PGN_BLOCK, OFFSET = 70000, UNTOUCHED = 1 };

static void assert_listed(const pgn_edge_lister *lister, const uint8_t *marks)
{
    uint32_t edges[PLACES + 1] = {[PLACES] = UNTOUCHED};
    size_t count = pgn_list_edges(lister, marks, BLOCKS, OFFSET, edges), marked = 0;
    for (uint32_t place = 0; place < PLACES; place++)
        if (marks[place / 8] >> place % 8 & 1)
            assert_int_equal(edges[marked++], OFFSET + place);
    assert_int_equal(count, marked);
    assert_int_equal(edges[PLACES], UNTOUCHED);
}

/* From no marks to all of them, set in a scattered order. */
static void assert_every_density(const pgn_edge_lister *lister)
{
    for (unsigned step = 1; step < PLACES; step += 6) {
        uint8_t marks[PLACES / 8] = {0};
        assert_listed(lister, marks);
        for (unsigned i = 0; i < PLACES; i++) {
            unsigned place = i * step % PLACES;
            marks[place / 8] |= (uint8_t)(1 << place % 8);
            assert_listed(lister, marks);
        }
    }
}
#endif

static void the_marked_places_are_listed(LX_UNUSED void **state)
{
    if (!lx_has_vectors())
        skip();
#if LX_MASKS
    pgn_edge_lister lister;
    pgn_prepare_lister(&lister);
    assert_every_density(&lister);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_marked_places_are_listed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
