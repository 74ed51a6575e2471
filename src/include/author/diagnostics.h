/* The one sink that scanners, grammars, validators and writers report to. */
#ifndef LUDEX_AUTHOR_DIAGNOSTICS_H
#define LUDEX_AUTHOR_DIAGNOSTICS_H

#include "author/record.h"

typedef struct lx_code {
    const char *name;
    ludex_severity severity;
} lx_code;

/* Codes are declared in files named codes.h. The manual's list of them is made from the meanings. */
#define LX_ERROR(variable, name, meaning) LX_UNUSED static const lx_code variable = {name, LUDEX_ERROR}
#define LX_WARNING(variable, name, meaning) LX_UNUSED static const lx_code variable = {name, LUDEX_WARNING}

typedef struct lx_report {
    const lx_code *code;
    const char *message, *hint;
    uint32_t start, end;
    uint64_t repeats;
    bool quotes; /* The message follows a quotation of the span; it and the hint are static. */
} lx_report;

/* The most bytes of a record's title that a message shows. */
enum { LX_TITLE_ROOM = 720 };

/* Reports the bytes from `start` to `end`. Of several errors only the leftmost is kept, so one mistake
 * gives one message. Text from the input must go through lx_quote or lx_excerpt. */
LX_COLD LX_PRINTF(5) void lx_report_span(ludex_record *record, const lx_code *code, uint32_t start,
                                         uint32_t end, const char *format, ...);
/* The same for the bytes of a node. */
LX_COLD LX_PRINTF(4) void lx_report_node(ludex_record *record, const lx_code *code, ludex_node node,
                                         const char *format, ...);

/* For a warning that a file may give on every word. It formats nothing: the span is quoted before the static
 * `words` only if the warning is shown. */
void lx_warn_quoting(ludex_record *record, const lx_code *code, uint32_t start, uint32_t end,
                     const char *words, const char *hint);

/* Adds a hint to the latest report, if that was kept. It names an option as in "the option `dialect=2026`",
 * which suits every caller, and which the command shows as a flag. */
LX_COLD LX_PRINTF(2) void lx_hint(ludex_record *record, const char *format, ...);
/* Replaces its message. */
LX_COLD LX_PRINTF(2) void lx_reword(ludex_record *record, const char *format, ...);
/* Replaces its code. */
void lx_recode(ludex_record *record, const lx_code *code);
/* Takes the error back, for a better one in another place. */
void lx_withdraw_error(ludex_record *record);

/* The record's error, or NULL. */
LX_INLINE lx_report *lx_error(const ludex_record *record)
{
    return record->error_number ? &record->reports[record->error_number - 1] : NULL;
}

/* Text made safe and short for a message, in the record's memory. */
const char *lx_excerpt(ludex_record *record, ludex_text text);
/* The same for these bytes of the record, within quotes. */
const char *lx_quote(ludex_record *record, uint32_t start, uint32_t end);
/* The same for the text of a node. */
const char *lx_quote_node(ludex_record *record, ludex_node node);

#endif
