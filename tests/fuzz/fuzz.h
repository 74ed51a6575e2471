/* What the fuzz targets share. An input is lines of the form "--option value", and then a text. */
#ifndef LUDEX_TESTS_FUZZ_H
#define LUDEX_TESTS_FUZZ_H

#include "ludex_author.h"

enum { MOST_OPTIONS = 4, LONGEST_OPTION = 256 };

typedef struct fuzz_option {
    char name[LONGEST_OPTION];
    const char *value; /* Within `name`, after its NUL; NULL for a flag. */
} fuzz_option;

typedef struct fuzz_case {
    const ludex_notation *notation; /* The target's own, or else the one that "--notation" names. */
    fuzz_option options[MOST_OPTIONS];
    size_t option_count;
    ludex_text text;
} fuzz_case;

/* case.c */
void read_case(fuzz_case *input, const char *data, size_t size);
/* Unless it holds, these show what is wrong and abort. */
void require(bool holds, const char *what, ludex_text one, ludex_text other);
void require_utf8(ludex_text text);
/* Checks that a refused option has a message, on one line. */
void require_reason(ludex_status status, const char *error);
/* With the input's options, as far as it takes them. `create` is ludex_parser_new or its like. */
typedef ludex_status parser_maker(ludex_parser **, const ludex_notation *, const ludex_allocator *);
ludex_parser *make_parser(const fuzz_case *input, parser_maker *create, bool vectors);
/* A parser for text that ludex wrote, which may be longer than the input, and may warn of other things. */
ludex_parser *make_rereader(const fuzz_case *input);
/* Calls `check` on each valid record of the input's text. */
void check_each_record(const fuzz_case *input, ludex_parser *parser,
                       void (*check)(ludex_record *record, void *context), void *context);

/* readings.c: every way of reading the text must give the same account of it. Returns whether the output is
 * small enough to go on with. */
bool compare_readings(const fuzz_case *input, ludex_parser *portable, ludex_parser *vectors);

/* records.c */
void fuzz_notation(const fuzz_case *input);
void fuzz_json(const fuzz_case *input);

/* games.c */
void fuzz_conditions(const fuzz_case *input);
void fuzz_edits(const fuzz_case *input);
void fuzz_openings(const fuzz_case *input);

#endif
