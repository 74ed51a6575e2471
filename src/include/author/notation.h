/* The descriptor: all that the core and the command know of a notation. */
#ifndef LUDEX_AUTHOR_NOTATION_H
#define LUDEX_AUTHOR_NOTATION_H

#include "author/encoding.h"
#include "author/framing.h"
#include "author/options.h"

/* Writes a valid record, without a last newline. One that it cannot express, it reports. */
typedef void lx_writer(ludex_record *record, lx_buffer *out);

/* Appends the text that a JSON value stands for. */
typedef void lx_builder(ludex_record *json, ludex_node value, lx_buffer *out);

typedef struct lx_conversion {
    ludex_conversion about;
    lx_writer *write;
    const lx_option *const *options; /* Ends with NULL; may be NULL. */
} lx_conversion;

typedef enum lx_likeness {
    LX_TRY,     /* Judge by how well the text parses. */
    LX_UNLIKE,  /* It may parse, but nobody would mean it so. */
    LX_CERTAIN, /* It bears this notation's mark, even if it is faulty. */
} lx_likeness;

struct ludex_notation {
    const char *name, *summary, *example;
    const char *const *kinds; /* Names of node kinds, by value. */

    const struct lx_grammar *grammar; /* It reads a record, unless `parse` is given. */
    /* Parses the record's whole text; returns the root, or 0 after reporting. */
    ludex_node (*parse)(ludex_record *record);
    lx_writer *write_canonical, *write_value, *write_explanation;

    /* The rest is optional. */
    void (*validate)(ludex_record *record); /* Runs whenever there is a root or a fragment. */
    lx_writer *write_svg;
    lx_builder *build;                /* The reverse of `write_value`. */
    const lx_option *const *options;  /* Ends with NULL. */
    const lx_conversion *conversions; /* To or from any notation; ends with a zeroed one. */
    const char *extensions;           /* Beside the name, separated by "|". */
    const char *borrowed_extensions;  /* Those of other notations, which it takes if `sniff` is certain. */
    bool full_width;                  /* Full-width characters belong to its syntax, and call for no hint. */
    const char *record_noun;          /* Starts the messages of a record that has a title. */
    lx_likeness (*sniff)(ludex_text head);
    const char *const *separators; /* For ludex_notation_separator; ends with NULL. */
    const lx_framing *framing;     /* Unless a record is a line. */
    const struct lx_game *game;    /* If a record is a game. */
    const struct lx_marks *marks;  /* If it is made from marks. */
    const char *variations_need;   /* If it cannot hold variations: the notation to convert to for those. */
    const lx_charset *charset;     /* If records tell their own encoding. */
};

/* The notations that a project adds to those built in. It defines this list once, and ends it with NULL. */
extern const ludex_notation *const lx_added_notations[];

/* For a function of your own that makes a record from C values: lets `write` turn `values` into text, then
 * parses it. */
ludex_status lx_parse_built(ludex_parser *parser, const ludex_notation *notation,
                            void (*write)(lx_buffer *out, const void *values, size_t count),
                            const void *values, size_t count, ludex_record **record);

/* The index of a word in a list such as "a|b|c", ignoring case, or -1. */
int lx_find_choice(const char *choices, ludex_text word);

#endif
