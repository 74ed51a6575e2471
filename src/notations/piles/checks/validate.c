/* The validator: the checks of single items and hints, and the order of all checks. */
#include "notations/piles/codes.h"
#include "notations/piles/groups.h"
#include "notations/piles/order.h"
#include "notations/piles/steps.h"
#include "notations/piles/words/wording.h"

enum { PILES_MISSING_NAMED = 20 };

static const char *const piles_cut_names[] = {
    [PILES_RECT] = "a rectangular puzzle",
    [PILES_CONCENTRIC] = "a concentric puzzle",
    [PILES_HEX] = "a hexagonal puzzle",
    [PILES_LISTED] = "an adjacency list",
};

/* ---- Items against the puzzle ---- */

/* The pieces that a node names beyond the puzzle's last; the first is 0 if there are none. */
static piles_run piles_missing_at(const ludex_record *record, const piles_puzzle *puzzle, ludex_node node)
{
    piles_item item = piles_item_at(record, node);
    bool numbered = item.kind <= PILES_RANGE || item.kind == PILES_EXCLUDED;
    return numbered ? piles_selection_after(puzzle, item, puzzle->pieces) : (piles_run){0, 0};
}

/* A few pieces are named one by one, and many as runs. */
static void piles_put_missing(lx_buffer *out, const uint64_t *runs, size_t count)
{
    size_t pieces = 0, listed = 0;
    for (size_t i = 0; i < count; i++)
        pieces += piles_run_size(piles_run_of_key(runs[i]));
    bool singly = pieces <= PILES_MISSING_NAMED, more = count > PILES_MISSING_NAMED;
    count = LX_MIN(count, PILES_MISSING_NAMED);
    lx_put(out, pieces > 1 ? "there are no pieces " : "there is no piece ");
    for (size_t i = 0; i < count; i++) {
        piles_run run = piles_run_of_key(runs[i]);
        for (uint32_t last; run.first <= run.last; run.first = last + 1) {
            last = singly ? run.first : run.last;
            lx_put_list_separator(out, listed++, singly ? pieces : count + more);
            piles_put_numbers(out, (piles_run){run.first, last});
        }
    }
    lx_put(out, more ? ", and more" : "");
}

static void piles_report_missing(ludex_record *record, const piles_puzzle *puzzle, ludex_node first)
{
    uint64_t *runs = lx_take(record, record->root - first, sizeof *runs);
    if (!runs)
        return;
    size_t count = 0;
    for (ludex_node node = first; node < record->root; node++) {
        piles_run run = piles_missing_at(record, puzzle, node);
        if (run.first)
            runs[count++] = piles_key(run.first, run.last);
    }
    lx_buffer *out = piles_begin_message(record);
    piles_put_missing(out, runs, piles_sort_runs(runs, count));
    lx_put_format(out, "; the puzzle ends at piece %u", puzzle->pieces);
    piles_report_message_at(record, &piles_no_such_piece, first);
}

static void piles_report_empty(ludex_record *record, const piles_puzzle *puzzle, ludex_node node)
{
    lx_report_node(record, &piles_empty_selection, node, "%s selects no piece of this puzzle",
                   lx_quote_node(record, node));
    switch (lx_at(record, node)->kind) {
    case PILES_ROW: lx_hint(record, "the last row is R%u", puzzle->rows); break;
    case PILES_COLUMN: lx_hint(record, "the last column is C%u", puzzle->columns); break;
    case PILES_RING:
        lx_hint(record, "the center is ring0, so the last ring is ring%u", puzzle->rings - 1);
        break;
    case PILES_INNER: lx_hint(record, "every piece lies on the boundary"); break;
    default: lx_hint(record, "an adjacency list puts a piece on the boundary by pairing it with 0");
    }
}

static void piles_report_wrong_puzzle(ludex_record *record, const piles_puzzle *puzzle, ludex_node node)
{
    static const char *const keywords[] = {"R1, C1, ", "center, ring1, ", "center, ring1, ", ""};
    static const char *const sides[] = {"[N], [E], [S] and [W]", "[I], [R], [O] and [L]", "[0] to [5]", ""};
    lx_report_node(record, &piles_wrong_puzzle, node, "%s has no meaning in %s", lx_quote_node(record, node),
                   piles_cut_names[puzzle->cut]);
    if (lx_at(record, node)->kind == PILES_HINT)
        lx_hint(record, "its sides are %s", sides[puzzle->cut]);
    else
        lx_hint(record, "its keywords are %sboundary, inner and all", keywords[puzzle->cut]);
}

static void piles_check_items(ludex_record *record, const piles_puzzle *puzzle)
{
    for (ludex_node node = 1; node < record->root; node++) {
        piles_item item = piles_item_at(record, node);
        bool wrong_puzzle = item.kind == PILES_HINT ? puzzle->cut != PILES_LISTED &&
                                                          puzzle->cut != piles_cut_with_side(item.run.first)
                                                    : !piles_keyword_applies(puzzle, item.kind);
        if (wrong_puzzle)
            piles_report_wrong_puzzle(record, puzzle, node);
        else if (piles_missing_at(record, puzzle, node).first)
            piles_report_missing(record, puzzle, node);
        else if (item.kind < PILES_EXCLUSION && !piles_selection_size(puzzle, item))
            piles_report_empty(record, puzzle, node);
        else
            continue;
        return;
    }
}

/* ---- Hints ---- */

/* Whether a piece of `from` has a piece of `to` on that side. It goes through the smaller of the two items,
 * so that many hints at one large item stay cheap. */
static bool piles_lies_beside(const piles_puzzle *puzzle, piles_item from, uint32_t side, piles_item to)
{
    if (piles_selection_size(puzzle, to) < piles_selection_size(puzzle, from)) {
        piles_item larger = from;
        from = to;
        to = larger;
        side = piles_opposite_side(side);
    }
    for (piles_run run = {0, 0}; (run = piles_selection_after(puzzle, from, run.last)).first;) {
        for (uint32_t piece = run.first; piece <= run.last; piece++) {
            uint32_t neighbours[PILES_MOST_NEIGHBOURS];
            for (size_t i = piles_neighbours(puzzle, piece, side, neighbours); i--;)
                if (piles_selects(puzzle, to, neighbours[i]))
                    return true;
        }
    }
    return false;
}

static void piles_check_side(ludex_record *record, const piles_puzzle *puzzle, const piles_step *hint)
{
    piles_item from = piles_item_at(record, hint->from), to = piles_item_at(record, hint->to);
    uint32_t side = lx_at(record, hint->node)->value;
    if (piles_lies_beside(puzzle, from, side, to))
        return;
    lx_buffer *out = piles_begin_message(record);
    lx_put(out, side < PILES_SIDE_0 ? "the " : "");
    piles_put_side(out, side);
    lx_put(out, " of ");
    piles_put_phrase(out, from);
    lx_put(out, " does not touch ");
    piles_put_phrase(out, to);
    piles_report_message_at(record, &piles_untrue_hint, hint->node);
    for (side = 0; record->latest && side < PILES_ANY_SIDE; side++) {
        if (piles_cut_with_side(side) == puzzle->cut && piles_lies_beside(puzzle, from, side, to)) {
            lx_hint(record, "the side that does is [%c]", PILES_SIDE_LETTERS[side]);
            break;
        }
    }
}

static void piles_check_sides(ludex_record *record, const piles_puzzle *puzzle)
{
    piles_walk walk;
    LX_FOR_CHILDREN (group, record, record->root) {
        piles_walk_group(&walk, record, group);
        for (piles_step step; piles_next_step(&walk, &step);)
            if (lx_at(record, step.node)->kind == PILES_HINT)
                piles_check_side(record, puzzle, &step);
    }
}

/* A hint that ends a group faces back along a bond, so the group needs two items outside its branches. */
static void piles_check_last_hint(ludex_record *record, ludex_node group)
{
    ludex_node last = group - 1;
    if (lx_at(record, last)->kind != PILES_HINT)
        return;
    size_t items = 0;
    LX_FOR_CHILDREN (child, record, group)
        items += piles_is_item(lx_at(record, child)->kind);
    if (items > 1)
        return;
    lx_report_node(record, &piles_invalid_hint, last, "the hint %s faces no item",
                   lx_quote_node(record, last));
    lx_hint(record, "a hint needs a step after it or a bond before it: 1[E]-2 or 1-2[W]");
}

void piles_validate(ludex_record *record)
{
    const piles_puzzle *puzzle = piles_puzzle_of(record);
    LX_FOR_CHILDREN (group, record, record->root)
        piles_check_last_hint(record, group);
    if (puzzle)
        piles_check_items(record, puzzle);
    const piles_groups *groups = lx_error(record) || record->out_of_memory ? NULL : piles_groups_of(record);
    if (!groups || !puzzle)
        return;
    if (puzzle->cut != PILES_LISTED)
        piles_check_sides(record, puzzle);
    piles_check_connection(record, groups);
}
