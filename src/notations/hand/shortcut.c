/* A short, well-formed hand in one step. */
#include "notations/hand/syntax.h"
#include "notations/hand/words.h"

/* The half whose items are the nodes from `first` up to `end`. */
LX_INLINE lx_phrase close_half(ludex_record *record, uint32_t from, uint32_t to, ludex_node first,
                               ludex_node end)
{
    ludex_node if_any = 0 - (ludex_node)(end > first), last = (end - 1) & if_any;
    record->nodes[last].next = 0;
    return lx_wrap(record, HAND_HALF, (lx_phrase){from, to, first & if_any, last});
}

bool hand_read_halves(lx_scanner *scanner, lx_phrase *phrase)
{
    ludex_record *record = scanner->record;
    uint32_t start = lx_offset(scanner, scanner->cursor),
             length = (uint32_t)(scanner->limit - scanner->cursor);
    hand_block block;
    if (length > HAND_BLOCK_BYTES || !hand_load_block(&block, record, start, length) ||
        !lx_tree_reserve(record, length))
        return false;
    uint64_t slash = block.slashes, edge = (uint64_t)1 << (length - 1), all = edge | (edge - 1);
    uint64_t unfinished = block.digits | block.signs;
    if (!slash || slash & (slash - 1) || unfinished & (slash >> 1 | edge))
        return false;

    uint64_t ends = all & ~(unfinished | slash | block.marks >> 1),
             starts = ((ends | slash) << 1 | 1) & ~slash;
    unsigned middle = lx_lowest_bit(slash);
    ludex_node first = (ludex_node)record->node_count, next = first, second = first;
    lx_node *item = &record->nodes[first];
    uint32_t pieces = 0, oddities = 0;
    for (; ends; ends &= ends - 1, starts &= starts - 1) {
        unsigned from = lx_lowest_bit(starts), to = lx_lowest_bit(ends) + 1;
        unsigned digits = lx_lowest_bit(~block.digits >> from), on_left = from < middle;
        uint32_t count = pnn_lot_count(hand_word(&block, from, digits));
        pnn_piece piece = pnn_lot_piece(hand_word(&block, from + digits, to - from - digits));
        if (LX_UNLIKELY(count < LX_MIN(2 * digits, 2) || piece <= HAND_SLASH_WORD))
            return false;
        count += !digits;
        pieces += count;
        oddities |= piece ^ ((on_left - 1) & PNN_SECOND_BIT);
        second += on_left;
        *item++ = (lx_node){start + from, start + to, pnn_lot_of(count, piece), HAND_ITEM, ++next, 0};
    }
    if (pieces > HAND_MOST_PIECES)
        return false;

    hand_scanner *hand = (hand_scanner *)scanner;
    hand->suits_2025 = !(oddities & (PNN_SECOND_BIT | PNN_TERMINAL_BIT));
    hand->first_items[LUDEX_FIRST] = second > first ? first : 0;
    hand->first_items[LUDEX_SECOND] = next > second ? second : 0;
    record->node_count = next;
    lx_phrase left = close_half(record, start, start + middle, first, second);
    *phrase = lx_join(record, left, close_half(record, start + middle + 1, start + length, second, next));
    phrase->start = start;
    scanner->cursor = scanner->limit;
    return true;
}
