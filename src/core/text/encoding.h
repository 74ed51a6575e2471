/* What the library needs of encodings, beyond author/encoding.h. */
#ifndef LUDEX_CORE_TEXT_ENCODING_H
#define LUDEX_CORE_TEXT_ENCODING_H

#include "author/encoding.h"
#include "author/framing.h"

enum { LX_LONGEST_ENCODING_NAME = 40, LX_HIGH_BYTES = 128 };

typedef enum lx_encoding_kind { LX_UTF8, LX_CP1252, LX_LATIN1, LX_HOOKED } lx_encoding_kind;

/* It belongs to one parser, and so to one thread. */
struct lx_encoding {
    char name[LX_LONGEST_ENCODING_NAME + 1];
    lx_encoding_kind kind;
    const ludex_encodings *hook;
    void *decoder, *encoder; /* They may be the same. */
    bool has_pairs;
    uint8_t roles[LX_HIGH_BYTES]; /* The lx_byte_role of each byte beyond ASCII. */
    struct lx_encoding *next;
};

/* ---- encoding.c ---- */

/* By any usual name, such as "Shift_JIS" or "gb2312"; it lasts as long as the parser. NULL if the parser's
 * hook lacks it, or if it does not write ASCII as ASCII. */
lx_encoding *lx_find_encoding(ludex_record *record, ludex_text name);
void lx_close_encodings(ludex_parser *parser);

/* ---- convert.c ---- */

/* Appends the bytes as UTF-8, with U+FFFD for what is no character. */
void lx_put_decoded(lx_buffer *out, const lx_encoding *encoding, ludex_text bytes);
/* Appends UTF-8 in the encoding, with some character of ASCII for each that it lacks. */
void lx_put_encoded(lx_buffer *out, const lx_encoding *encoding, ludex_text text);
/* The offset of the first U+FFFD, or the text's length. */
size_t lx_find_replacement(ludex_text text);

/* ---- decode.c ---- */

/* Makes record->decoded the record's text. */
void lx_adopt_decoded(ludex_record *record);
/* Warns if decoding has left U+FFFD in that text. */
void lx_warn_of_damage(ludex_record *record);

/* ---- encode.c ---- */

/* The name of the output's encoding, or NULL for UTF-8. */
const char *lx_output_encoding(const ludex_record *record);
/* Turns record->output into the output's encoding, and reports a character that this lacks. In JSON such a
 * character is escaped instead. */
void lx_encode_output(ludex_record *record, bool json);
/* Reports whatever would be lost if the record's text were replaced by what is written of it. */
void lx_check_rewriting(ludex_record *record);
/* Whether a copy of the record must be written anew, since its bytes do not suit the output. */
bool lx_copy_is_recoded(ludex_record *record);
/* Appends the record's text as UTF-8, with declarations that name the output's encoding. */
void lx_put_redeclared(lx_buffer *out, ludex_record *record);

#endif
