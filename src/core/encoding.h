/* What the core and the reader need of encodings, beyond author/encoding.h. */
#ifndef LUDEX_CORE_ENCODING_H
#define LUDEX_CORE_ENCODING_H

#include "author/encoding.h"

enum { LX_LONGEST_ENCODING_NAME = 40, LX_HIGH_BYTES = 128 };

/* It belongs to one parser, and so to one thread. */
struct lx_encoding {
    char name[LX_LONGEST_ENCODING_NAME + 1];
    enum { LX_UTF8, LX_CP1252, LX_HOOKED } kind;
    ludex_record *record;
    void *converter;
    /* The hook's answers so far, for one byte and for two. A row of pairs is made on its first use. */
    uint32_t singles[LX_HIGH_BYTES], *pairs[LX_HIGH_BYTES];
    struct lx_encoding *next;
};

void lx_close_encodings(ludex_parser *parser);

/* Writes up to four bytes and returns how many, or 0 if the encoding lacks the character. */
size_t lx_encode_in(lx_encoding *encoding, uint32_t character, char *space);

/* Parses the record's whole text, which is in the encoding that the user named. */
ludex_node lx_parse_decoded(ludex_record *record, lx_encoding *encoding);

/* Turns record->output into the output's encoding, and reports a character that this lacks. In JSON such a
 * character is escaped instead. */
void lx_encode_output(ludex_record *record, bool json);

/* Warns if the record is not UTF-8, and does not look like the CP1252 that it is then read as. */
void lx_check_guessed_encoding(ludex_record *record);

#endif
