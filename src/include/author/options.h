/* Options are declared by the notations; the parser only keeps their values. */
#ifndef LUDEX_AUTHOR_OPTIONS_H
#define LUDEX_AUTHOR_OPTIONS_H

#include "author/record.h"

typedef struct lx_option {
    ludex_option about;
    /* For an option that is neither a flag nor a choice. The value is the record's text. Returns what
     * lx_prepared will give, in memory from lx_keep, or reports an error. */
    const void *(*prepare)(ludex_record *record);
} lx_option;

/* Whether a flag is on. */
bool lx_flag(const ludex_record *record, const lx_option *option);
/* The index of the choice; the first is the default. */
unsigned lx_choice(const ludex_record *record, const lx_option *option);
/* NULL unless the option is set. */
const void *lx_prepared(const ludex_record *record, const lx_option *option);
/* Whether the option was given at all. */
bool lx_is_set(const ludex_record *record, const lx_option *option);

/* Another parser with this record's notation and options, to try its text under a changed option. Free it
 * with ludex_parser_free, even after a failure. */
ludex_status lx_new_trial_parser(ludex_parser **parser, const ludex_record *record);

/* The option "max-record-size", in bytes. */
size_t lx_max_record_size(const ludex_record *record);

/* Zeroed memory that lasts as long as the parser; in `prepare`, until the option is set again. NULL also
 * marks the record out of memory. */
void *lx_keep(ludex_record *record, size_t count, size_t item_size);

#endif
