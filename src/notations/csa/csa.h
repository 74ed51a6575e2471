/* CSA: a shogi game in the format of the Computer Shogi Association. */
#ifndef LUDEX_NOTATIONS_CSA_H
#define LUDEX_NOTATIONS_CSA_H

#include "csa_grammar.h"
#include "notations/kifu/kifu.h"

/* Whether a header's value would end at one of its commas. */
bool csa_holds_statement(ludex_text value);
lx_line_reader csa_read_line;
lx_likeness csa_sniff(ludex_text head);

/* In thousandths of a second. */
typedef struct csa_time_allowed {
    int64_t main, byoyomi, increment;
    bool is_of_version_3; /* It was written so. */
} csa_time_allowed;

/* These give false for text that they cannot read to its end. The first then appends nothing. */
bool csa_put_date(lx_buffer *out, ludex_text text);
bool csa_read_time_allowed(ludex_text text, csa_time_allowed *time);
/* Returns whether they need version 3. */
bool csa_put_headers(lx_buffer *out, ludex_record *record);

lx_speller csa_spell;
lx_writer csa_write;

extern const lx_charset csa_charset;
bool csa_find_encoding(ludex_text game, ludex_text *name);

#endif
