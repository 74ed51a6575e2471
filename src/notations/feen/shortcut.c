/* The well-formed ranks of a layer in one step. */
#include "feen_grammar.h"
#include "notations/feen/syntax.h"
#include "notations/hand/words.h"

typedef struct feen_run {
    ludex_record *record;
    uint32_t at;
    uint32_t cells, cells_in_ranks;
    ludex_node first_cell; /* Of the rank being read. */
    lx_phrase ranks;
} feen_run;

/* A word that a block's edge may have cut waits for the next block. */
static uint64_t find_word_ends(const hand_block *block, uint32_t length, bool last_block)
{
    uint64_t joined = (block->digits & block->digits >> 1) | (block->slashes & block->slashes >> 1) |
                      block->signs | block->marks >> 1;
    uint64_t edge = (uint64_t)1 << (length - 1);
    return (~joined & (edge - 1)) | (last_block ? edge : 0);
}

/* The node that a slash got becomes the rank that it ends. `cells` are all those before it. */
LX_INLINE void close_rank(feen_run *run, ludex_node slash, uint32_t cells)
{
    lx_node *nodes = run->record->nodes;
    run->ranks.end = nodes[slash].end;
    nodes[slash - 1].next = 0;
    nodes[slash] = (lx_node){nodes[run->first_cell].start,
                             nodes[slash].start,
                             cells - run->cells_in_ranks,
                             FEEN_RANK,
                             0,
                             run->first_cell};
    *(run->ranks.last ? &nodes[run->ranks.last].next : &run->ranks.first) = slash;
    run->ranks.last = slash;
    run->first_cell = slash + 1;
    run->cells_in_ranks = cells;
}

/* Reads words up to one that is neither a cell nor a single slash; true if the next block may have more. */
static bool read_cell_block(feen_run *run, uint32_t left)
{
    ludex_record *record = run->record;
    uint32_t length = LX_MIN(left, HAND_BLOCK_BYTES), start = run->at, cells = run->cells;
    hand_block block;
    if (!hand_load_block(&block, record, start, length) || !lx_tree_reserve(record, length))
        return false;

    struct {
        ludex_node next;
        uint32_t cells;
    } after[HAND_BLOCK_BYTES]; /* By the first byte of each word. */
    ludex_node next = (ludex_node)record->node_count;
    lx_node *leaf = &record->nodes[next];
    uint64_t ends = find_word_ends(&block, length, length == left);
    unsigned from = 0;
    for (; ends; ends &= ends - 1) {
        unsigned to = lx_lowest_bit(ends) + 1;
        pnn_lot word = hand_word(&block, from, to - from);
        if (LX_UNLIKELY(word == HAND_NO_WORD))
            break;
        uint32_t kind = FEEN_PIECE + !pnn_lot_piece(word) * (FEEN_EMPTIES - FEEN_PIECE);
        *leaf++ = (lx_node){start + from, start + to, word, kind, ++next, 0};
        after[from].next = next;
        after[from].cells = cells += pnn_lot_count(word);
        from = to;
    }
    if (!from)
        return false;
    for (uint64_t slashes = block.slashes & UINT64_MAX >> (HAND_BLOCK_BYTES - from); slashes;
         slashes &= slashes - 1)
        close_rank(run, after[lx_lowest_bit(slashes)].next - 1, after[lx_lowest_bit(slashes)].cells);
    record->node_count = next;
    run->at += from;
    run->cells = cells;
    return !ends && length < left;
}

/* Leaves the cells after the last slash for the next token. */
static lx_phrase read_cell_run(feen_scanner *feen)
{
    lx_scanner *scanner = &feen->base;
    ludex_record *record = scanner->record;
    uint32_t start = lx_offset(scanner, scanner->cursor), end = lx_offset(scanner, scanner->limit);
    feen_run run = {record, start, 0, 0, (ludex_node)record->node_count, {start, start, 0, 0}};
    while (read_cell_block(&run, end - run.at))
        continue;
    scanner->cursor = record->text + run.at;
    if (record->node_count > run.first_cell) {
        feen->cells = (lx_phrase){run.ranks.end, run.at, run.first_cell, (ludex_node)record->node_count - 1};
        record->nodes[feen->cells.last].next = 0;
    }
    return run.ranks;
}

int feen_read_cells(lx_scanner *scanner, lx_phrase *phrase)
{
    feen_scanner *feen = (feen_scanner *)scanner;
    bool at_rank = scanner->cursor < scanner->limit && *scanner->cursor != '/' && *scanner->cursor != ' ';
    if (feen->may_shorten && at_rank) {
        feen->may_shorten = false;
        *phrase = read_cell_run(feen);
        if (phrase->first)
            return FEEN_T_RANKS;
    }
    *phrase = feen->cells;
    feen->cells = LX_NOTHING;
    return phrase->first ? FEEN_T_CELLS : 0;
}
