/* A parser: a notation, the values of its options, and the record that it reuses. */
#ifndef LUDEX_CORE_PARSER_H
#define LUDEX_CORE_PARSER_H

#include "author/encoding.h"
#include "author/game.h"
#include "core/record.h"

typedef struct lx_setting {
    const lx_option *option;
    const char *value; /* A copy, which `prepared` may point into. */
    unsigned choice;
    const void *prepared;
    lx_arena kept; /* Holds all this, so that it goes when the option is set again. Empty in a copy. */
    struct lx_setting *next;
} lx_setting;

typedef enum lx_mark { LX_NO_MARK, LX_UTF8_MARK, LX_UTF16_MARK } lx_mark;

struct ludex_parser {
    ludex_record record;
    ludex_record *target; /* Only a builder has this: the record that its JSON stands for. */
    lx_outline outline;   /* For whichever of the two is a game. */
    ludex_allocator allocator;
    const lx_conversion *conversion;
    size_t max_record_size;
    lx_setting *settings;
    ludex_encodings encodings;
    lx_encoding *known_encodings, *encoding, *output_encoding; /* The last two are NULL unless named. */
    const char *output_encoding_name;
    lx_mark mark; /* The byte order mark of the input in hand. */
    size_t last_decoded_length;
    lx_arena kept;
    void *cache;    /* The notation's own, from lx_keep, for what it learns from record to record. */
    lx_place start; /* The origin of a text that is parsed without a reader. */
    lx_buffer error;
    lx_buffer built; /* The text of a record that is built from a caller's values. */
};

void lx_free_setting(const ludex_parser *parser, const lx_setting *setting);

/* `builds` is the target's notation, or NULL. */
ludex_status lx_parser_new(ludex_parser **parser, const ludex_notation *reads, const ludex_notation *builds,
                           const ludex_allocator *allocator);
ludex_status lx_parser_copy(ludex_parser **copy, const ludex_parser *parser);

/* A parser that needs no other, with those options of `parser` that this notation has, but for "strict" and
 * the encodings that are named. Free it even after a failure. */
ludex_status lx_parser_clone(ludex_parser **clone, const ludex_parser *parser,
                             const ludex_notation *notation);

/* NULL if there is none. */
const lx_conversion *lx_find_conversion(const ludex_notation *from, const char *to);

/* As ludex_parse, for UTF-8 that the library wrote, whatever that declares. */
ludex_status lx_parse_written(ludex_parser *parser, ludex_text text, ludex_record **record);
/* The same for the text of `first`, or a copy of it. */
ludex_status lx_parse_like(ludex_parser *parser, const ludex_record *first, ludex_text text,
                           ludex_record **record);

/* Replaces *record, which may have lost its tree, by the same in a new parser. Free that even after a
 * failure. */
ludex_status lx_parse_again(ludex_parser **parser, ludex_record **record);

/* The root of the record's whole text, which has been decoded; or 0 after reporting. */
ludex_node lx_parse_text(ludex_record *record);
/* Validates a record that has been parsed, and puts its diagnostics in their final form. */
ludex_status lx_conclude(ludex_record *record, bool first);
void lx_report_too_large(ludex_record *record);

/* Ends a public function that wrote to record->output, and that may have reported or run out of memory. */
ludex_status lx_finish_output(ludex_record *record, ludex_text *text);

#endif
