/* Numbers and dates in the values of tags and options. grammar/values/values.re says how they are spelt. */
#ifndef LUDEX_AUTHOR_VALUES_H
#define LUDEX_AUTHOR_VALUES_H

#include "author/text.h"

/* Both ends are included. */
typedef struct lx_span {
    int64_t low, high;
} lx_span;

/* The text without the blanks at its ends. */
ludex_text lx_trim(ludex_text text);
/* Whether a value is empty, or question marks as in "?" and "????.??.??". */
bool lx_is_unknown(ludex_text value);

/* The value, in thousandths, of an optional sign, up to 15 digits and an optional fraction that a rule
 * matched. */
int64_t lx_thousandths(const uint8_t *start, const uint8_t *end);
/* The same for a whole text such as "12", "+5" or "-0.25". False if it is no number. */
bool lx_read_decimal(ludex_text text, int64_t *thousandths);
/* The first and last day, as YYYYMMDD, that a date such as 2024.05.?? leaves open. False if it is no date. */
bool lx_read_date(ludex_text text, lx_span *days);
/* A time such as 3h, 1h30m or 15分 at the start of a text, in thousandths of a second. Returns its length, or
 * 0 if there is none. */
size_t lx_read_duration(ludex_text text, int64_t *thousandths);
/* Takes the next move off a list of them, past any numbers such as "1." and semicolons. False after the last.
 */
bool lx_take_move(ludex_text *list, ludex_text *move);
/* Whether it has the form of a date, with the year first, but a month or a day that does not exist. */
bool lx_is_impossible_date(ludex_text text);

#endif
