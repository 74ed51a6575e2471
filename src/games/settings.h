/* What the options of filters, tables and editors share: finding an option, and wording a refusal. */
#ifndef LUDEX_GAMES_SETTINGS_H
#define LUDEX_GAMES_SETTINGS_H

#include "ludex_author.h"

typedef struct games_setting {
    const ludex_option *option;
    ludex_text value; /* "true" for a flag without one. */
    lx_buffer *error;
    lx_arena *kept; /* For what must last as long as the option; it uses the allocator of `error`. */
} games_setting;

/* Clears the error and fills in the setting, or says why it cannot. */
ludex_status games_begin_setting(games_setting *setting, const ludex_option *(*option_at)(size_t index),
                                 const char *name, const char *value);

/* Says "NAME takes WANTED, not VALUE", and returns LUDEX_INVALID. */
ludex_status games_refuse(const games_setting *setting, const char *wanted);
/* The index of the value among the option's choices; for a flag, 0 or 1. */
ludex_status games_read_choice(const games_setting *setting, unsigned *choice);

/* A bit for each of the choices, such as "a|b|c", that the value lists; they are added to *bits. */
ludex_status games_read_list(const games_setting *setting, const char *choices, unsigned *bits);
ludex_status games_read_count(const games_setting *setting, uint64_t *count);
/* Replaces the value by a terminated copy in `kept`, as UTF-8 like the tags that it may meet. */
ludex_status games_keep_value(games_setting *setting);
/* Ends a public *_check: LUDEX_UNSUPPORTED, with words in `error`, if there is an `unfit` option. */
ludex_status games_end_check(lx_buffer *error, const char *unfit, ludex_text value,
                             const ludex_notation *notation);

/* Takes the next item off a list separated by commas, without its blanks. False after the last. */
bool games_take_item(ludex_text *list, ludex_text *item);
/* The first control character, such as a line end, or NULL. */
const char *games_find_control(ludex_text text);

#endif
