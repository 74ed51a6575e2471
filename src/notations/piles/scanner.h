/* What the scanner remembers, and the actions of its rules and the grammar's. */
#ifndef LUDEX_NOTATIONS_PILES_SCANNER_H
#define LUDEX_NOTATIONS_PILES_SCANNER_H

#include "notations/piles/piles.h"

enum { PILES_AT_START, PILES_AT_GROUP, PILES_IN_CHAIN, PILES_HOLDING, PILES_IN_EXCLUSION, PILES_IN_LISTS };

typedef struct piles_scanner {
    lx_scanner base;
    uint32_t mentions; /* So far, with a keyword as one: the limit stops the tree from growing too. */
    lx_phrase held;    /* The next token, while the state is PILES_HOLDING. */
} piles_scanner;

extern const lx_grammar piles_grammar;

int piles_scan(lx_scanner *scanner, lx_phrase *phrase);
void piles_advise(lx_scanner *scanner, const lx_mistake *mistake);

/* The value of any run of digits, or 0 after reporting it. */
uint32_t piles_checked_number(lx_scanner *scanner, const uint8_t *start, const uint8_t *end);
/* Ends a keyword's token. `digits` is NULL if it has no number. */
int piles_keyword(lx_scanner *scanner, const uint8_t *digits, const uint8_t *end, lx_phrase *phrase,
                  int token, uint32_t kind);
uint32_t piles_side_of(uint8_t letter);
LX_COLD void piles_report_too_many(ludex_record *record, uint32_t start, uint32_t end);

LX_INLINE piles_scanner *piles_scanner_of(lx_scanner *scanner)
{
    return (piles_scanner *)scanner;
}

LX_INLINE uint32_t piles_digits(const uint8_t *digits, int count)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++)
        value = value * 10 + (uint32_t)(digits[i] - '0');
    return value;
}

LX_INLINE bool piles_count_mentions(lx_scanner *scanner, uint32_t count, uint32_t start, uint32_t end)
{
    piles_scanner_of(scanner)->mentions += count;
    if (LX_LIKELY(piles_scanner_of(scanner)->mentions <= PILES_MOST_MENTIONS))
        return true;
    piles_report_too_many(scanner->record, start, end);
    return false;
}

/* Appends a piece, or a range if its ends differ. False once either end or the total has been refused. */
LX_INLINE bool piles_add_pieces(lx_scanner *scanner, lx_phrase *pieces, const uint8_t *at,
                                const uint8_t *colon, const uint8_t *after, uint32_t first, uint32_t last)
{
    ludex_record *record = scanner->record;
    uint32_t start = lx_offset(scanner, at), end = lx_offset(scanner, after);
    if (LX_UNLIKELY(!first || !last || !lx_tree_reserve(record, 3)) ||
        !piles_count_mentions(scanner, piles_run_size((piles_run){first, last}), start, end))
        return false;
    lx_node *nodes = record->nodes;
    ludex_node node = (ludex_node)record->node_count;
    if (first == last) {
        nodes[node] = (lx_node){start, end, first, PILES_PIECE, 0, 0};
    } else {
        nodes[node] = (lx_node){start, lx_offset(scanner, colon), first, PILES_BOUND, node + 1, 0};
        nodes[node + 1] = (lx_node){lx_offset(scanner, colon + 1), end, last, PILES_BOUND, 0, 0};
        nodes[node + 2] = (lx_node){start, end, 0, PILES_RANGE, 0, node};
        node += 2;
    }
    record->node_count = node + 1;
    *pieces = lx_join(record, *pieces, (lx_phrase){start, end, node, node});
    return true;
}

/* A group whose only item is this phrase. */
LX_INLINE lx_phrase piles_whole_group(ludex_record *record, uint32_t kind, lx_phrase phrase)
{
    return lx_wrap(record, PILES_GROUP, lx_wrap(record, kind, phrase));
}

#endif
