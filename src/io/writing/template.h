/* A splitter's template: a file's name with {NAME} for a column's value and {n} for a part's number. */
#ifndef LUDEX_IO_TEMPLATE_H
#define LUDEX_IO_TEMPLATE_H

#include "io/writing/file_names.h"
#include "ludex.h"

/* It holds a path, and the list of all columns. */
enum { IO_WORDS_ROOM = SYS_PATH_ROOM + 1024 };

typedef struct io_template {
    ludex_table *table; /* Has a column for each {NAME}; NULL if there is none. */
    size_t field_count;
    bool numbered;
    char text[SYS_PATH_ROOM];
} io_template;

/* LUDEX_INVALID comes with words in `error`. Whatever the status, the caller frees the table. */
ludex_status io_read_template(io_template *template, const char *text, const ludex_allocator *allocator,
                              char error[IO_WORDS_ROOM]);
/* The path for what ludex_table_values gave. A `copy` above 1 marks the path, to tell it from one that other
 * values gave. */
void io_fill_template(const io_template *template, ludex_text values, uint64_t number, size_t copy,
                      io_path *path);

#endif
