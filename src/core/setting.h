/* How parsers, filters, tables and editors take an option: finding it, reading its value, and wording a
 * refusal. */
#ifndef LUDEX_CORE_SETTING_H
#define LUDEX_CORE_SETTING_H

#include "ludex_author.h"

typedef struct lx_given {
    const ludex_option *option;
    ludex_text value; /* "true" for a flag without one. */
    lx_buffer *error;
    lx_arena *kept; /* For what must last as long as the option; it uses the allocator of `error`. */
} lx_given;

/* Fills in the setting, or says that the value is missing. */
ludex_status lx_give_value(lx_given *setting, const ludex_option *option, const char *value);
/* Clears the error and fills in the setting, or says why it cannot. */
ludex_status lx_begin_setting(lx_given *setting, const ludex_option *(*option_at)(size_t index),
                              const char *name, const char *value);

/* Says "NAME takes WANTED, not VALUE", and returns LUDEX_INVALID. */
ludex_status lx_refuse_value(const lx_given *setting, const char *wanted);
/* The index of the value among the option's choices; for a flag, 0 or 1. */
ludex_status lx_read_choice(const lx_given *setting, unsigned *choice);

/* A bit for each of the choices, such as "a|b|c", that the value lists; they are added to *bits. */
ludex_status lx_read_choices(const lx_given *setting, const char *choices, unsigned *bits);
ludex_status lx_read_count(const lx_given *setting, uint64_t *count);
/* Replaces the value by a terminated copy in `kept`, as UTF-8 like the tags that it may meet. */
ludex_status lx_keep_value(lx_given *setting);
/* Ends a public *_check: LUDEX_UNSUPPORTED, with words in `error`, if there is an `unfit` option. */
ludex_status lx_end_check(lx_buffer *error, const char *unfit, ludex_text value,
                          const ludex_notation *notation);

/* Takes the next item off a list separated by commas, without its blanks. False after the last. */
bool lx_take_item(ludex_text *list, ludex_text *item);
/* The first control character, such as a line end, or NULL. */
const char *lx_find_control(ludex_text text);

#endif
