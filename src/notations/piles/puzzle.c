/* The option "puzzle": from its text to a piles_puzzle. */
#include "notations/piles/puzzle.h"

#include "notations/piles/order.h"
#include "puzzle_grammar.h"

void piles_advise_on_puzzle(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    ludex_text found =
        lx_text_between(record->text + mistake->phrase.start, record->text + mistake->phrase.end);
    bool one_line =
        !memchr(record->text, '\n', record->length) && !memchr(record->text, '\r', record->length);
    if (mistake->token == PUZZLE_T_LINE_END) {
        lx_withdraw_error(record);
        lx_report_span(record, &lx_invalid_option, mistake->phrase.start, mistake->phrase.start,
                       "the line ends too soon");
    }
    if (lx_find_choice("voronoi|random|snic", found) >= 0)
        lx_hint(record, "this cut has no formula, so give its adjacency list");
    else if (one_line || mistake->token == PUZZLE_T_TIMES)
        lx_hint(record,
                "write rect:3x4, hex:3 or concentric:3, or give an adjacency list or a readable file of one");
    else
        lx_hint(record,
                "an adjacency list is the number of pieces, then a pair such as \"1 2\" on each line; "
                "# starts a comment");
}

/* Reads the kind of cut and its size. False after reporting. */
static bool piles_read_size(ludex_record *record, ludex_node root, piles_puzzle *puzzle)
{
    const lx_node *size = lx_at(record, lx_at(record, root)->child);
    uint64_t pieces = size->value;
    const char *too_small = "a puzzle has at least one piece";
    puzzle->cut = (piles_cut)lx_at(record, root)->kind;
    if (puzzle->cut == PILES_RECT) {
        puzzle->rows = size->value;
        puzzle->columns = lx_at(record, size->next)->value;
        pieces *= puzzle->columns;
        too_small = "a puzzle has at least one row and one column";
    } else if (puzzle->cut != PILES_LISTED) {
        uint64_t rings = puzzle->rings = LX_MIN(size->value, UINT16_MAX);
        pieces = rings < 2 ? 0 : 3 * rings * (rings - 1) + 1;
        too_small = "a puzzle has at least 2 rings, counting the center";
    }
    puzzle->pieces = (uint32_t)pieces;
    if (pieces && pieces <= PILES_LARGEST_PIECE)
        return true;
    lx_report_span(record, &lx_invalid_option, size->start, size->end, "%s",
                   pieces ? "a puzzle is limited to 2147483647 pieces" : too_small);
    return false;
}

/* `pair` has the lesser number first, with 0 for the rim. */
static bool piles_check_pair(ludex_record *record, ludex_node node, piles_run pair, uint32_t pieces)
{
    uint32_t start = lx_at(record, node)->start, end = lx_at(record, node + 1)->end;
    if (pair.last > pieces) {
        lx_report_span(record, &lx_invalid_option, start, end, "the pair %s goes beyond the last piece, %u",
                       lx_quote(record, start, end), pieces);
        lx_hint(record, "the list starts with the number of pieces");
    } else if (pair.first == pair.last) {
        lx_report_span(record, &lx_invalid_option, start, end, "the pair %s joins %s to itself",
                       lx_quote(record, start, end), pair.last ? "a piece" : "the rim");
    }
    return !lx_error(record) && !record->out_of_memory;
}

/* The leaves lie in written order: the count, then the pairs. */
static void piles_read_pairs(ludex_record *record, ludex_node root, piles_puzzle *puzzle)
{
    ludex_node first = lx_at(record, root)->child + 1;
    size_t count = (root - first) / 2;
    uint64_t *keys = lx_keep(record, count, sizeof *keys);
    if (!keys)
        return;
    for (uint32_t i = 0; i < count; i++) {
        ludex_node node = first + 2 * i;
        piles_run pair =
            piles_ascending((piles_run){lx_at(record, node)->value, lx_at(record, node + 1)->value});
        if (!piles_check_pair(record, node, pair, puzzle->pieces))
            return;
        keys[i] = piles_key(pair.first, pair.last);
    }
    count = piles_sort_unique(keys, count);
    size_t on_rim = piles_count_below(keys, count, piles_key(1, 0));
    for (size_t i = 0; i < on_rim; i++)
        keys[i] = piles_key((uint32_t)keys[i], (uint32_t)keys[i]);
    puzzle->rim = keys;
    puzzle->rim_count = piles_sort_runs(keys, on_rim);
    puzzle->rim_pieces = (uint32_t)on_rim;
    puzzle->pairs = keys + on_rim;
    puzzle->pair_count = count - on_rim;
}

static const void *piles_prepare_puzzle(ludex_record *record)
{
    ludex_node root = lx_parse_span(record, &puzzle_grammar, 0, record->length);
    piles_puzzle *puzzle = root ? lx_keep(record, 1, sizeof *puzzle) : NULL;
    if (puzzle && piles_read_size(record, root, puzzle) && puzzle->cut == PILES_LISTED)
        piles_read_pairs(record, root, puzzle);
    return puzzle;
}

const lx_option piles_puzzle_option = {
    {"puzzle", "PUZZLE", "check against rect:RxC, hex:K, concentric:K or an adjacency list", true},
    piles_prepare_puzzle,
};
