/* What the cmocka tests share. */
#ifndef LUDEX_TESTS_SUPPORT_H
#define LUDEX_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "ludex.h"

ludex_parser *new_parser(const char *notation);
/* Asserts the status, and returns the record. */
ludex_record *parse_expecting(ludex_parser *parser, const char *text, ludex_status expected);
void assert_text(ludex_text text, const char *expected);
void assert_form(ludex_record *record, ludex_form form, const char *expected);

/* Runs `attempt` with its first allocation failing, then its second, and so on until none fails. It must
 * return LUDEX_NO_MEMORY each time, LUDEX_OK at last, and free all that it allocated. */
void fail_each_allocation(ludex_status (*attempt)(const ludex_allocator *allocator, const void *context),
                          const void *context);

#endif
