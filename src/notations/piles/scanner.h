/* What the scanner remembers, and the actions of its rules and the grammar's. */
#ifndef LUDEX_NOTATIONS_PILES_SCANNER_H
#define LUDEX_NOTATIONS_PILES_SCANNER_H

#include "notations/piles/piles.h"

enum {
    PILES_AT_START,
    PILES_AT_GROUP,
    PILES_IN_CHAIN,
    PILES_IN_EXCLUSION,
    PILES_IN_ROUND_LISTS,
    PILES_IN_SQUARE_LISTS
};

enum { PILES_MARK_WORDS = 128 };

typedef struct piles_scanner {
    lx_scanner base;
    int held_token; /* The next token, if it has been read already; else 0. */
    lx_phrase held;
    uint32_t notes;
    uint32_t mentions; /* So far, with a keyword as one: the limit stops the tree from growing too. */
    /* A bit for each piece mentioned, with numbers wrapping around, and the bits that were set twice. */
    uint64_t *marks, repeats;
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

/* Field by field: gcc builds an initialiser of this size in ways that take as long as reading two pieces. */
LX_INLINE bool piles_start_scanner(piles_scanner *scanner, ludex_record *record)
{
    memset(&scanner->base, 0, sizeof scanner->base);
    scanner->base.record = record;
    scanner->base.token = scanner->base.cursor = record->text;
    scanner->base.limit = record->text + record->length;
    scanner->held_token = 0;
    scanner->notes = scanner->mentions = 0;
    scanner->repeats = 0;
    scanner->marks = lx_take_zeroed(record, PILES_MARK_WORDS, sizeof *scanner->marks);
    return scanner->marks;
}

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

LX_INLINE lx_phrase piles_branch(ludex_record *record, lx_phrase open, lx_phrase chain, lx_phrase close)
{
    return lx_wrap(record, PILES_BRANCH, lx_join3(record, open, chain, close));
}

/* A group whose only item is this phrase. */
LX_INLINE lx_phrase piles_whole_group(ludex_record *record, uint32_t kind, lx_phrase phrase)
{
    return lx_wrap(record, PILES_GROUP, lx_wrap(record, kind, phrase));
}

#endif
